"""A child does what a picture shows, twice if it is shown twice, and nothing else."""

import math
from collections import Counter
from dataclasses import replace
from itertools import product

import pytest
from companion.screens.instructions import card_sign, sign, tasks

from companion.dialogue.instructions import Action
from companion.dialogue.settings import Settings
from companion.game import Fruit
from companion.game.pieces import FACES
from companion.screens import draw
from companion.screens.canvas import WIDTH, picture_of
from companion.screens.compose import row
from companion.screens.signs import play_a_card, press
from simulation.children import ObedientChildren
from simulation.scenes import (
    EIGHT,
    FOUR,
    FRUITS,
    LAST,
    NUDGES,
    ROBOTS_ROUND,
    SCENES,
    STUCK,
    TIED,
    TURNS,
    TWO,
    after_move,
    after_pieces_moved,
    lines_for,
    resume,
    undo_last_move,
    view_after,
)

from .wandering import game

BAND = (0, 24, WIDTH, 40)
MOST_SIGNS = 5
BEFORE_A_FINALE = 1.0  # seconds; a move is at rest by then


def dots(picture):
    grey = picture.convert("L").tobytes()
    return [grey[y * picture.width : (y + 1) * picture.width] for y in range(picture.height)]


def shows(view, part, age=math.inf):
    """How many times the picture has exactly this in it."""
    screen, wanted = dots(draw(view, age)), dots(picture_of(part))
    rows = [y for y in range(64 - len(wanted) + 1) if all(line in screen[y + down] for down, line in enumerate(wanted))]
    corners = product(range(128 - len(wanted[0]) + 1), rows)
    return sum(all(screen[y + down].startswith(line, x) for down, line in enumerate(wanted)) for x, y in corners)


def shows_task(view, task, age=math.inf):
    return max(shows(view, sign(task, small), age) for small in (False, True))


def band(view):
    return draw(view, math.inf).crop(BAND).tobytes()


@pytest.mark.parametrize("seed", range(6))
def test_each_order_of_a_move_is_shown_once_in_at_most_five_signs(seed):
    for view in game(seed):
        to_do, cards = tasks(view.instructions), card_sign(view.instructions)
        assert len(to_do) + bool(cards) <= MOST_SIGNS
        assert [shows_task(view, task, BEFORE_A_FINALE) for task in to_do] == [1] * len(to_do), view.game.last_move
        assert not cards or shows(view, cards, BEFORE_A_FINALE) == 1
        moved = Counter(order.fruit for order in view.instructions if order.action in (Action.LOAD, Action.UNLOAD))
        assert Counter(fruit for task in to_do for fruit in task.fruits) == moved


@pytest.mark.parametrize(
    ("scene", "signs"),
    [
        ("turn-load", "basket draw"),
        ("turn-first-tile", "lay-first step basket draw"),
        ("turn-tile-loads-nothing", "lay step draw"),
        ("turn-repair", "flip lay step low-basket draw"),
        ("turn-flip-only", "flip draw"),
        ("turn-swap", "discards draw"),
        ("turn-robot-moved", "basket"),
        ("turn-resumed", "reader discards"),
        ("fault-reader", "buttons"),
        ("tile", "reader"),
        ("tile-stuck", ""),
        ("tile-stranger", "buttons"),
        ("joker-load", ""),
        ("victim", ""),
        ("undo-repair", ""),
        ("undo-locked", "reader"),
        ("tiebreak-orders", "reader"),
        ("tiebreak", "reader"),
        ("winner", ""),
    ],
)
def test_a_picture_asks_for_these_things_and_no_others(scene, signs):
    known = "flip lay lay-first lay-last step basket low-basket mini-market draw reader discards buttons"
    assert {name for name in known.split() if shows(SCENES[scene], name)} == set(signs.split())


def test_the_new_card_is_shown_for_the_player_who_draws():
    signs = [
        card_sign(after_move(*FOUR, f"fix turn {fruit}", f"{fruit} play {fruit}").instructions) for fruit in FRUITS
    ]
    assert len({picture.tobytes() for picture in signs}) == len(FRUITS)


def test_old_orders_do_not_return_after_an_undo_or_a_restart():
    family = resume(*TWO).plays("apple play apple")
    (old,) = tasks(family.view.instructions)
    assert shows_task(family.view, old)
    family.plays("pear play pear").undoes()
    assert not any(shows_task(family.waits(2.5).view, old) for _ in range(4))
    family.switches_on(family.state.memory)
    assert not shows_task(family.view, old)
    assert shows(family.view, play_a_card(family.view))


@pytest.mark.parametrize("lines", [TIED, [*LAST, "plum play bridge plum"]], ids=["tiebreak", "winner"])
def test_the_last_orders_are_gone_once_they_are_done_and_after_a_restart(lines):
    assert shows(after_move(*lines), "basket", BEFORE_A_FINALE)
    assert not shows(after_pieces_moved(*lines), "basket")
    assert not shows(resume(*lines).view, "basket")


