from dataclasses import replace

import pytest

from companion.dialogue.view import Cue, Event
from companion.screens import tune
from companion.screens.tunes import notes
from companion.story import incidents
from companion.story.antics import ANTICS
from companion.story.gifts import GIFTS
from companion.story.markets import MARKETS
from companion.story.tunes import TUNES
from simulation.scenes import NOTICES, TURNS, resume, view_after, with_settings

from .wandering import views


def heard(view):
    """The names of the tunes in what is played for the cue itself."""
    played = str(tune(replace(view, beats=())))
    found = {name: played.find(str(notes(score)).strip("(),")) for name, score in TUNES.items()}
    return sorted((name for name in found if found[name] >= 0), key=found.get)


def test_a_score_is_read_as_pitches_and_lengths():
    assert notes("A5:24 -:6 C#6:12") == ((880, 1), (0, 0.25), (1108.7, 0.5))


def test_no_two_tunes_are_alike_and_the_buzzer_can_play_them():
    sounds = {each.sound for each in vars(incidents).values() if isinstance(each, incidents.Incident)}
    every = [*TUNES.values(), *(each.tune for each in (*ANTICS, *GIFTS, *MARKETS, *sounds))]
    assert len({notes(score) for score in every}) == len(every)
    for score in every:
        assert all((hertz == 0 or 100 <= hertz <= 5000) and seconds > 0 for hertz, seconds in notes(score))


@pytest.mark.parametrize(
    ("scene", "names"),
    [
        ("turn-start", "start apple"),
        ("turn-load", "load pear"),
        ("turn-minus", "minus apple"),
        ("turn-broken", "step crash bray pear"),
        ("turn-repair", "repair step load pear"),
        ("turn-swap", "swap apple"),
        ("turn-fix-turn", "accepted pear"),
    ],
)
def test_a_move_sounds_its_effects_and_then_whose_turn_it_is(scene, names):
    assert heard(TURNS[scene]) == names.split()


def test_an_undo_and_a_new_seat_sound_the_fruit():
    assert heard(replace(TURNS["turn-load"], cue=Cue(2, Event.UNDONE))) == ["undo", "pear"]
    assert heard(view_after(resume(), "plum orange")) == ["orange"]


def test_a_refusal_a_soft_notice_and_a_robot_sound_different():
    names = ("notice-nothing-to-take", "notice-already-played", "notice-robot-plays")
    assert [heard(NOTICES[name]) for name in names] == [["refusal"], ["notice"], ["robot"]]


def test_every_cue_sounds_unless_it_is_muted():
    for view in views()[::5]:
        assert bool(tune(with_settings(view, sound=True))) == bool(view.cue)
        muted = with_settings(view, sound=False)
        assert tune(muted) == () or (muted.fittings.standalone and muted.settings.sound)
