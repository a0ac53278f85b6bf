"""Says which frame is shown when. A picture moves for a few frames, and then stands still until the next."""

import math
from dataclasses import replace
from itertools import groupby

from companion.dialogue.beats import Act, Moment
from companion.dialogue.view import Event, View
from companion.telling.beats import beats
from companion.telling.pacing import estimate

FIRST_FRAME_S = 0.12
FRAME_S = 1 / 12
ROUNDING_S = 1e-6  # or the age that `next_frame` gives could fall a hair short of its frame
MOVE_FRAMES = 10
BLINK_FRAMES = 2
FRAMES = {
    Act.MAP: 18,
    Act.ANTIC: 72,
    Act.ARRIVAL: 13,
    Act.COUNTING: 3,
    Act.VERDICT: 16,
    Act.THANKS: 17,
    Act.PARTY: 36,
    Act.SUNSET: 18,
    Act.CAMP: 16,
}


def at_age(view: View, age: float) -> tuple[View, float, float]:
    """Return the view with the beat that is on at this age, and the ages at which its picture begins and ends.

    If a clock has given the view its beats, the age counts from the picture's start. Otherwise, from the cue's.
    """
    if view.beats is not None:
        return view, 0.0, math.inf
    to_come, begins_at = tuple(beats(view)), 0.0
    for _, group in groupby(to_come, lambda beat: (beat.picture, beat.reveals)):
        run = list(group)
        ends_at = begins_at + sum(estimate(beat, view.settings.language) for beat in run)
        is_last = len(run) == len(to_come) and not run[0].picture
        if age < ends_at or is_last:
            return replace(view, beats=to_come), begins_at, math.inf if is_last else ends_at
        to_come, begins_at = to_come[len(run) :], ends_at
    return replace(view, beats=()), begins_at, math.inf


def frames(view: View) -> int:
    """Return how many frames the picture that is on has, or 0 if it does not move."""
    if isinstance(view.picture, Moment):
        return FRAMES.get(view.picture.act, MOVE_FRAMES)
    has_moved = view.cue is not None and view.cue.event in (Event.MOVED, Event.STARTED) and not view.correction
    return MOVE_FRAMES if view.picture or view.nudge or (view.shows_turn and has_moved) else 0


def frame_at(view: View, seconds: float) -> int | None:
    """Return the number of the frame to show so long after its picture began, or None if it stands still by then."""
    if seconds >= _start_of(frames(view)):
        return None
    return 0 if seconds < FIRST_FRAME_S else 1 + int((seconds - FIRST_FRAME_S) / FRAME_S)


def next_frame(view: View, age: float) -> float | None:
    """Return the age in seconds at which the next frame is due, or None if the animation has ended."""
    view, begins_at, ends_at = at_age(view, age)
    frame = frame_at(view, age - begins_at)
    due = ends_at if frame is None else min(begins_at + _start_of(frame + 1) + ROUNDING_S, ends_at)
    return None if due == math.inf else due


def blinks_on(frame: int | None) -> bool:
    """Return whether something that blinks is lit in this frame. It is lit once it stands still."""
    return frame is None or frame // BLINK_FRAMES % 2 == 0


def _start_of(frame: int) -> float:
    return FIRST_FRAME_S + (frame - 1) * FRAME_S if frame else 0.0
