"""The base classes of the parts' threads. A worker talks to the loop only by posting inputs."""

from __future__ import annotations

import logging
import math
import threading
import time
from collections.abc import Callable

from companion.dialogue.inputs import Health, Input
from companion.dialogue.view import View
from hardware.parts import PartError

log = logging.getLogger(__name__)

RETRY_S = 0.25
GLITCH_S = 0.6  # a failure that ends sooner is not reported


class Worker(threading.Thread):
    """A thread that calls `work` until it is stopped. An exception is a fault of its part, and it tries again."""

    def __init__(self, name: str, close: Callable[[], None], post: Callable[[Input], None]) -> None:
        super().__init__(name=name, daemon=True)
        self.ready = threading.Event()  # set once the part works or its fault has been posted
        self.progress_at = time.monotonic()
        self._close, self._post = close, post
        self._stopping = threading.Event()
        self._failing_since = math.inf
        self._down = False

    def work(self) -> bool:
        """Do one short piece of work, and return True if it showed that the part works."""
        raise NotImplementedError

    def on_fault(self) -> None:
        """React to a failure while the part counts as down. By default it does nothing."""

    def stop(self) -> None:
        """Ask the thread to close its part and end."""
        self._stopping.set()

    def run(self) -> None:
        """Work until stopped, and then close the part."""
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
            self.on_fault()


class OutputWorker(Worker):
    """A worker that shows or plays views. If it falls behind, it skips to the newest one."""

    def __init__(self, name: str, close: Callable[[], None], post: Callable[[Input], None], view: View) -> None:
        super().__init__(name, close, post)
        self._view, self._cue = view, view.cue
        self._changed = threading.Event()

    def present(self, view: View) -> None:
        """Hand the newest view to the thread, without waiting."""
        self._view = view
        self._changed.set()

    def stop(self) -> None:
        super().stop()
        self._changed.set()

    def _wait_for_view(self, within_s: float) -> tuple[View, bool]:
        """Wait up to `within_s` for a new view. Return the newest view, and whether it has a new cue."""
        self._changed.wait(max(within_s, 0))
        self._changed.clear()
        view, cue = self._view, self._cue
        self._cue = view.cue
        return view, view.cue != cue
