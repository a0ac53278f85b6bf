"""The reader's thread, which posts taps, and lets the reader rest while the display is dim."""

from __future__ import annotations

import time
from collections.abc import Callable

from companion.dialogue.inputs import Input, Tap
from companion.dialogue.view import Light, View
from hardware.parts import Reader, Resting

from .taps import TapFilter
from .worker import Worker


class ReaderWorker(Worker):
    def __init__(self, reader: Reader, post: Callable[[Input], None]) -> None:
        super().__init__("reader", reader.close, post)
        self._reader, self._filter = reader, TapFilter()
        self._rest = reader.rest if isinstance(reader, Resting) else None
        self._resting = False

    def present(self, view: View) -> None:
        self._resting = view.light is not Light.BRIGHT

    def work(self) -> bool:
        if self._rest:
            self._rest(self._resting)
        scan = self._reader.scan()
        now = time.monotonic()
        if uids := self._filter.arrivals(scan, now):
            self._post(Tap(uids, now))
        return self._filter.settled

    def went_down(self) -> None:
        self._filter.unsettle()
