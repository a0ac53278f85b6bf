"""The big screen of a standalone device, which the menu switches on and off."""

from __future__ import annotations

import logging
import queue
import threading
from collections.abc import Callable
from contextlib import ExitStack
from typing import NamedTuple

from companion.device.bugs import catch_bugs
from companion.dialogue.view import View

log = logging.getLogger(__name__)

ADDRESS = ("", 8080)
CLOSING_S = 1.0


class RunningBigScreen(NamedTuple):
    """A function that returns the big screen's address, and the watcher that sends it each view."""

    url: Callable[[], str | None]
    publish: Callable[[View], None]


def serve_big_screen(stack: ExitStack, host: str, port: int) -> RunningBigScreen | None:
    """Serve the big screen until the stack is closed. If it cannot listen, log that and return None."""
    from companion.web.big_screen import serving

    try:
        url, publish = stack.enter_context(serving(host, port))
    except (OSError, UnicodeError) as error:
        log.warning("the big screen on port %d is off: %s", port, error)
        return None
    log.info("the big screen is at %s", url())
    return RunningBigScreen(url, publish)


class BigScreenSwitch:
    """A watcher that starts and stops the big screen as the setting changes.

    It does so on its own thread, because the server's libraries are slow to load.
    """

    def __init__(self, address: tuple[str, int] = ADDRESS) -> None:
        self._address = address
        self._view: View | None = None
        self._on = False
        self._served: RunningBigScreen | None = None
        self._publishing = threading.Lock()  # or the first view could overtake a newer one
        self._switched: queue.SimpleQueue[bool | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._work, name="big screen", daemon=True)
        self._thread.start()

    def __call__(self, view: View) -> None:
        if (on := view.settings_in_use.big_screen) != self._on:
            self._on = on
            self._switched.put(on)
        with self._publishing:
            self._view = view
            self._publish()

    def url(self) -> str | None:
        """Return the big screen's address, or None while it is not served."""
        served = self._served
        return served.url() if served and self._on else None

    def close(self) -> None:
        """Stop the server and the thread."""
        self._switched.put(None)
        self._thread.join(CLOSING_S)

    def _work(self) -> None:
        with ExitStack() as stack:
            while (on := self._switched.get()) is not None:
                self._set(None)
                stack.close()
                if on:
                    with catch_bugs("starting the big screen"):
                        self._set(serve_big_screen(stack, *self._address))
            self._set(None)

    def _set(self, served: RunningBigScreen | None) -> None:
        with self._publishing:
            self._served = served
            self._publish()

    def _publish(self) -> None:
        if self._served and self._view:
            self._served.publish(self._view)
