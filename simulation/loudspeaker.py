"""A sound card for the real ALSA library: what is played on it goes into a pipe, and is kept with its moment."""

from __future__ import annotations

import os
import select
import threading
import time
from array import array
from pathlib import Path
from typing import Self

from hardware.speaker import RATE

DEVICE = "simulated"
AUDIBLE = 100


class Loudspeaker:
    """A simulated sound card that keeps all that is played on it.

    A program that is started with `environment` finds it as `DEVICE`. It takes sound as fast as it comes.
    """

    def __init__(self, folder: Path) -> None:
        os.mkfifo(pipe := folder / "cone")
        (alsa := folder / "asoundrc").write_text(f'pcm.{DEVICE} {{ type file; file "{pipe}"; slave.pcm null }}\n')
        self.environment = {"ALSA_CONFIG_PATH": f"/usr/share/alsa/alsa.conf:{alsa}"}
        self.config = f'[speaker]\ndevice = "{DEVICE}"\n'
        self._pipe = os.open(pipe, os.O_RDWR)
        self._pieces: list[tuple[float, bytes]] = []  # each piece of sound, with the moment when it came
        self._hung = self._closing = False
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._closing = True
        self._listener.join()
        os.close(self._pipe)

    def hang(self, hung: bool = True) -> None:
        """Stop taking sound, or go on again. The player blocks once the pipe is full, after 1.5 s of sound."""
        self._hung = hung

    def heard(self, since: float = 0.0) -> array[int]:
        """Return the samples that have been played since this moment."""
        return array("h", b"".join(data for at, data in self._pieces[:] if at >= since))

    def first_sound(self, since: float = 0.0) -> float | None:
        """Return the moment of the first audible sound since this moment, or None if there has been none."""
        pieces = (piece for piece in self._pieces[:] if piece[0] >= since)
        return next((at for at, data in pieces if max(map(abs, array("h", data))) > AUDIBLE), None)

    def wait_until_quiet(self, seconds: float = 0.7) -> None:
        """Wait until only silence, or nothing, has been played for this many seconds."""
        while True:
            since = time.monotonic()
            time.sleep(seconds)
            if not any(self.heard(since)):
                return

    def _listen(self) -> None:
        while not self._closing:
            if self._hung:
                time.sleep(0.02)
            elif select.select([self._pipe], [], [], 0.05)[0]:
                self._pieces.append((time.monotonic(), os.read(self._pipe, 2 * RATE)))
