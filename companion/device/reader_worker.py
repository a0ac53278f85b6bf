"""The reader's thread, which posts taps."""

from __future__ import annotations

import time
from collections.abc import Callable

from companion.dialogue.inputs import Input, Tap
from hardware.parts import Reader

from .taps import TapFilter
from .worker import Worker


class ReaderWorker(Worker):
    def __init__(self, reader: Reader, post: Callable[[Input], None]) -> None:
        super().__init__("reader", reader.close, post)
        self._reader, self._filter = reader, TapFilter()

    def work(self) -> bool:
        scan = self._reader.scan()
        now = time.monotonic()
        if uids := self._filter.arrivals(scan, now):
            self._post(Tap(uids, now))
        return self._filter.settled

    def went_down(self) -> None:
        self._filter.unsettle()
