"""The warning about a weak power supply. It is for an adult, so it waits for a quiet moment outside the play."""

import math
from dataclasses import replace

from . import waiting
from .cues import Reason
from .flows.checks import Checks
from .flows.menu import Menu
from .flows.seating import Setup
from .flows.turns import Winner
from .state import State

QUIET_S = 3.0  # since the last sentence
SHOWN_S = 10.0  # an adult may have to be fetched


def due(state: State) -> float:
    """Return the time at which the warning is to be given, or infinity if there is none or it must wait."""
    is_outside_play = isinstance(state.shown, Setup | Winner | Menu | Checks)
    if state.must_warn_of_power and is_outside_play and waiting.light(state) is waiting.Light.BRIGHT:
        return max(state.quiet_at + QUIET_S, state.overlay_until)
    return math.inf


def warn(state: State) -> State:
    """Lay the warning over the screen."""
    return replace(state.notify(Reason.WEAK_POWER), must_warn_of_power=False, overlay_until=state.now + SHOWN_S)
