"""Checks that the workers make progress, and tells systemd so."""

from __future__ import annotations

import contextlib
import os
import time
from collections.abc import Sequence

from hardware.parts import PartError

from .worker import Worker

STALL_S = 10.0
LONGEST_GAP_S = 1.25


class AwakeClock:
    """A clock that leaves out pauses of the whole process, such as Ctrl-Z.

    The loop reads it every second, so a much longer gap was a pause.
    """

    def __init__(self) -> None:
        self._looked_at, self._awake_s = time.monotonic(), 0.0

    def __call__(self) -> float:
        now = time.monotonic()
        self._awake_s += min(now - self._looked_at, LONGEST_GAP_S)
        self._looked_at = now
        return self._awake_s


class Watchdog:
    """The link to systemd's watchdog, which is fed only while every worker makes progress."""

    def __init__(self, workers: Sequence[Worker], clock: AwakeClock) -> None:
        self._clock = clock
        self._progress = {worker: worker.progress_at for worker in workers}
        self._progress_seen_at = dict.fromkeys(workers, clock())

    def feed(self) -> None:
        """Tell systemd that the device is alive, or raise `PartError` if a worker has died or hangs."""
        now = self._clock()
        for worker, progress in self._progress.items():
            if worker.progress_at != progress:
                self._progress[worker], self._progress_seen_at[worker] = worker.progress_at, now
            if not worker.is_alive() or now - self._progress_seen_at[worker] > STALL_S:
                raise PartError(f"the {worker.name} has stopped answering")
        notify("WATCHDOG=1")


def notify(message: str) -> None:
    """Send a status message to systemd, as sd_notify(3) does. Outside a service it does nothing."""
    if not (address := os.environ.get("NOTIFY_SOCKET")):
        return
    import socket

    with contextlib.suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
        line.sendto(message.encode(), socket.MSG_DONTWAIT, "\0" + address[1:] if address[0] == "@" else address)
