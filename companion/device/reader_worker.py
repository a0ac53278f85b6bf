"""The reader's thread, which posts taps, and lets the reader rest while the display is dim."""

from __future__ import annotations

import time
from collections.abc import Callable

from companion.dialogue.inputs import Input, Tap
from companion.dialogue.view import Light, View
from hardware.parts import Reader, Resting

from .part_settings import adjust_reader
from .sticker_check import StickerChecker
from .taps import TapFilter
from .worker import Worker


class ReaderWorker(Worker):
    """The thread that scans the reader and posts a `Tap` for each sticker that arrives."""

    def __init__(self, reader: Reader, post: Callable[[Input], None], view: View) -> None:
        super().__init__("reader", reader.close, post)
        self._reader, self._filter = reader, TapFilter()
        self._rest = reader.rest if isinstance(reader, Resting) else None
        self._view, self._checker = view, StickerChecker(reader, post)

    def present(self, view: View) -> None:
        """Take the newest view, which sets the gain and says whether to rest or to test a sticker."""
        self._view = view

    def work(self) -> bool:
        view = self._view
        adjust_reader(self._reader, view)
        if self._rest:
            self._rest(view.light is not Light.BRIGHT)
        scan = self._reader.scan()
        now = time.monotonic()
        if uids := self._filter.arrivals(scan, now):
            self._post(Tap(uids, now))
        self._checker.check_if_wanted(view, scan.uids, arrived=bool(uids))
        return self._filter.settled

    def on_fault(self) -> None:
        self._filter.ignore_next_scan()
