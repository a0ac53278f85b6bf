"""A child does what a picture shows, twice if it is shown twice, and nothing else."""

from dataclasses import replace
from itertools import groupby, product

import pytest

from companion.dialogue.instructions import Action, Instruction
from companion.dialogue.settings import Settings
from companion.game import Fruit
from companion.game.pieces import FACES
from companion.screens import draw
from companion.screens.compose import row
from companion.screens.instructions import instruction_symbols
from companion.screens.pieces import card, large_player
from companion.screens.shelf import score_tag
from companion.screens.signs import press
from simulation.beat_scenes import at_each_beat, showing
from simulation.journey_scenes import CUSTOMERS
from simulation.scenes import (
    EIGHT,
    FOUR,
    FRUITS,
    NUDGES,
    ROBOTS_ROUND,
    SCENES,
    STUCK,
    THREE,
    TURNS,
    TWO,
    UNDONE,
    after_move,
    lines_for,
    resume,
    view_after,
    with_settings,
)
from tests.sampling import sample
from tools.gallery import frames

from .looking import SHELF_ROWS, STAGE_ROWS, shows, still
from .wandering import game, journey

SMALL_LOAD = row("apple", "arrow", "small-basket", gap=2)


def pictured(view):
    """Each instruction that the beats show, with the view at its first beat."""
    runs = groupby(at_each_beat(view), lambda each: each.picture)
    return [(picture, next(run)) for picture, run in runs if isinstance(picture, Instruction)]


@pytest.mark.parametrize("talk", ["all", "little"])
@pytest.mark.parametrize("played", sample([0, 1, 2, 3, *CUSTOMERS[1::2]], one_in=2))
def test_with_no_voice_each_instruction_is_drawn_once(played, talk):
    for view in journey(played) if played in CUSTOMERS else game(played):
        muted = replace(with_settings(view, sound=False, talk=talk), has_voice=False)
        needed = [each for each in view.instructions if each.action is not Action.DISCARD]  # it is in the child's hand
        shown = [(each, at) for each, at in pictured(muted) if each.action is not Action.DISCARD]
        assert sorted(map(repr, needed)) == sorted(repr(each) for each, _ in shown), view.game.last_move
        for instruction, at in shown:
            assert all(shows(at, symbol) for symbol in instruction_symbols(instruction, False)), instruction


@pytest.mark.parametrize("name", [*UNDONE, "turn-reminder", "turn-corrected", "turn-missed", "journey-undone"])
def test_with_no_voice_a_correction_and_the_reminder_show_one_page_at_a_time(name):
    view = replace(SCENES[name], has_voice=False)
    pages = pictured(view)
    assert [each for each, _ in pages] == list(view.instructions)
    stages = [still(each, STAGE_ROWS).tobytes() for each in (*(at for _, at in pages), view)]
    assert len(set(stages)) == len(stages)


def test_each_action_has_a_scene_and_a_picture_of_its_own():
    scenes = {view.picture.action: view for view in SCENES.values() if isinstance(view.picture, Instruction)}
    assert set(scenes) == set(Action)
    assert len({still(view, STAGE_ROWS).tobytes() for view in scenes.values()}) == len(Action)


def test_each_piece_to_move_is_in_the_picture_once():
    assert [shows(SCENES[name], "big-apple") for name in ("do-load", "do-load-two", "do-unload")] == [1, 2, 1]


def test_the_new_card_goes_to_the_player_who_has_moved():
    for fruit in FRUITS:
        view = showing(after_move(*FOUR, f"fix turn {fruit}", f"{fruit} swap-hand"), Action.DRAW)
        assert [each for each in FRUITS if shows(view, large_player(each))] == [fruit]


def test_only_a_correction_has_the_sign_for_rewinding():
    assert [shows(SCENES[name], "big-rewind") for name in ("do-check-basket", "do-check-basket-resumed")] == [1, 0]


def test_the_last_fruit_stays_small_until_the_next_press_and_does_not_return():
    family = resume(*TWO).plays("apple play apple")
    assert shows(family.waits(10).view, SMALL_LOAD)
    assert not shows(family.does("!ok !back").view, SMALL_LOAD)
    assert not shows(resume(*TWO, "apple play apple", "pear play pear").does("!back confirm").view, SMALL_LOAD)
    assert not shows(resume(*TWO, "apple play apple").view, SMALL_LOAD)


def test_a_stuck_donkey_asks_for_a_bridge_card():
    assert [shows(TURNS[name], card("bridge")) for name in ("turn-broken", "turn-swap")] == [1, 0]


