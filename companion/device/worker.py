"""A thread for a part that can be slow. It only puts inputs on the loop's queue."""

from __future__ import annotations

import logging
import math
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from companion.dialogue.inputs import Health, Input
from companion.dialogue.view import View
from hardware.parts import PartError

log = logging.getLogger(__name__)

RETRY_S = 0.25
GLITCH_S = 0.6  # a part that is back sooner was never down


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


class OutputWorker(Worker):
    """Presents views. The newest one wins."""

    def __init__(self, name: str, close: Callable[[], None], post: Callable[[Input], None], view: View) -> None:
        super().__init__(name, close, post)
        self._view, self._cue = view, view.cue
        self._changed = threading.Event()
        self._bugs: set[tuple[str, int | None]] = set()  # the files and lines that have raised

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

    @contextmanager
    def _logging_bugs(self, doing: str) -> Iterator[None]:
        """For code that touches no part: what it raises is no fault of the part, and is logged once."""
        try:
            yield
        except Exception as error:
            origin = traceback.extract_tb(error.__traceback__)[-1]
            if (origin.filename, origin.lineno) not in self._bugs:
                self._bugs.add((origin.filename, origin.lineno))
                log.exception("a bug in %s; the game goes on", doing)
