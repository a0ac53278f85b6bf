"""The donkey's gifts."""

import math

import pytest

from companion.screens import draw, tune
from companion.screens.faces import wearing
from companion.screens.tunes import notes
from companion.story.gifts import GIFTS, GIFTS_BY_NAME
from companion.telling.finale import UNWRAPPING, unwrapping
from companion.telling.prompts.presents import STILL_WRAPPED
from companion.web import pages
from companion.web.scene import scene
from simulation.scenes import LAST, LOCK, TWO, resume, won_by_plum
from tests.told import told

HAT, DUCK = GIFTS[:2]
LAST_MOVE = "plum play bridge plum"


def test_the_album_has_the_earned_gifts_and_the_rest_wrapped():
    assert resume().does("menu album").sees("album", "cancel", "wrapped")
    assert resume(results=won_by_plum(2)).does("menu album").sees("album", "cancel", "party-hat", "duck", "wrapped")
    assert resume(results=won_by_plum(50)).does("menu album").sees("album", "cancel", *GIFTS_BY_NAME)


def test_a_child_dresses_the_donkey_under_the_lock_and_a_card_goes_on_with_the_game():
    family = resume(*TWO, settings=LOCK, results=won_by_plum(2)).does("!ok album duck")
    assert told(family.view)[0] == DUCK.sentence
    assert tune(family.view) == notes(DUCK.tune)
    assert family.does("+apple").basket == (4, 2)
    assert family.view.settings.named()["wears"] == scene(family.view, {})["wears"] == "duck"


def test_the_tick_takes_a_gift_off_again_and_opens_no_parcel():
    family = resume(results=won_by_plum(1)).does("menu album party-hat wrapped")
    assert family.view.memory.worn_gift is HAT
    assert told(family.view) == [STILL_WRAPPED.sentence]
    assert family.does("party-hat").view.memory.worn_gift is None


def test_a_gift_that_an_undo_takes_back_is_not_worn():
    bare = draw(resume(*LAST).does("!ok").points_at("volume").view, math.inf)
    family = resume(*LAST).plays(LAST_MOVE).does("!ok album party-hat !back !ok")
    assert draw(family.points_at("volume").view, math.inf).crop((0, 0, 128, 31)) != bare.crop((0, 0, 128, 31))
    family.does("undo confirm !ok")
    assert draw(family.points_at("volume").view, math.inf) == bare
    assert scene(family.view, {})["wears"] is None


def test_an_early_bedtime_earns_nothing():
    family = resume(*TWO).plays("fix arrive")
    assert (family.view.memory.new_gift, list(unwrapping(family.view))) == (None, [])


def test_the_gifts_come_round_again_once_all_are_unwrapped():
    view = resume(*LAST, results=won_by_plum(len(GIFTS) + 1)).plays(LAST_MOVE).view
    assert view.memory.new_gift is DUCK
    assert next(unwrapping(view)).sentence not in UNWRAPPING, "it is no new parcel"


@pytest.mark.parametrize("name", ["face", "face-happy", "face-puzzled", "face-asleep"])
def test_each_gift_looks_different_on_each_face(name):
    assert len({wearing(name, gift).tobytes() for gift in (None, *GIFTS)}) == len(GIFTS) + 1 > 20


def test_each_gift_has_a_place_on_the_head_of_the_pages_donkey():
    assert all(f'id="worn-{gift.name}"' in pages.art() for gift in GIFTS)
