"""The end of a game: the count, the winner, a kind word for each of the others, and the gift."""

from collections.abc import Iterator

from companion.dialogue.beats import Act, Beat, Moment, Priority, Secret
from companion.dialogue.view import View
from companion.game import Arrived
from companion.play.praise import praise
from companion.story.gifts import GIFTS
from companion.story.tunes import COUNTING, TUNES, Sound
from companion.words.messages import Sentence

from .kind_words import kind_word
from .prompts.turns import verdict, what_next

TIME_FOR_THE_ROWS = Sound(TUNES["tipping"], seconds=6.0)
FANFARE_S = 1.2
GIFT_SOUND_S = 0.9
UNWRAPPING = (
    Sentence("Look, a present for me!"),
    Sentence("What is in this parcel?"),
    Sentence("Ooh, a present!"),
    Sentence("This parcel has my name on it!"),
    Sentence("A parcel! I wonder what it is."),
    Sentence("Quick, off with the paper!"),
    Sentence("And what do I get?"),
    Sentence("Something rattles in this parcel!"),
    Sentence("A present! I open it with my teeth."),
    Sentence("Sniff, sniff. I smell a present!"),
)


def finale(view: View) -> Iterator[Beat]:
    """Yield what follows a move once the donkey is at the market: the count, and the winner or the tie."""
    match = view.running_match
    reveals, has_just_arrived = Secret.VERDICT, Arrived() in match.last_effects
    if has_just_arrived:
        reveals |= Secret.COUNTS
        yield from _counting(view)
    if match.game.is_over:
        yield from _outcome(view, reveals)
    elif has_just_arrived or not match.game.held:
        tune = Sound(f"{TUNES['tie']} -:2 {TUNES[view.mover]}")
        yield Beat(Sentence("It is a tie, so the cards decide."), Priority.GAME, sound=tune, reveals=reveals)
        if match.guided:
            yield Beat(Sentence("Whoever holds the most cards with their own fruit wins."), Priority.GAME)


def is_a_party(view: View) -> bool:
    """Return whether the winner gets a fanfare and confetti. A robot does not, and nobody does at bedtime."""
    match = view.running_match
    return not match.ended_by_bedtime and any(winner not in match.robots for winner in match.game.winners)


def unwrapping(view: View) -> Iterator[Beat]:
    """Yield the beats in which the donkey unwraps this game's gift, if the game has earned one."""
    gift, earned = view.memory.new_gift, view.memory.gifts_earned
    if not gift:
        return
    is_new = earned <= len(GIFTS)
    parcel = UNWRAPPING[(earned - 1) % len(UNWRAPPING)] if is_new else Sentence("Look what I have found again!")
    yield part(parcel, Moment(Act.PARCEL))
    yield part(gift.sentence, Moment(Act.GIFT), Sound(gift.tune, seconds=GIFT_SOUND_S), Secret.GIFT)
    if earned == 1:
        yield part(Sentence("I keep my presents in the menu."), Moment(Act.GIFT))
    elif earned == len(GIFTS):
        yield part(Sentence("Now I have all my presents. Thank you!"), Moment(Act.GIFT))


def part(sentence: Sentence, picture: Moment, sound: Sound | None = None, reveals: Secret = Secret.NONE) -> Beat:
    """Return one beat of an ending."""
    return Beat(sentence, Priority.GAME, picture, sound, reveals=reveals)


def _counting(view: View) -> Iterator[Beat]:
    """Yield the arrival, and the count in which everybody joins until only the longest row goes on."""
    *_, second, most = sorted(view.running_match.game.basket.values())
    yield part(Sentence("We are at the market!"), Moment(Act.ARRIVAL))
    if not most:
        yield part(Sentence("Oh, my basket is empty!"), Moment(Act.COUNTING))
        return
    yield from _tipping_out(view)
    for count in range(1, most + 1):
        rows = Moment(Act.COUNTING, count=count)
        yield part(Sentence("{count}…", count=count), rows, Sound(f"{COUNTING[count - 1]}:4"))
        if count == second < most:
            yield part(Sentence("One row goes on!"), rows)


def _tipping_out(view: View) -> Iterator[Beat]:
    match, picture = view.running_match, Moment(Act.TIPPING_OUT)
    join_in = Sentence("Count with me, in a whisper.") if match.ended_by_bedtime else Sentence("Count with me!")
    if view.fittings.moves_pieces:
        yield from (part(sentence, picture) for sentence in (Sentence("I tip out my basket."), join_in))
        return
    yield part(Sentence("Tip out the basket, and lay your fruit in rows."), picture)
    if match.robots and not view.talks_little:
        yield part(Sentence("Lay a row for the robot too."), picture)
    if match.guided:
        yield part(Sentence("The longest row wins."), picture)
    yield part(join_in, picture, TIME_FOR_THE_ROWS)


def _outcome(view: View, reveals: Secret) -> Iterator[Beat]:
    """Yield the winner, the kind words, the gift, and how to go on. After a fix, only the first and the last."""
    match = view.running_match
    fanfare = Sound(TUNES["fanfare" if is_a_party(view) else "soft-fanfare"], seconds=FANFARE_S)
    yield part(verdict(match.game), Moment(Act.VERDICT), fanfare, reveals)
    if not match.before_last_move().game.is_over:
        for player, kind in praise(match).items():
            yield part(kind_word(match, player, kind), Moment(Act.PRAISE, player=player), Sound(TUNES[player]))
        yield from unwrapping(view)
    if match.ended_by_bedtime or not view.talks_little:
        yield Beat(what_next(view), Priority.GAME)