@pytest.mark.parametrize("seed", range(4))
def test_no_order_comes_back_while_a_child_plays_the_robot(seed):
    seen = []

    class Watching(ObedientChildren):
        def step(self, happened):
            super().step(happened)
            view = self.view
            if self.sees("turn") and view.instructions and (not view.notice or view.match.robot_to_move):
                picture = card_sign(view.instructions) or sign(tasks(view.instructions)[0])
                seen.append((len(view.match.entries), bool(shows(view, picture))))

    Watching(["pear"], "orange", seed=seed).play_until(lambda view: view.game and len(view.match.moves) > 9)
    hidden = set()
    for move, shown in seen:
        assert not (shown and move in hidden)
        hidden |= set() if shown else {move}
    assert hidden


def test_undoing_a_fruit_card_shows_the_basket_and_the_card():
    family = undo_last_move(*FOUR, "apple play apple")
    assert [shows(family.view, name) for name in ("undo", "basket", "undraw")] == [1, 1, 1]


@pytest.mark.parametrize("surprise", [False, True])
@pytest.mark.parametrize(("lines", "robots"), [([*STUCK, "apple play bridge plum"], ()), (ROBOTS_ROUND, FRUITS[1:])])
def test_any_number_of_undos_is_one_still_picture_that_fits(misfits, lines, robots, surprise):
    family = resume(*lines, robots=robots, settings=Settings(surprise=surprise))
    while family.view.match.moves:
        if family.does("!back confirm").view.match.robot_to_move:
            continue
        assert len({band(replace(family.waits(2.5).view, nudge=False)) for _ in range(4)}) == 1
    assert not misfits


@pytest.mark.parametrize("tiles", ["pear", "pear broken", EIGHT, EIGHT.removesuffix("plum") + "broken"])
@pytest.mark.parametrize("counts", [(3, 3, 2), (5, 1, 1)])
def test_every_corrected_tile_and_its_undo_fit(misfits, tiles, counts):
    for wrong, right in product(FACES, repeat=2):
        family = resume(*lines_for("plum apple pear", counts, tiles)).plays(f"plum play bridge {wrong}")
        draw(family.view, 0), draw(family.view, math.inf)
        view = view_after(family.waits(1), f"+tile-{right}")
        draw(view, 0), draw(view, math.inf)
        assert (view.correction is not None) == (wrong != right)
        if not family.sees("tiebreak"):
            family.undoes()
            draw(family.view, math.inf)
        assert not misfits, (wrong, right)


@pytest.mark.parametrize("line", ["apple play apple", "apple play bridge broken", "apple play minus pear"])
def test_turn_rests_on_the_same_picture_for_every_seed(line):
    assert len({draw(after_move(*TWO, line, seed=seed), 1).tobytes() for seed in range(12)}) == 1


def test_a_nudge_leaves_the_orders_as_they_are():
    for name in "nudge-turn", "hint-turn":
        nudge = NUDGES[name]
        assert band(nudge) == band(replace(nudge, nudge=False))


def test_a_nudge_points_at_the_mover_and_a_hint_adds_swapping():
    assert shows(NUDGES["nudge-turn"], row("turn", "pear", gap=2))
    assert [shows(NUDGES[name], "swap") for name in ("nudge-turn", "hint-turn")] == [0, 1]


def test_a_nudge_shows_on_every_screen_that_asks_something():
    for name, scene in SCENES.items():
        asks = scene.options or scene.screen in ("turn", "guide", "undo")
        if asks and scene.shown.nudges and not (scene.nudge or scene.notice or scene.moving_pieces):
            assert draw(replace(scene, nudge=True), math.inf).tobytes() != draw(scene, math.inf).tobytes(), name


def test_the_tick_is_never_urged_where_it_means_no():
    for name, scene in SCENES.items():
        if "cancel" in scene.options and not scene.notice:
            assert not shows(replace(scene, selected="cancel"), "ok-button"), name
        if "confirm" in scene.options and not scene.notice and name != "swap-hand-playable":
            assert shows(replace(scene, selected="confirm"), press("ok")), name


def test_no_face_is_shown_before_the_tile_is_turned_up():
    assert [shows(SCENES["tile"], fruit) for fruit in Fruit] == [2, 1, 1, 1], "the mover, and the four on the shelf"


def test_a_robots_turn_and_the_lock_have_their_signs():
    robots, childs = TURNS["turn-robots"], TURNS["turn-load"]
    sky = (0, 0, WIDTH, 18)
    lit = [draw(view, math.inf).crop(sky).histogram()[-1] for view in (robots, childs)]
    assert lit[0] > 2 * lit[1]
    assert [shows(view, "mini-lock") for view in (TURNS["turn-locked"], childs)] == [1, 0]
