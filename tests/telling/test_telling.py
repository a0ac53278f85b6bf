"""How moves are told, over many seeded games."""

import re
from dataclasses import replace
from functools import cache
from itertools import product

import pytest

from companion.dialogue.beats import Priority
from companion.dialogue.settings import Settings
from companion.dialogue.view import Event
from companion.game import Fruit, Load
from companion.play.character import Mood
from companion.play.praise import Praise, praise
from companion.telling.beats import beats, says
from companion.telling.pacing import estimate
from companion.telling.prompts import prompt
from companion.words.catalogue import translate
from companion.words.languages import LANGUAGES
from companion.words.vocabulary import PLAYERS
from simulation.scenes import SCENES, SURPRISE, after_move, in_language, lines_for, resume
from tests.flows.family import Family
from tests.sampling import sample_size
from tests.screens.wandering import game, views
from tests.told import load


@cache
def moves():
    found = []
    for seed in range(sample_size(30)):
        for view in game(seed):
            match = replace(view.match, seed=seed, guided=False)
            found.append(replace(view, memory=replace(view.memory, match=match)))
    return [view for view in found if view.cue.event is Event.MOVED]


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_wording_names_the_next_mover_or_all_winners(language):
    for view in moves():
        said = " ".join(says(in_language(view, language)))
        for player in view.game.winners or [view.game.turn]:
            assert translate(PLAYERS[player], language) in said


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("guided", "limit_s"), [(False, 7), (True, 12)])
def test_a_fruit_card_is_told_in_time_whatever_the_wording_and_the_joke(language, guided, limit_s):
    for seed, robots, count in product(range(6), [(), ["orange"]], [0, 4]):
        lines = ["players plum orange", "plum play plum", "orange play orange"]  # the first turns say more
        lines += [f"fix basket plum {count}", "plum play plum"]
        view = after_move(*lines, robots=robots, seed=seed, guided=guided, settings=Settings(language=language))
        speech_s = sum(estimate(replace(beat, least_s=0), language) for beat in beats(view))
        assert speech_s <= limit_s, says(view)


def test_the_instructions_come_first_and_are_lasting_and_the_rest_may_be_cut_off():
    for view in moves():
        if isinstance(move := view.game.last_move, Load) and not view.match.by_robot(move):
            first, *_, last = beats(view)[move.joker :]
            assert first.instruction == load(move.fruit)
            assert first.priority >= Priority.MOVE > Priority.REMARK == last.priority


def test_an_instruction_has_one_wording_and_a_feeling_has_several():
    def wordings(line, about):
        lines = *lines_for("apple pear", (1, 1), "plum"), line
        said = {sentence for seed in range(40) for sentence in says(after_move(*lines, seed=seed, guided=True))}
        return len([sentence for sentence in said if re.search(about, sentence)])

    assert wordings("apple play apple", "an apple") == 1
    assert wordings("apple play apple", "Pear") == 1
    assert wordings("apple play apple", "^(Draw|Take) a") == 1
    assert wordings("apple play minus pear", "its tray") == 1
    assert wordings("apple play bridge plum", "the donkey") == 1
    assert wordings("apple play bridge broken", "broken") >= 3


def test_a_move_that_is_undone_and_made_again_after_a_restart_is_told_alike(tmp_path):
    family = Family(tmp_path).does("apple pear start +apple +pear +apple +pear +apple")
    first = family.says, family.view.mood
    family.undoes()
    family.restart()
    assert (family.does("+apple").says, family.view.mood) == first
    assert first[1] is Mood.GROANING


@pytest.mark.parametrize(
    ("lines", "mood", "hidden"),
    [
        ([*lines_for("apple pear", (2, 2)), "apple play apple"], Mood.GROANING, None),
        (
            [*lines_for("apple pear", (0, 2)), *["apple play apple", "pear swap plum"], "apple play apple"],
            Mood.CHEERING,
            None,
        ),
        ([*lines_for("apple pear", (0, 0), "broken"), "apple play bridge broken"], Mood.SULKING, Mood.SULKING),
        ([*lines_for("apple pear", (0, 0)), "apple play bridge broken"], None, None),
    ],
)
def test_a_mood_gives_no_surprise_away(lines, mood, hidden):
    assert (after_move(*lines).mood, after_move(*lines, settings=SURPRISE).mood) == (mood, hidden)


def test_the_donkey_dozes_off_during_a_long_wait():
    family = resume("players apple pear")
    assert [family.waits(wait_s).view.mood for wait_s in (30, 31, 100)] == [None, Mood.DOZING, Mood.DOZING]
    assert family.does("!ok").view.mood is None


@pytest.mark.parametrize("way", ["", "+apple", "+apple !back confirm", "!ok fix apple", "!ok fix apple !right !ok"])
def test_under_surprise_nothing_that_is_said_depends_on_the_counts(way):
    one, other = (resume(*lines_for("apple pear", counts), settings=SURPRISE).listens() for counts in ((3, 0), (1, 6)))
    assert one.does(way).waits(100).heard == other.does(way).waits(100).heard
    assert one.view.options == other.view.options


def test_a_screen_on_which_ok_only_goes_back_asks_no_question_that_ok_would_answer():
    for view in [*SCENES.values(), *views()]:
        asks_for_a_card = getattr(view.shown, "suspects_forgotten_tap", False)  # OK then leads back to the turn
        if view.options[:2] == ("cancel", "confirm") or (view.screen in ("swap", "sticker") and not asks_for_a_card):
            asked = prompt(view)
            assert "?" not in asked.question.text + asked.line(view.selected).text, view.screen


def test_everybody_who_did_not_win_is_praised_for_something_that_is_true():
    seen = set()
    for view in (view for view in moves() if view.game.winners):
        given, history = praise(view.match), view.game.history
        assert set(given) == set(view.game.players) - set(view.game.winners)
        for player, kind in given.items():
            own = [str(effect) for game in history if game.last_move.player == player for effect in game.effects]
            built = [game.last_move for game in history if getattr(game.last_move, "tile", None)]
            tiles = [move.player for move in built]
            gaps = [max(game.basket.values()) - game.basket[player] for game in history]
            assert {
                Praise.REPAIRED: "flip the broken tile" in own,
                Praise.CAME_BACK: max(gaps) >= 3 and gaps[-1] <= 1,
                Praise.MOST_TILES: all(tiles.count(player) > tiles.count(other) for other in Fruit if other != player),
                Praise.LAST_STEP: "the donkey reaches the market" in own,
                Praise.SHARED: any(move.player == player and move.tile not in (player, "broken") for move in built),
                Praise.BUILT: player in tiles,
                Praise.BROUGHT_FRUIT: view.game.basket[player] > 0,
                Praise.CAME_ALONG: True,
            }[kind], (player, kind)
        seen |= set(given.values())
    assert len(seen) >= 5


def test_three_games_in_a_row_are_told_differently():
    family, games = resume().does("apple pear start").listens(), []
    for _ in range(3):
        family.heard.clear()
        family.does("+apple +pear " * 3 + "+bridge apple " * 3 + "+bridge plum " * 6)
        games.append([sentence for said in family.heard for sentence in said])
        family.does("!ok again")
    assert len({tuple(said) for said in games}) == 3
