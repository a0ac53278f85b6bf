"""What changes while nobody does anything: the nudges, the light, and a screen that is left open."""

import math
from dataclasses import replace
from enum import Enum, auto

from .cues import Event
from .state import State

NUDGES = ((20, Event.NUDGE), (60, Event.HINT))  # seconds after the end of what was said
NUDGE_SHOWN_S = 4.0
LEFT_OPEN_S = 45
DIM_S = 120
DRIFT_S = 30
DARK_S = 1800


class Light(Enum):
    """The brightness of the display."""

    BRIGHT = auto()
    DIM = auto()
    DARK = auto()


def due(state: State) -> float:
    """Return the time at which waiting next changes the view."""
    if light(state) is Light.DARK:
        return math.inf
    return min(_nudge_at(state), closes_at(state), state.touched_at + DIM_S + DRIFT_S * drift(state))


def nudge_if_due(state: State) -> State:
    """Remind the players of the open question, if they have hesitated for long enough."""
    if state.now < _nudge_at(state):
        return state
    _, event = NUDGES[state.nudges]
    nudge = replace(state.announce(event), overlay_until=state.now + NUDGE_SHOWN_S)
    return replace(nudge, nudges=state.nudges + 1, quiet_at=state.quiet_at)


def fall_silent(state: State) -> State:
    """Give no more nudges until somebody touches the device."""
    return replace(state, nudges=len(NUDGES))


def is_silent(state: State) -> bool:
    """Return whether the donkey has nothing more to say until somebody touches the device."""
    return state.nudges == len(NUDGES)


def closes_at(state: State) -> float:
    """Return the time at which the open screen closes by itself, or infinity if it does not."""
    question_ends_at = min(state.asked_at, state.quiet_at)
    return max(state.touched_at, question_ends_at) + LEFT_OPEN_S if state.shown.closes_by_itself else math.inf


def light(state: State) -> Light:
    """Return how bright the display is, which depends on how long nobody has touched the device."""
    idle_s = _since(state, state.touched_at)
    if idle_s >= DARK_S:
        return Light.DARK
    return Light.DIM if idle_s >= DIM_S else Light.BRIGHT


def drift(state: State) -> int:
    """Return a number that counts up while the display is dim. Each step shifts the picture against burn-in."""
    idle_s = min(_since(state, state.touched_at), DARK_S)
    return max(0, 1 + int((idle_s - DIM_S) // DRIFT_S))


def _nudge_at(state: State) -> float:
    if is_silent(state) or not state.shown.nudges or light(state) is not Light.BRIGHT:
        return math.inf
    seconds, _ = NUDGES[state.nudges]
    return state.quiet_at + seconds


def _since(state: State, moment: float) -> float:
    # Rounded, or a tick at the very moment that `due` named could fall a hair short of it.
    return round(state.now - moment, 3)