@pytest.mark.parametrize(
    ("scene", "signs"),
    [
        ("turn-start", "reader"),
        ("turn-swap", ""),
        ("fault-reader", "buttons"),
        ("tile", "reader"),
        ("tile-stuck", ""),
        ("tile-stranger", "buttons"),
        ("joker-load", ""),
        ("victim", ""),
        ("undo-repair", ""),
        ("undo-locked", "reader"),
        ("tiebreak", "reader"),
        ("tiebreak-no-reader", "buttons"),
        ("winner", ""),
    ],
)
def test_a_picture_sends_the_child_to_the_reader_or_the_arrows_only_when_they_answer(scene, signs):
    assert {name for name in ("reader", "buttons") if shows(SCENES[scene], name)} == set(signs.split())


@pytest.mark.parametrize("surprise", [False, True])
@pytest.mark.parametrize(("lines", "robots"), [([*STUCK, "apple play bridge plum"], ()), (ROBOTS_ROUND, FRUITS[1:])])
def test_each_page_fits_after_any_number_of_undos(misfits, lines, robots, surprise):
    family = resume(*lines, robots=robots, settings=Settings(surprise=surprise))
    while family.view.match.moves:
        for _, view in pictured(family.does("!back confirm").view):
            assert still(view, STAGE_ROWS).getbbox()
    assert not misfits


@pytest.mark.parametrize("tiles", ["pear", "pear broken", EIGHT, EIGHT.removesuffix("plum") + "broken"])
def test_each_page_of_a_corrected_tile_fits(misfits, tiles):
    for wrong, right in product(FACES, repeat=2):
        family = resume(*lines_for("plum apple pear", (3, 3, 2), tiles)).plays(f"plum play bridge {wrong}")
        view = view_after(family.waits(1), f"+tile-{right}")
        assert (view.correction is not None) == (wrong != right)
        for _, page in pictured(view):
            draw(page, 0)
        assert not misfits, (wrong, right)


@pytest.mark.parametrize("line", ["apple play apple", "apple play bridge broken", "apple play minus pear"])
def test_turn_rests_on_the_same_picture_for_every_seed(line):
    assert len({still(after_move(*TWO, line, seed=seed)).tobytes() for seed in range(12)}) == 1


def test_a_nudge_blinks_the_movers_frame_and_leaves_the_stage_still():
    pictures = list(frames(NUDGES["nudge-turn"]))
    assert len({picture.crop(SHELF_ROWS).tobytes() for picture in pictures}) == 2
    assert len({picture.crop(STAGE_ROWS).tobytes() for picture in pictures}) == 1
    assert shows(NUDGES["nudge-turn"], SMALL_LOAD)


def test_a_hint_shows_cards_that_the_mover_can_play():
    hint = NUDGES["hint-turn"]
    assert [kind for kind in (*FRUITS, "bridge", "joker") if shows(hint, card(kind))] == ["apple", "bridge", "joker"]


def test_a_nudge_shows_on_every_screen_that_asks_something():
    for name, scene in SCENES.items():
        asks = scene.options or scene.screen in ("turn", "guide", "undo")
        if asks and scene.shown.nudges and not (scene.nudge or scene.notice or scene.picture):
            nudged = replace(scene, nudge=True, beats=())
            assert still(scene) != draw(nudged, 0) or still(scene) != draw(nudged, 0.25), name


def test_the_tick_is_never_urged_where_it_means_no():
    for name, scene in SCENES.items():
        if "cancel" in scene.options and not scene.notice:
            assert not shows(replace(scene, selected="cancel"), "ok-button"), name
        if "confirm" in scene.options and not scene.notice and name != "swap-hand-playable":
            assert shows(replace(scene, selected="confirm"), press("ok")), name


def test_no_face_is_shown_before_the_tile_is_turned_up():
    assert [shows(SCENES["tile"], fruit) for fruit in Fruit] == [2, 1, 1, 1], "the mover, and the four on the shelf"


def test_a_robot_is_shown_only_while_it_is_to_move():
    names = "turn-robots", "turn-robot-first", "turn-robot-moved"
    assert [shows(TURNS[name], "robot") for name in names] == [1, 2, 0], "on the shelf, and beside the donkey"


def test_the_fruit_of_a_child_who_is_away_is_crossed_out():
    assert [shows(after_move(*THREE, line), "big-snore") for line in ("fix away pear", "fix turn apple")] == [1, 0]
    assert score_tag("pear", 1, is_away=True) != score_tag("pear", 1)


def test_the_lock_has_its_sign():
    assert [shows(TURNS[name], "padlock") for name in ("turn-locked", "turn-load")] == [1, 0]
