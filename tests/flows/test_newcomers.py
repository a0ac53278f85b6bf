"""Who is told in full, and what the donkey remembers of each child."""

from dataclasses import replace
from random import Random

import pytest

from companion.dialogue.beats import Act, Moment
from companion.dialogue.instructions import Action
from companion.dialogue.settings import Settings
from companion.dialogue.state.results import Progress
from companion.game import Arrived, Flipped, Laid, Loaded, Shoo
from companion.game.moves import card_of
from companion.screens import draw
from companion.story.gifts import GIFTS
from companion.story.markets import MARKETS
from companion.story.recollections import GROUPS, MILESTONES
from companion.web.pages import STATIC
from simulation.family import Family
from simulation.names import ANNE_SOPHIE, FREJA, KNOWN, SOREN, seat
from tests.sampling import sample

from .test_timeline import some_move


def play_a_game(family, *children, guests=""):
    seat(family, *children).does(f"{guests} start").builds(*["plum"] * 9)
    return family.does("!ok new-game")


def old_hands(games=2):
    family = Family(children=KNOWN)
    for _ in range(games):
        play_a_game(family, FREJA, SOREN)
    return family


def is_told_to_load(family):
    beats = family.does(f"+{family.game.turn}").beats
    return sum(beat.instruction is not None and beat.instruction.action is Action.LOAD for beat in beats) == 2


def remembered(family):
    return [
        beat
        for beat in family.beats
        if isinstance(beat.picture, Moment) and beat.picture.act is Act.RECALLING and beat.is_aside
    ]


@pytest.mark.parametrize(("games", "in_full"), [(0, True), (1, True), (2, False)])
def test_a_named_child_is_told_in_full_for_two_games(games, in_full):
    family = seat(old_hands(games), FREJA, SOREN)
    assert family.view.selected == ("start" if games else "guide")
    assert is_told_to_load(family.does("start")) == in_full


def test_a_new_child_is_taught_beside_an_old_hand():
    family = seat(old_hands(5), FREJA, ANNE_SOPHIE)
    assert family.view.selected == "guide"
    assert Action.STACK_TILES in [beat.instruction.action for beat in family.does("start").beats if beat.instruction]
    assert Moment(Act.CARDS) not in [beat.picture for beat in family.beats]
    assert not is_told_to_load(family)
    assert Moment(Act.CARDS) in [beat.picture for beat in family.beats]
    assert is_told_to_load(family)


def test_each_kind_of_game_is_learned_for_itself():
    family = seat(old_hands(), FREJA, SOREN).does("journey")
    family.state = family.state.remember(match=replace(family.state.match, guided=False))
    assert not family.view.talks_little


def test_a_guest_is_new_unless_a_guest_had_that_fruit_last_time():
    family = old_hands()
    for fruit, in_full in ("pear", True), ("pear", False), ("orange", True), ("apple", True):
        seat(family, FREJA).does(f"{fruit} start")
        assert (is_told_to_load(family), is_told_to_load(family)) == (False, in_full)
        family.builds(*["plum"] * 9)
        family.does("!ok new-game")


def test_a_robot_is_not_new():
    assert seat(old_hands(), FREJA).does("robot gentle pear start").view.talks_little


def test_with_no_names_setup_says_once_that_the_book_is_for_somebody_new():
    family = Family(older_games=Progress(printed_games=11))
    assert [any("book" in each for each in family.does(fruit).says) for fruit in ("apple", "pear", "plum")] == [
        False,
        True,
        False,
    ]


def test_swapping_the_hand_keeps_its_instructions_in_little_talk():
    family = Family(settings=Settings(talk="little")).does("apple pear start !ok swap-hand confirm")
    assert [beat.instruction.action for beat in family.beats if beat.instruction] == [Action.DISCARD, Action.DRAW]


def test_undoing_the_end_or_removing_the_child_takes_the_memory_back():
    family = old_hands(1)
    assert remembered(seat(family, FREJA))
    family.does("!back !back confirm !back confirm !ok new-game confirm")
    assert not remembered(seat(family, FREJA))
    family = old_hands(1)
    family.state = family.state.remember(children=KNOWN.without(FREJA))
    assert not remembered(family.does("plum"))


def test_after_the_party_the_day_is_shorter_and_the_customer_remembers():
    family = Family(older_games=Progress(journeys=10, markets_won=10)).does("apple pear journey")
    assert family.game.daylight == MARKETS[0].daylight - 3
    assert MARKETS[0].greeting_again in [beat.sentence for beat in family.beats]


