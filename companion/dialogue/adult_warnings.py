"""The warnings for an adult, about the power supply and the copy. They wait for a quiet moment outside the play."""

import math
from dataclasses import replace

from . import waiting
from .flows.checks import Checks
from .flows.menu import Menu
from .flows.seating import Setup
from .flows.turns import Winner
from .state import State

QUIET_S = 3.0  # since the last sentence
SHOWN_S = 10.0  # an adult may have to be fetched


def due(state: State) -> float:
    """Return the time at which the next warning is to be given, or infinity if there is none or it must wait."""
    is_outside_play = isinstance(state.shown, Setup | Winner | Menu | Checks)
    if state.warnings and is_outside_play and waiting.light(state) is waiting.Light.BRIGHT:
        return max(state.quiet_at + QUIET_S, state.overlay_until)
    return math.inf


def warn(state: State) -> State:
    """Lay the next warning over the screen."""
    return replace(state.notify(state.warnings[0]), warnings=state.warnings[1:], overlay_until=state.now + SHOWN_S)
