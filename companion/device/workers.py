"""A thread for each part that can be slow. They only put inputs on the loop's queue."""

from __future__ import annotations

import logging
import math
import threading
import time
from collections.abc import Callable

from companion import screens
from companion.dialogue.inputs import Health, Input, Tap
from companion.dialogue.view import Light, View
from hardware.parts import REFRESH_S, Buzzer, Display, PartError, Reader

from .taps import TapFilter

log = logging.getLogger(__name__)

RETRY_S = 0.25
GLITCH_S = 0.6  # a part that is back sooner was never down
BRIGHTNESS = {Light.BRIGHT: 1.0, Light.DIM: 0.1, Light.DARK: 0.0}


class Worker(threading.Thread):
    """Calls `work` until it is stopped. Any exception is a fault of its part, and the work is tried again."""

    def __init__(self, name: str, close: Callable[[], None], post: Callable[[Input], None]) -> None:
        super().__init__(name=name, daemon=True)
        self.ready = threading.Event()  # the part works, or its fault is posted
        self.progress_at = time.monotonic()
        self._close, self._post = close, post
        self._stopping = threading.Event()
        self._failing_since = math.inf
        self._down = False

    def work(self) -> bool:
        """One short piece of work. True if it showed that the part is in order."""
        raise NotImplementedError

    def went_down(self) -> None:
        pass

    def stop(self) -> None:
        self._stopping.set()

    def run(self) -> None:
        try:
            while not self._stopping.is_set():
                try:
                    if self.work():
                        self._succeeded()
                except Exception as error:
                    self._failed(error)
                    self._stopping.wait(RETRY_S)
                self.progress_at = time.monotonic()
        finally:
            self._close()

    def _succeeded(self) -> None:
        if self._down:
            log.info("the %s is back", self.name)
            self._post(Health(self.name, True, time.monotonic()))
        self._down, self._failing_since = False, math.inf
        if not self.ready.is_set():
            self.ready.set()

    def _failed(self, error: Exception) -> None:
        now = time.monotonic()
        self._failing_since = min(self._failing_since, now)
        if not self._down and (now - self._failing_since >= GLITCH_S or not self.ready.is_set()):
            log.warning("the %s is down: %s", self.name, error, exc_info=not isinstance(error, PartError | OSError))
            self._down = True
            self._post(Health(self.name, False, now))
            self.ready.set()
        if self._down:
            self.went_down()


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


class OutputWorker(Worker):
    """Presents views. The newest one wins."""

    def __init__(self, name: str, close: Callable[[], None], post: Callable[[Input], None], view: View) -> None:
        super().__init__(name, close, post)
        self._view, self._cue = view, view.cue
        self._changed = threading.Event()

    def present(self, view: View) -> None:
        self._view = view
        self._changed.set()

    def stop(self) -> None:
        super().stop()
        self._changed.set()

    def _newest(self, within_s: float) -> tuple[View, bool]:
        """Waits for another view. The flag says that it has a new cue."""
        self._changed.wait(max(within_s, 0))
        self._changed.clear()
        view, cue = self._view, self._cue
        self._cue = view.cue
        return view, view.cue != cue


class DisplayWorker(OutputWorker):
    def __init__(self, display: Display, post: Callable[[Input], None], view: View) -> None:
        super().__init__("display", display.close, post, view)
        self._display = display
        self._shown: View | None = None
        self._cued_at = -math.inf
        self._frame_at = self._refresh_at = 0.0

    def work(self) -> bool:
        view, cued = self._newest(min(self._frame_at, self._refresh_at) - time.monotonic())
        now = time.monotonic()
        if view is not self._shown or now >= self._frame_at:
            self._paint(view, 0.0 if cued else now - self._cued_at, cued)
        if now >= self._refresh_at and not cued:
            self._display.refresh()
            self._refresh_at = now + REFRESH_S
            return True
        return False

    def _paint(self, view: View, age: float, cued: bool) -> None:
        self._shown = None
        self._display.show(screens.draw(view, age), BRIGHTNESS[view.light])
        if cued:
            self._cued_at = time.monotonic()  # only now, so that a slow bus does not eat the animation's head start
        next_age = screens.next_frame(view, age)
        self._shown, self._frame_at = view, math.inf if next_age is None else self._cued_at + next_age


class BuzzerWorker(OutputWorker):
    """Plays each cue's tune. A buzzer is optional, so its faults are only logged."""

    def __init__(self, buzzer: Buzzer, view: View) -> None:
        super().__init__("buzzer", buzzer.close, lambda health: None, view)
        self._buzzer = buzzer
        self._notes: list[tuple[float, float]] = []
        self._note_ends_at = 0.0

    def work(self) -> bool:
        view, cued = self._newest(min(self._note_ends_at - time.monotonic(), 1))
        now = time.monotonic()
        if cued:
            self._notes, self._note_ends_at = list(screens.tune(view)), now
        if now < self._note_ends_at:
            return False
        hertz, seconds = self._notes.pop(0) if self._notes else (0, math.inf)
        self._buzzer.sound(hertz)
        self._note_ends_at += seconds
        return True
