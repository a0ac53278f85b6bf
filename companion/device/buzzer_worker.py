"""The buzzer's thread, which plays each cue's tune."""

from __future__ import annotations

import math
import time
from collections.abc import Callable

from companion import screens
from companion.dialogue.view import View
from hardware.parts import Buzzer

from .worker import OutputWorker


class BuzzerWorker(OutputWorker):
    """A buzzer is optional, so its faults are only logged. It leaves out a tune that begins while it is `hushed`."""

    def __init__(self, buzzer: Buzzer, view: View, hushed: Callable[[], bool] = lambda: False) -> None:
        super().__init__("buzzer", buzzer.close, lambda health: None, view)
        self._buzzer, self._hushed = buzzer, hushed
        self._notes: list[tuple[float, float]] = []
        self._note_ends_at = 0.0

    def work(self) -> bool:
        view, cued = self._newest(min(self._note_ends_at - time.monotonic(), 1))
        now = time.monotonic()
        if cued:
            self._notes, self._note_ends_at = [], now
            with self._logging_bugs("making a tune"):
                self._notes = [] if self._hushed() else list(screens.tune(view))
        if now < self._note_ends_at:
            return False
        hertz, seconds = self._notes.pop(0) if self._notes else (0, math.inf)
        self._buzzer.sound(hertz)
        self._note_ends_at += seconds
        return True
