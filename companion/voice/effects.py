"""The donkey's own sounds, ready to play."""

from __future__ import annotations

import marshal
import math
import subprocess
import sys
import threading
from array import array
from functools import cache

from . import synthesis
from .sound import Samples, count, faded
from .synthesis import STRIDE_S

PATIENCE_S = 10


def hee_haw() -> Samples:
    return array("h", _made()["hee-haw"])


def bray() -> Samples:
    return array("h", _made()["bray"])


def crash() -> Samples:
    return array("h", _made()["crash"])


def hoofbeats(seconds: float) -> Samples:
    return faded(array("h", _made()["stride"] * math.ceil(seconds / STRIDE_S))[: count(seconds)])


@cache
def rehearse() -> None:
    """Begins to make them, once, so that no move has to wait for one."""
    threading.Thread(target=_made, name="effects", daemon=True).start()


@cache
def _made() -> dict[str, bytes]:
    """In a process of its own, since so much arithmetic in a thread holds up the reader, buttons and display."""
    try:
        command = [sys.executable, "-P", "-m", synthesis.__name__]
        return dict(marshal.loads(subprocess.run(command, capture_output=True, timeout=PATIENCE_S).stdout))
    except (OSError, subprocess.TimeoutExpired, EOFError, ValueError):
        return synthesis.every_effect()
