"""Once in a game the donkey is stubborn."""

import math
from dataclasses import replace
from itertools import accumulate

import pytest

from companion.dialogue.beats import Act, Moment
from companion.dialogue.settings import Settings
from companion.dialogue.view import Event
from companion.screens import draw, tune
from companion.screens.tunes import notes
from companion.story.antics import ANTICS
from companion.story.tunes import TUNES
from companion.telling.beats import beats
from companion.telling.pacing import estimate
from companion.telling.prompts.turns import whose_turn
from companion.voice.effects import has_effect, load_effect
from companion.voice.sound import sample_count
from companion.words.catalogue import translate
from companion.words.languages import LANGUAGES
from simulation.journeys import Travellers, travellers
from simulation.scenes import lines_for, resume, won_by_plum
from tests.screens.wandering import game
from tests.told import COUNT, told

from .family import Family

THREE_TILES = lines_for("apple pear", (0, 0), "plum plum plum")
FLY = ANTICS[0]
SILENCE_S = 0.6  # before the plop
NAMES = [each.name for each in ANTICS]


def antic_beats(view):
    return [beat for beat in beats(view) if isinstance(beat.picture, Moment) and beat.picture.act is Act.ANTIC]


def antic(view):
    """The name of the antic that the view's cue tells, if any."""
    return next((beat.picture.name.removeprefix("antic-") for beat in antic_beats(view)), None)


def view_with(name):
    return resume(*THREE_TILES, results=won_by_plum(NAMES.index(name))).does("+apple").view


def test_it_comes_after_the_instructions_and_before_the_call_and_changes_no_screen():
    family = resume(*THREE_TILES, settings=Settings(talk="little")).does("+apple")
    assert told(family.view) == [COUNT, FLY.trouble, FLY.request, FLY.thanks, whose_turn(family.view)]
    assert family.sees("turn")


@pytest.mark.parametrize("seed", range(10))
def test_a_game_has_one_antic_and_not_near_its_end(seed):
    (tiles,) = (len(view.game.tiles) for view in game(seed) if antic(view))
    assert 3 <= tiles <= 7


def test_a_game_without_fruit_cards_has_it_after_the_sixth_tile():
    family = resume(*THREE_TILES)
    assert [antic(family.does("+bridge plum").view) for _ in range(5)] == [None, None, "fly", None, None]


@pytest.mark.parametrize("how", [{"guided": True}, {"settings": Settings(antics=False)}])
def test_there_is_none_in_a_guided_game_or_with_the_setting_off(how):
    assert antic(resume(*THREE_TILES, **how).does("+apple").view) is None


def test_there_is_none_on_a_journey():
    family = travellers()
    while not family.game.is_over:
        assert antic(family.plays_card("bridge").view) is None
    assert len(family.game.tiles) > 6


def test_they_are_taken_in_turn_and_an_undo_or_a_restart_brings_the_same_one(tmp_path):
    family = Family(tmp_path).does("apple pear start " + "+bridge plum " * 3 + "+pear")
    assert antic(family.view) == "fly"
    family.undoes()
    family.restart()
    assert antic(family.view) is None
    assert antic(family.does("+pear").view) == "fly"
    family.does("+bridge apple " * 6 + "!ok again " + "+bridge plum " * 3)
    assert antic(family.does(f"+{family.game.turn}").view) == "count"
    assert [antic(view_with(name)) for name in NAMES] == NAMES


def test_a_family_that_alternates_the_two_games_misses_none():
    family, seen = Travellers(), []
    for _ in range(3):
        family.does("apple pear start " + "+bridge plum " * 3)
        seen.append(antic(family.does(f"+{family.game.turn}").view))
        family.does("+bridge apple " * 6 + "!ok new-game").sets_out("apple", "pear").wins().does("!ok new-game")
    assert seen == NAMES[:3]


@pytest.mark.parametrize(
    ("way", "screen", "basket"), [("+pear", "turn", (1, 1)), ("!ok", "menu", (1, 0)), ("!back", "undo", (1, 0))]
)
def test_a_tap_or_a_press_ends_it_and_counts_as_usual(way, screen, basket):
    family = resume(*THREE_TILES).listens().does("+apple").waits(5).does(way)
    assert (antic(family.view), family.view.screen, family.basket) == (None, screen, basket)


@pytest.mark.parametrize(("robots", "event"), [(["pear"], Event.NOTICE), ([], Event.NUDGE)])
def test_a_robot_and_a_nudge_wait_for_it(robots, event):
    def wait_s(antics):
        family = resume(*THREE_TILES, robots=robots, settings=Settings(antics=antics)).listens().does("+apple")
        moved_at = family.now
        return family.waits_for(lambda view: view.cue.event is event).now - moved_at

    assert 7 < wait_s(antics=True) - wait_s(antics=False) < 9


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_has_its_own_words_and_goes_on_within_eight_seconds(language):
    every = [antic_beats(view_with(name)) for name in NAMES]
    texts = {translate(beat.sentence, language) for each in every for beat in each if beat.sentence}
    assert len(texts) == 3 * len(ANTICS) >= 3 * 16
    for each in every:
        assert sum(estimate(beat, language) for beat in each) - SILENCE_S <= 8, each[0].sentence.text


def test_each_has_its_own_sound_and_no_sound_is_cut_short():
    sounds = {beat.sound for name in NAMES for beat in antic_beats(view_with(name)) if beat.sound}
    effects = {sound: load_effect(sound.effect) for sound in sounds if has_effect(sound.effect)}
    assert len({effect.tobytes() for effect in effects.values()}) == len(effects) >= 18
    assert all(0 < len(effect) <= sample_count(sound.seconds) for sound, effect in effects.items())


def test_each_has_two_pictures_of_its_own_which_move():
    at_rest = set()
    for view in map(view_with, NAMES):
        asking, *_, thanks = antic_beats(view)
        for on in replace(view, beats=(asking,)), replace(view, beats=(thanks,)):
            assert len({draw(on, frame / 6).tobytes() for frame in range(1, 5)}) > 1
            at_rest.add(draw(on, math.inf).tobytes())
    assert len(at_rest) == 2 * len(ANTICS)


@pytest.mark.parametrize("each", ANTICS, ids=NAMES)
def test_the_buzzer_joins_in_after_the_request_and_at_last_calls_the_next_player(each):
    view = view_with(each.name)
    played, own, script = tune(view), notes(each.tune), beats(view)
    starts = list(accumulate((seconds for _, seconds in played), initial=0))
    first = next(at for at in range(len(played)) if played[at : at + len(own)] == own)
    before = script[: [beat.sentence for beat in script].index(each.request) + 1]
    assert starts[first] == pytest.approx(sum(estimate(beat, "en") for beat in before))
    call = notes(TUNES[view.mover])
    assert played[-len(call) :] == call
