"""What is said at the market: the count, the winner, a kind word for each of the others, and the gift."""

from collections.abc import Iterator

from companion.dialogue.state.album import new_gift
from companion.dialogue.view import View
from companion.game import Fruit
from companion.play.praise import praise
from companion.prompts.turns import verdict, what_next
from companion.words.messages import Sentence

from .finale_steps import Act, FinaleStep
from .gifts import gift_sentences
from .kind_words import kind_word
from .priority import Priority, Sound, Utterance

TIP_OUT = Sentence("Tip out the basket, and lay your fruit in rows.")
COUNT_WITH_ME = Sentence("Count with me!")
TIME_FOR_THE_ROWS = Sound("tipping", 6.0)
FANFARE = Sound("fanfare", 1.2)
SOFT_FANFARE = Sound("soft-fanfare", 1.2)
GIFT_SOUND_S = 0.9


def counting(view: View) -> Iterator[Utterance]:
    """Yield the arrival, and the count in which everybody joins until only the longest row goes on."""
    *_, second, most = sorted(view.running_match.game.basket.values())
    yield _part(Sentence("We are at the market!"), Act.ARRIVAL)
    if not most:
        yield _part(Sentence("Oh, my basket is empty!"), Act.COUNTING)
        return
    yield from _tipping_out(view)
    for count in range(1, most + 1):
        yield _part(Sentence("{count}…", count=count), Act.COUNTING, counted=count)
        if count == second < most:
            yield _part(Sentence("One row goes on!"), Act.COUNTING, counted=count)


def outcome(view: View) -> Iterator[Utterance]:
    """Yield the winner, the kind words, the gift, and how to go on. After a fix, only the first and the last."""
    match = view.running_match
    yield _part(verdict(match.game), Act.VERDICT, sound=FANFARE if is_a_party(view) else SOFT_FANFARE)
    if not match.before_last_move().game.is_over:
        for player, kind in praise(match).items():
            yield _part(kind_word(match, player, kind), Act.PRAISE, player=player)
        yield from _unwrapping(view)
    if view.running_match.ended_by_bedtime or not view.memory.talks_little:
        yield Utterance(what_next(view), Priority.GAME)


def is_a_party(view: View) -> bool:
    """Return whether the winner gets a fanfare and confetti. A robot does not, and nobody does at bedtime."""
    match = view.running_match
    return not match.ended_by_bedtime and any(winner not in match.robots for winner in match.game.winners)


def _tipping_out(view: View) -> Iterator[Utterance]:
    join_in = COUNT_WITH_ME
    if view.running_match.ended_by_bedtime:
        join_in = Sentence("Count with me, in a whisper.")
    if view.fittings.moves_pieces:
        yield _part(Sentence("I tip out my basket."), Act.TIPPING_OUT)
        yield _part(join_in, Act.TIPPING_OUT)
        return
    yield _part(TIP_OUT, Act.TIPPING_OUT)
    if view.running_match.robots and not view.memory.talks_little:
        yield _part(Sentence("Lay a row for the robot too."), Act.TIPPING_OUT)
    if view.running_match.guided:
        yield _part(Sentence("The longest row wins."), Act.TIPPING_OUT)
    yield _part(join_in, Act.TIPPING_OUT, sound=TIME_FOR_THE_ROWS)


def _unwrapping(view: View) -> Iterator[Utterance]:
    if gift := new_gift(view.memory):
        parcel, what_it_is, *more = gift_sentences(view)
        yield _part(parcel, Act.PARCEL)
        yield _part(what_it_is, Act.GIFT, sound=Sound(gift.icon, GIFT_SOUND_S))
        yield from (Utterance(sentence, Priority.GAME) for sentence in more)


def _part(
    sentence: Sentence, act: Act, *, sound: Sound | None = None, counted: int = 0, player: Fruit | None = None
) -> Utterance:
    return Utterance(sentence, Priority.GAME, sound=sound, step=FinaleStep(act, counted, player))
