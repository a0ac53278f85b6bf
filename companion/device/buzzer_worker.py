"""The buzzer's thread, which plays the tune of each cue and each beat."""

from __future__ import annotations

import math
import time
from collections.abc import Callable

from companion import screens
from companion.dialogue.view import View
from companion.screens.tunes import Note, beat_tune
from hardware.parts import Buzzer, RestingBuzzer

from .bugs import catch_bugs
from .worker import OutputWorker


class BuzzerWorker(OutputWorker):
    """The thread that plays tunes on the buzzer. It skips a tune that begins while `is_muted()` is true.

    A buzzer is optional, so its faults are only logged.
    """

    def __init__(self, buzzer: Buzzer, view: View, is_muted: Callable[[], bool]) -> None:
        super().__init__("buzzer", buzzer.close, lambda health: None, view)
        self._buzzer, self._is_muted = buzzer, is_muted
        self._notes: list[Note] = []
        self._beat_number = 0
        self._note_ends_at = 0.0
        self._on_time_at = 0.0  # when the note would end if no note had begun late

    def work(self) -> bool:
        view, cued = self._wait_for_view(min(self._note_ends_at - time.monotonic(), 1))
        now = time.monotonic()
        if cued:
            self._notes, self._note_ends_at = [], math.inf
        with catch_bugs("making a tune"):
            self._notes += self._new_notes(view, cued)
        if self._note_ends_at == math.inf and (cued or self._notes):
            self._note_ends_at = self._on_time_at = now
        if now < self._note_ends_at:
            return False
        if self._notes:
            self._play(*self._notes.pop(0))
        else:
            self._end_tune()
        return True

    def _new_notes(self, view: View, cued: bool) -> list[Note]:
        """Return the tune of a new cue, and that of a beat which has just begun."""
        notes = [*screens.tune(view)] if cued else []
        if view.beats and view.beats[0].number != self._beat_number:
            self._beat_number = view.beats[0].number
            notes += beat_tune(view, view.beats[0])
        return [] if self._is_muted() else notes

    def _play(self, hertz: float, seconds: float) -> None:
        """Begin a note. A late tone still gets its full length, and the next rest is shortened instead."""
        self._buzzer.sound(hertz)
        self._on_time_at += seconds
        self._note_ends_at = time.monotonic() + seconds if hertz else self._on_time_at

    def _end_tune(self) -> None:
        self._buzzer.sound(0)
        if isinstance(self._buzzer, RestingBuzzer):
            self._buzzer.rest()
        self._note_ends_at = math.inf
