"""The result comes first and is cheap to send, and each picture soon stands still."""

import math
from dataclasses import replace
from itertools import pairwise

import pytest
from PIL import Image

from companion.dialogue.beats import Moment
from companion.dialogue.view import Cue, Event
from companion.screens import draw, next_frame
from companion.screens.donkey import FIDGETS
from companion.screens.moments import ON_THE_STAGE
from companion.screens.picture import with_stage_of
from simulation.beat_scenes import at_each_beat
from simulation.journey_scenes import CUSTOMERS
from simulation.scenes import SCENES, TURNS, after_move
from tools.gallery import frames

from .looking import SHELF_ROWS, still
from .wandering import game, journey

GAMES = [0, 1, 2, 3, *CUSTOMERS[::3]]


def turns(played):
    return [view for view in (journey(played) if played in CUSTOMERS else game(played)) if view.screen == "turn"]


def ages(view):
    found = [0]
    while (age := next_frame(view, found[-1])) is not None:
        found.append(age)
    return found


def bytes_changed(before, after):
    """A byte of the panel is a column of eight pixels."""
    old, new = (picture.transpose(Image.Transpose.TRANSPOSE).tobytes() for picture in (before, after))
    return sum(one != other for one, other in zip(old, new, strict=True))


@pytest.mark.parametrize("played", GAMES)
def test_the_first_frame_has_the_new_shelf_in_few_bytes(played):
    for before, view in pairwise(turns(played)):
        first = with_stage_of(still(before), draw(view, 0))
        assert first.crop(SHELF_ROWS) == still(view, SHELF_ROWS)
        assert bytes_changed(still(before), first) <= 256


@pytest.mark.parametrize("played", GAMES)
def test_each_picture_moves_for_under_a_second(played):
    for view in (each for move in turns(played) for each in at_each_beat(move)):
        if not isinstance(view.picture, Moment) or view.picture.act in ON_THE_STAGE:
            moments = ages(view)
            assert all(moment >= 0.12 for moment in moments[1:])
            assert moments[-1] <= 0.9
            assert draw(view, moments[-1]) == draw(view, math.inf)


def test_the_first_symbol_of_an_instruction_slides_in_from_the_left():
    edges = [picture.crop((0, 0, 128, 40)).getbbox()[0] for picture in frames(SCENES["do-load"])]
    assert edges == sorted(edges)
    assert edges[0] < edges[-1]


def test_the_donkey_walks_onto_the_new_tile():
    walk = frames(at_each_beat(TURNS["turn-tile-loads-nothing"])[-1])
    tails = [picture.crop((0, 0, 100, 27)).getbbox()[0] for picture in walk]
    assert tails == sorted(tails)
    assert tails[-1] - tails[0] == 10


def test_at_rest_only_a_move_or_a_start_animates():
    cues = [None, *(Cue(1, event) for event in Event if event not in (Event.MOVED, Event.STARTED))]
    for name in "turn-broken", "winner", "tile":
        for view in (replace(SCENES[name], cue=cue, beats=()) for cue in cues):
            assert next_frame(view, 0) is None
            assert draw(view, 0) == draw(view, math.inf)


def test_the_donkey_greets_a_fruit_in_several_ways_and_rests_on_one_picture():
    moves = [at_each_beat(after_move("players apple pear", "apple play apple", seed=seed))[-1] for seed in range(30)]
    assert len({b"".join(picture.tobytes() for picture in frames(view)) for view in moves}) == len(FIDGETS)
    assert len({draw(view, age).tobytes() for view in moves for age in (0, math.inf)}) == 1