def test_every_recollection_has_its_picture_on_the_display_and_on_the_pages():
    view, art = seat(old_hands(1), FREJA).view, "".join(path.read_text() for path in STATIC.glob("*.svg"))
    (beat,) = remembered(seat(old_hands(1), FREJA))
    names = {each.picture for group in (MILESTONES, *GROUPS) for each in group} | {
        each.icon for each in GIFTS + MARKETS
    }
    pictures = {
        draw(replace(view, beats=(replace(beat, picture=replace(beat.picture, name=name)),)), 9).tobytes()
        for name in names
    }
    assert len(pictures) == len(names)
    assert [name for name in names if f'id="{name}"' not in art] == []


def count(kind, child, *matches):
    """Count the moves or effects of this kind that a child's cards made, from the records alone."""
    found = 0
    for match in matches:
        for game in match.game.history:
            if card_of(game.last_move) and match.children[game.last_move.player] == child:
                found += [type(game.last_move), *map(type, game.effects)].count(kind)
    return found


# Words of each recollection, and what must hold of the child's games for it to be true.
TRUTHS = {
    "very first time": lambda child, games: count(Flipped, child, *games[:-1]) == 0 < count(Flipped, child, games[-1]),
    "fifth game": lambda child, games: len(games) == 4,
    "tenth game": lambda child, games: len(games) == 9,
    "very first crow": lambda child, games: count(Shoo, child, *games[:-1]) == 0 < count(Shoo, child, games[-1]),
    "again and again": lambda child, games: count(Flipped, child, *games) > 2,
    "so much fruit": lambda child, games: count(Loaded, child, *games) > 15,
    "many walks": lambda child, games: len(games) > 3,
    "last time you mended": lambda child, games: count(Flipped, child, games[-1]),
    "a big piece": lambda child, games: count(Laid, child, games[-1]) > 1,
    "have played together": lambda child, games: games,
    "nice and heavy": lambda child, games: count(Loaded, child, games[-1]) > 2,
    "kept me company": lambda child, games: games,
    "a whole bridge": lambda child, games: count(Laid, child, *games) >= 9,
    "feet stayed dry": lambda child, games: count(Laid, child, *games),
    "we are friends": lambda child, games: len(games) > 2,
    "took me to the market": lambda child, games: count(Arrived, child, games[-1]),
    "from a crow": lambda child, games: count(Shoo, child, *games),
    "smelled so good": lambda child, games: count(Loaded, child, games[-1]),
    "always come back": lambda child, games: len(games) > 2,
}


def is_true(sentence, child, games):
    sentence = replace(sentence, player=None)
    if gifts := [at for at, gift in enumerate(GIFTS) if gift.memory == sentence]:
        return gifts[0] < len(games)
    if markets := [market for market in MARKETS if market.memory == sentence]:
        return any(match.market is markets[0] and match.game.arrived for match in games)
    return next(holds for words, holds in TRUTHS.items() if words in sentence.text)(child, games)


def test_no_recollection_tells_of_winning_or_losing():
    sentences = [each.sentence for group in (MILESTONES, *GROUPS) for each in group] + [
        each.memory for each in GIFTS + MARKETS
    ]
    words = {word.strip(",.!") for sentence in sentences for word in sentence.text.lower().split()}
    assert not words & {"won", "win", "lost", "lose", "beat", "than", "most", "best", "sunset", "nearly"}


@pytest.mark.parametrize("seed", sample(range(4), 4))
def test_in_30_games_all_that_is_remembered_is_true_and_new(seed):
    random, games = Random(seed), []
    family = Family(seed=seed, children=KNOWN)
    heard = {FREJA.id: {}, SOREN.id: {}}  # by the number of the game

    def listen():
        (beat,) = remembered(family) if games else [None]
        if beat:
            child = family.view.children[beat.sentence.player]
            assert is_true(beat.sentence, child, games), beat.sentence
            heard[child][len(games)] = beat.sentence.text

    for _ in range(30):
        if games and random.random() < 0.6:
            family.does("!ok again")
            listen()
        else:
            if games:
                family.does("!ok new-game")
            for child in random.sample([FREJA, SOREN], 2):
                seat(family, child)
                listen()
            family.chooses(random.choice(["start", "journey"]))
        while family.sees("market"):
            family.presses("ok")
        while not family.game.is_over:
            family.plays(str(some_move(family.game, random)))
        games.append(family.view.match)
    for told in heard.values():
        assert len(told) > 15
        assert not [at for at in told for later in range(at + 1, at + 5) if told.get(later) == told[at]]
