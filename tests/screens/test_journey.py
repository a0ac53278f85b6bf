"""A journey can be followed by its pictures."""

from itertools import pairwise

import pytest

from companion.dialogue.beats import Moment
from companion.game import read_record
from companion.screens import tune
from companion.screens.canvas import HEIGHT, SHELF, WIDTH
from companion.screens.film import film
from companion.screens.journey.shelf import SKY, WANTED
from companion.screens.sprites import sprite
from companion.story import incidents
from simulation.beat_scenes import at_each_beat
from simulation.journey_scenes import CUSTOMERS, INCIDENTS, before
from simulation.scenes import SCENES
from tests.sampling import sample
from tools.gallery import frames

from .looking import STAGE_ROWS, shows, still
from .wandering import journey

TRAY = (WANTED.x, SHELF.y, WANTED.x + WANTED.width, HEIGHT)
BIRD = sprite("crow").crop((0, 0, 15, 8))  # its feet stand among the donkey's pixels
SUN = (SKY.x, SKY.y, WIDTH, HEIGHT)


@pytest.mark.parametrize("customer", sample(CUSTOMERS, one_in=5))
def test_every_frame_fits(misfits, customer):
    for view in journey(customer):
        list(frames(view))
        assert not misfits, view.game.last_move
        _, _, right, bottom = still(view).getbbox()
        assert (right <= WIDTH, bottom <= HEIGHT) == (True, True)


@pytest.mark.parametrize("customer", CUSTOMERS)
def test_the_shelf_changes_exactly_when_other_fruit_is_wanted(customer):
    def wanted(view):
        return [fruit for fruit, count in view.game.trays.items() if count]

    for earlier, view in pairwise(journey(customer)[:-1]):
        assert (still(earlier, TRAY) == still(view, TRAY)) == (wanted(earlier) == wanted(view))


def test_the_sun_sinks_and_the_last_three_moves_are_counted():
    family, suns = before("giant").sets_out("apple", "pear"), []
    while not family.game.is_over:
        suns.append(still(family.view, SUN))
        family.plays_card("minus")
    tops = [sun.getbbox()[1] for sun in suns[:-3]]
    assert tops == sorted(tops)
    assert tops[-1] - tops[0] >= 8
    assert len({sun.tobytes() for sun in suns[-4:]}) == 4


def test_each_incident_has_a_large_picture_of_its_own():
    names = {each.picture for each in vars(incidents).values() if isinstance(each, incidents.Incident)}
    views = {view.picture.name: view for view in INCIDENTS.values() if isinstance(view.picture, Moment)}
    assert set(views) == names
    assert len({still(view, STAGE_ROWS).tobytes() for view in views.values()}) == len(names)


def test_the_crow_sits_on_the_donkey_until_it_is_gone():
    assert [shows(SCENES[f"journey-{name}"], BIRD) for name in ("crow", "shoo", "peck")] == [1, 0, 0]


def test_an_undo_and_a_restart_bring_no_incident_back():
    def has_an_incident(view):
        return any(isinstance(each.picture, Moment) for each in at_each_beat(view))

    family = before("pepper").sets_out("apple", "pear").does("+bridge pear +bridge plum")
    assert has_an_incident(family.view)
    assert not has_an_incident(family.does("+orange !back confirm").view)
    family.switches_on(family.state.memory)
    assert not has_an_incident(family.view)


def test_each_customer_has_a_picture_a_place_on_the_map_and_a_tune():
    views = [SCENES[f"market-{customer}"] for customer in CUSTOMERS]
    for box in (0, 0, 44, 40), (0, 50, 82, HEIGHT):
        assert len({still(view, box).tobytes() for view in views}) == len(CUSTOMERS)
    assert len({tune(view) for view in views}) == len(CUSTOMERS)


@pytest.mark.parametrize("daylight", [10, 30])
def test_a_record_of_a_journey_is_filmed_to_its_end(misfits, tmp_path, daylight):
    lines = ["players pear", f"together apple=2 daylight={daylight}", "pear play apple", "donkey crow"]
    lines += ["pear play minus", *["pear play bridge plum"] * 9, "donkey sneeze apple", *["pear play apple"] * 2]
    game = read_record("\n".join(lines[: 13 if daylight == 10 else None]))
    assert game.is_over
    film(game, tmp_path / "film.gif", "en")
    assert (tmp_path / "film.gif").stat().st_size > 10_000
    assert not misfits
