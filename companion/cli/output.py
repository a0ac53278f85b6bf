"""Standard output and standard error, which may be full, gone, or read by nobody."""

from __future__ import annotations

import logging
import os
import select
import sys
import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TextIO

from companion.files import printable

log = logging.getLogger(__name__)

BACKLOG = 5000  # lines
PATIENCE_S = 0.5  # on closing, how long to wait for the reading program to take another line
CLOSING_S = 2.0


def write_or_give_up(text: str) -> OSError | None:
    """Write and flush text on standard output, and return the error if that fails.

    After a failure all output is discarded, or Python would try again on exit and end with status 120.
    """
    try:
        print(text, end="", flush=True)
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return error
    return None


def printable_lines(text: str) -> str:
    """Escape the unprintable characters in a text, but keep its line breaks."""
    return "\n".join(map(printable, text.split("\n")))


class PrintableFormatter(logging.Formatter):
    """A log formatter that escapes unprintable characters."""

    def format(self, record: logging.LogRecord) -> str:
        return printable_lines(super().format(record))


class LineWriter:
    """A stream that writes from its own thread, so that `write` never waits. It keeps at most `BACKLOG` lines."""

    def __init__(self, stream: TextIO, name: str) -> None:
        # Write to the descriptor, because on exit Python would wait for the stream's lock.
        self._descriptor, self._encoding, self._name = stream.fileno(), stream.encoding, name
        self._lines: deque[str] = deque(maxlen=BACKLOG)
        self._changed = threading.Condition()
        self._closing = self._has_overflowed = False
        self._written = 0
        self._thread = threading.Thread(target=self._work, name=name, daemon=True)
        self._thread.start()

    def write(self, line: str) -> None:
        """Queue a line. If the queue is full, the oldest line is lost."""
        with self._changed:
            is_full = len(self._lines) == BACKLOG
            self._lines.append(line)
            self._changed.notify()
        if is_full and not self._has_overflowed:
            self._has_overflowed = True
            log.warning("nobody reads %s, so only its last %d lines are kept", self._name, BACKLOG)

    def flush(self) -> None:
        """Do nothing, since the thread writes each line as soon as it can."""

    def close(self) -> None:
        """Write the remaining lines for as long as somebody reads them, up to `CLOSING_S`."""
        with self._changed:
            self._closing = True
            self._changed.notify()
        deadline, written = time.monotonic() + CLOSING_S, -1
        while self._thread.is_alive() and self._written > written and time.monotonic() < deadline:
            written = self._written
            self._thread.join(PATIENCE_S)

    def _work(self) -> None:
        try:
            while (line := self._next()) is not None:
                self._write_whole(line.encode(self._encoding, "backslashreplace"))
                self._written += 1
        except OSError as error:
            self._has_overflowed = True  # one message is enough
            log.warning("%s is gone, and the game goes on without it: %s", self._name, error)

    def _next(self) -> str | None:
        with self._changed:
            self._changed.wait_for(lambda: self._lines or self._closing)
            return self._lines.popleft() if self._lines else None

    def _write_whole(self, data: bytes) -> None:
        while data:
            try:
                data = data[os.write(self._descriptor, data) :]
            except BlockingIOError:  # whoever shares the pipe has made it non-blocking
                select.select([], [self._descriptor], [])


@contextmanager
def logging_without_waiting() -> Iterator[None]:
    """Send the log through a `LineWriter`, so that a log that nobody reads cannot stop the device."""
    handlers = [handler for handler in logging.root.handlers if isinstance(handler, logging.StreamHandler)]
    if not sys.stderr or [handler.stream for handler in handlers] != [sys.stderr]:
        yield
        return
    with closing(LineWriter(sys.stderr, "standard error")) as writer:
        handlers[0].setStream(writer)
        try:
            yield
        finally:
            handlers[0].setStream(sys.stderr)
