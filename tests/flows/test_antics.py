"""Once in a game the donkey is stubborn."""

import math
from itertools import accumulate

import pytest
from companion.telling.antics import PLOP, SKETCHES, told
from companion.timing import antic_times
from companion.tunes.antics import ANTIC_TUNES
from companion.tunes.score import TUNES, notes

from companion.dialogue.inputs import Telling
from companion.dialogue.settings import Settings
from companion.dialogue.view import Event
from companion.screens import draw, next_frame, tune
from companion.screens.antics import PICTURES, STAGE_HEIGHT
from companion.screens.turn import ORDERS
from companion.story.antics import Antic
from companion.telling.beats import says, seconds
from companion.voice.effects import load_effect
from companion.voice.sound import sample_count
from companion.words.catalogue import translate
from companion.words.languages import LANGUAGES
from simulation.journeys import travellers
from simulation.scenes import ANTICS, in_language, lines_for, resume
from tests.screens.wandering import game

from .family import Family

THREE_TILES = lines_for("apple pear", (0, 0), "plum plum plum")
FLY = ["A fly on my nose!", "Everybody blow!", "Oh. Now it is on my bottom."]


def test_it_comes_after_the_orders_and_before_the_call_and_changes_no_screen():
    family = resume(*THREE_TILES, settings=Settings(talk="little")).does("+apple")
    assert family.says == ["That makes one!", *FLY, "Your turn, Pear."]
    assert family.sees("turn")


@pytest.mark.parametrize("seed", range(10))
def test_a_game_has_one_antic_and_not_near_its_end(seed):
    (tiles,) = (len(view.game.tiles) for view in game(seed) if view.antic)
    assert 3 <= tiles <= 7


def test_a_game_without_fruit_cards_has_it_after_the_sixth_tile():
    family = resume(*THREE_TILES)
    assert [family.does("+bridge plum").view.antic for _ in range(5)] == [None, None, Antic.FLY, None, None]


@pytest.mark.parametrize("how", [{"guided": True}, {"settings": Settings(antics=False)}])
def test_there_is_none_in_a_guided_game_or_with_the_setting_off(how):
    assert FLY[0] not in resume(*THREE_TILES, **how).does("+apple").says


def test_there_is_none_on_a_journey():
    family = travellers()
    while not family.game.is_over:
        assert family.plays_card("bridge").view.antic is None
    assert len(family.game.tiles) > 6


def test_they_are_taken_in_turn_and_an_undo_or_a_restart_brings_the_same_one(tmp_path):
    family = Family(tmp_path).does("apple pear start " + "+bridge plum " * 3 + "+pear")
    assert family.view.antic is Antic.FLY
    family.undoes()
    family.restart()
    assert family.view.antic is None
    assert family.does("+pear").view.antic is Antic.FLY
    family.does("+bridge apple " * 6 + "!ok again " + "+bridge plum " * 3)
    assert family.does(f"+{family.game.turn}").view.antic is Antic.COUNT
    assert [view.antic for view in ANTICS.values()] == list(Antic)


@pytest.mark.parametrize(
    ("way", "screen", "basket"), [("+pear", "turn", (1, 1)), ("!ok", "menu", (1, 0)), ("!back", "undo", (1, 0))]
)
def test_a_tap_or_a_press_ends_it_and_counts_as_usual(way, screen, basket):
    family = resume(*THREE_TILES).listens().does("+apple").waits(5).does(way)
    assert (family.view.antic, family.view.screen, family.basket) == (None, screen, basket)


@pytest.mark.parametrize(("robots", "event"), [(["pear"], Event.NOTICE), ([], Event.NUDGE)])
def test_a_robot_and_a_nudge_wait_for_it(robots, event):
    def wait_s(antics):
        family = resume(*THREE_TILES, robots=robots, settings=Settings(antics=antics)).listens().does("+apple")
        moved_at = family.now
        return family.waits_for(lambda view: view.cue.event is event).now - moved_at

    assert 7 < wait_s(antics=True) - wait_s(antics=False) < 9


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_has_its_own_words_and_goes_on_within_eight_seconds(language):
    texts = [translate(each.sentence, language) for antic in SKETCHES for each in told(antic)]
    assert len(set(texts)) == 3 * len(Antic) >= 3 * 16
    for view in ANTICS.values():
        times = antic_times(in_language(view, language))
        assert times.goes_on - times.sits_down <= 8, says(in_language(view, language))


def test_each_has_its_own_pictures_tune_and_sound_and_no_sound_is_cut_short():
    sounds = [PLOP, *(told(antic)[-1].sound for antic in Antic)]
    assert len({load_effect(sound.name).tobytes() for sound in sounds}) == len(sounds)
    assert all(0 < len(load_effect(sound.name)) <= sample_count(sound.seconds) for sound in sounds)
    assert len({str(picture) for antic in Antic for picture in PICTURES[antic]}) == 2 * len(Antic)
    assert len({notes(ANTIC_TUNES[antic]) for antic in Antic}) == len(Antic)


@pytest.mark.parametrize("view", ANTICS.values(), ids=ANTICS)
def test_the_display_rests_on_the_move_first_and_last_and_keeps_its_orders_in_sight(view):
    times, at_rest = antic_times(view), draw(view, math.inf)
    assert next_frame(view, 1) == times.sits_down >= 2
    assert draw(view, 1) == draw(view, times.sits_down - 0.01) == draw(view, times.goes_on) == at_rest
    assert next_frame(view, times.goes_on) is None
    orders = at_rest.crop((0, ORDERS.y, ORDERS.width, ORDERS.y + ORDERS.height))
    for start in times.joins_in, times.thanks:
        pictures = [draw(view, start + frame / 6) for frame in range(1, 5)]
        assert len({picture.tobytes() for picture in pictures}) > 1
        assert all(picture.crop((0, STAGE_HEIGHT + 1, ORDERS.width, 64)) == orders for picture in pictures)


def test_the_pictures_wait_for_a_speaker_that_is_late():
    family = resume(*THREE_TILES).listens().does("+apple")
    estimated = antic_times(family.view)
    family.step(Telling(family.view.cue.number, seconds(family.view) + 3, family.now))
    assert antic_times(family.view) == pytest.approx([age + 3 for age in estimated])


@pytest.mark.parametrize("view", ANTICS.values(), ids=ANTICS)
def test_the_buzzer_joins_in_on_time_and_then_calls_the_next_player(view):
    played, own, call = tune(view), notes(ANTIC_TUNES[view.antic]), notes(TUNES[view.mover])
    starts = list(accumulate((seconds for _, seconds in played), initial=0))
    first = next(at for at in range(len(played)) if played[at : at + len(own)] == own)
    assert starts[first] == pytest.approx(antic_times(view).joins_in)
    assert (played[-len(call) :], starts[-len(call) - 1]) == (call, pytest.approx(antic_times(view).goes_on))
