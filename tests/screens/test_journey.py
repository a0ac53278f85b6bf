"""A journey can be followed by its pictures and its sounds."""

import math
import random
from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest
from companion.dialogue.incidents import Incident, incidents
from companion.telling.journey.sounds import SOUNDS
from companion.tunes.score import score

from companion.dialogue.instructions import Action
from companion.game import Card, Load, read_record
from companion.game.pieces import FACES
from companion.screens import draw, tune
from companion.screens.canvas import HEIGHT, SHELF, WIDTH
from companion.screens.film import film
from companion.screens.journey.shelf import SKY
from companion.screens.turn import orders_need_two_lines
from companion.story.markets import Customer
from companion.telling.beats import said
from companion.voice.effects import load_effect
from companion.voice.sound import sample_count
from simulation.journey_scenes import before
from simulation.scenes import FRUITS, SCENES
from tools.gallery import frames

from .test_timing import PANEL_BYTES, ages, bytes_changed

TRAYS = (23, SHELF.y, 102, HEIGHT)
SUN = (SKY.x, SKY.y, WIDTH, HEIGHT)
ABOVE_THE_PLANKS = (0, 0, WIDTH, 18)


@cache
def journey(customer):
    """The view at the start and after each move, of one to four children who play any card."""
    dice = random.Random(customer)
    family = before(customer).sets_out(*dice.sample(FRUITS, 1 + list(Customer).index(customer) % 4))
    views = [family.view]
    while not family.game.is_over:
        card = dice.choice([*Card, Card.BRIDGE, family.view.suggested_cards[0]])
        views.append(family.plays_card(card, tile=dice.choice(FACES)).view)
    return views


def part(view, box):
    return draw(view, math.inf).crop(box).tobytes()


@pytest.mark.parametrize("customer", Customer)
def test_every_frame_fits(misfits, customer):
    for view in journey(customer):
        list(frames(view))
        assert not misfits, view.game.last_move
        _, _, right, bottom = draw(view, math.inf).getbbox()
        assert (right <= WIDTH, bottom <= HEIGHT) == (True, True)


@pytest.mark.parametrize("customer", Customer)
def test_the_first_frame_is_cheap_and_has_the_result_and_the_turn_soon_rests(customer):
    for earlier, view in pairwise(journey(customer)[:-1]):
        below_the_donkey = (0, 18, 128, 64)
        assert draw(view, 0).crop(below_the_donkey).tobytes() == part(view, below_the_donkey)
        assert ages(view)[-1] <= 0.9
        changed = bytes_changed(draw(earlier, math.inf), draw(view, 0))
        if not (orders_need_two_lines(earlier) or orders_need_two_lines(view)):
            assert changed <= PANEL_BYTES // 2
        if all(isinstance(each.game.last_move, Load) and not incidents(each) for each in (earlier, view)):
            assert changed <= 200


@pytest.mark.parametrize("customer", Customer)
def test_the_shelf_changes_exactly_when_a_tray_does(customer):
    for earlier, view in pairwise(journey(customer)[:-1]):
        assert (part(earlier, TRAYS) == part(view, TRAYS)) == (earlier.game.trays == view.game.trays)


def test_the_sun_sinks_and_the_last_three_moves_are_counted():
    family, views = before(Customer.GIANT).sets_out("apple", "pear"), []
    while not family.game.is_over:
        views.append(family.view)
        family.plays_card("minus")
    tops = [draw(view, math.inf).crop(SUN).getbbox()[1] for view in views[:-3]]
    assert tops == sorted(tops)
    assert len(set(tops)) > 10
    assert len({part(view, SUN) for view in views[-4:]}) == 4
    bells = [[name for name, _ in score(view) if name.startswith("daylight")] for view in views[-4:]]
    assert bells == [[], ["daylight-3"], ["daylight-2"], ["daylight-1"]]


def test_each_incident_has_a_picture_a_tune_and_a_sound_of_its_own():
    views = {incident: SCENES[f"journey-{incident}"] for incident in Incident}
    assert len({part(view, ABOVE_THE_PLANKS) for view in views.values()}) == len(Incident)
    for incident, view in views.items():
        assert incidents(view) == [incident]
        assert incident in dict(score(view))
        sounds = [incident] if incident.is_played else [each.sound.name for each in said(view) if each.sound]
        assert [bool(load_effect(name)) for name in sounds] == [True], incident


def test_an_undo_and_a_restart_bring_no_incident_back():
    family = before(Customer.PEPPER).sets_out("apple", "pear").does("+bridge pear +bridge plum")
    assert incidents(family.view) == [Incident.SNEEZE]
    assert incidents(family.does("+orange !back confirm").view) == []
    family.switches_on(family.state.memory)
    assert incidents(family.view) == []


def test_no_sound_is_cut_off_by_its_sentence():
    for sound in set(SOUNDS.values()):
        assert len(load_effect(sound.name)) <= sample_count(sound.seconds), sound


def test_each_customer_has_a_picture_a_place_on_the_map_and_a_tune():
    views = [SCENES[f"market-{customer}"] for customer in Customer]
    for box in (0, 0, 44, 40), (0, 50, 82, HEIGHT):
        assert len({part(view, box) for view in views}) == len(Customer)
    assert len({tune(view) for view in views}) == len(Customer)


def test_a_nudge_leaves_every_order_in_sight():
    view = SCENES["journey-all-at-once"]
    assert {Action.FLIP, Action.UNLOAD} <= {order.action for order in view.instructions}
    assert draw(replace(view, nudge=True), math.inf).tobytes() == draw(view, math.inf).tobytes()


@pytest.mark.parametrize(
    ("scene", "name"), [("journey-won", "thank-you"), ("journey-party", "party"), ("sunset", "sunset")]
)
def test_an_ending_keeps_time_with_its_tune_and_ends_with_the_gift(misfits, scene, name):
    view = SCENES[f"{scene}-orders"]
    *_, middle, gift = (name for name, _ in score(view))
    assert (middle, gift.startswith("gift-")) == (name, True)
    assert sum(seconds for _, seconds in tune(view)) == pytest.approx(ages(view)[-1])
    pictures = [picture.tobytes() for picture in frames(view)]
    assert all(len(set(pictures[at : at + 3])) > 1 for at in range(len(pictures) - 2)), "a pause looks like the end"
    assert not misfits


@pytest.mark.parametrize("daylight", [10, 30])
def test_a_record_of_a_journey_is_filmed_to_its_end(misfits, tmp_path, daylight):
    lines = ["players pear", f"together apple=2 daylight={daylight}", "pear play apple", "donkey crow"]
    lines += ["pear play minus", *["pear play bridge plum"] * 9, "donkey sneeze apple", *["pear play apple"] * 2]
    game = read_record("\n".join(lines[: 13 if daylight == 10 else None]))
    assert game.is_over
    film(game, tmp_path / "film.gif", "en")
    assert (tmp_path / "film.gif").stat().st_size > 10_000
    assert not misfits
