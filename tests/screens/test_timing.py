"""The result comes first and is cheap to send, and the picture soon stands still."""

import math
from dataclasses import replace
from itertools import pairwise, product

import pytest
from companion.timing import brings_a_finale
from PIL import Image, ImageChops

from companion.dialogue.view import Cue, Event
from companion.game import Load
from companion.screens import draw, next_frame
from companion.screens.bridge import FIDGETS
from simulation.scenes import QUESTIONS, SCENES, TURNS, after_move
from tests.sampling import sample_size
from tools.gallery import frames

from .wandering import game

SEEDS = range(sample_size(12))
PANEL_BYTES = 1024


def ages(view):
    found = [0]
    while (age := next_frame(view, found[-1])) is not None:
        found.append(age)
    return found


def bytes_changed(before, after):
    """A byte of the panel is a column of eight pixels."""
    old, new = (picture.transpose(Image.Transpose.TRANSPOSE).tobytes() for picture in (before, after))
    return sum(one != other for one, other in zip(old, new, strict=True))


@pytest.mark.parametrize("seed", SEEDS)
def test_the_first_frame_changes_at_most_half_of_the_panel(seed):
    for before, view in pairwise(game(seed)):
        if before.screen == "turn" and view.screen != "tiebreak":
            changed = bytes_changed(draw(before, math.inf), draw(view, 0))
            assert changed <= PANEL_BYTES // 2
            if all(isinstance(each.game.last_move, Load) for each in (before, view)):
                assert changed <= 200


def test_closing_a_question_changes_at_most_half_of_the_pixels():
    for question, turn in product(QUESTIONS.values(), TURNS.values()):
        unchanged = ImageChops.logical_xor(draw(question, math.inf), draw(turn, 0)).histogram()[0]
        assert unchanged >= 128 * 64 // 2


@pytest.mark.parametrize("seed", SEEDS)
def test_the_first_frame_has_the_counts_the_turn_the_tiles_and_the_effects(seed):
    below_the_donkey = (0, 18, 128, 64)
    for view in game(seed):
        if view.screen == "turn":
            first, last = (draw(view, age).crop(below_the_donkey).tobytes() for age in (0, math.inf))
            assert first == last


@pytest.mark.parametrize("seed", SEEDS)
def test_animation_starts_late_and_ends_in_time(seed):
    for view in (view for view in game(seed) if not (view.antic or brings_a_finale(view))):
        moments = ages(view)
        assert all(moment >= 0.12 for moment in moments[1:])
        assert all(later - moment == pytest.approx(1 / 12) for moment, later in pairwise(moments[1:]))
        assert moments[-1] <= 0.9
        assert draw(view, 0.119).tobytes() == draw(view, 0).tobytes()
        assert draw(view, moments[-1]).tobytes() == draw(view, math.inf).tobytes()


@pytest.mark.parametrize("name", [name for name in TURNS if len(ages(SCENES[name])) > 1])
def test_an_animation_never_pauses(name):
    """A pause would look like its end."""
    pictures = [picture.tobytes() for picture in frames(SCENES[name])]
    assert all(len(set(pictures[at : at + 3])) > 1 for at in range(len(pictures) - 2))


def test_only_a_move_or_a_start_animates():
    cues = [None, *(Cue(1, event) for event in Event if event not in (Event.MOVED, Event.STARTED))]
    for view in (replace(SCENES[name], cue=cue) for name in ("turn-broken", "winner", "tile") for cue in cues):
        assert next_frame(view, 0) is None
        assert draw(view, 0).tobytes() == draw(view, math.inf).tobytes()


def test_the_donkey_greets_a_fruit_in_several_ways_and_rests_on_one_picture():
    moves = [after_move("players apple pear", "apple play apple", seed=seed) for seed in range(30)]
    assert len({b"".join(picture.tobytes() for picture in frames(view)) for view in moves}) == len(FIDGETS)
    assert len({draw(view, age).tobytes() for view in moves for age in (0, math.inf)}) == 1
