"""The table's parts. Its display and buzzer pass their pixels and tones on to the page."""

from __future__ import annotations

import base64
import time
from collections.abc import Callable
from dataclasses import dataclass

from PIL.Image import Image

from companion.web.wording import Json
from hardware.parts import Scan

PAUSE_S = 0.2


class Untouched:
    """The reader and the buttons, which nothing reaches: a click goes straight to the dialogue."""

    def __init__(self) -> None:
        self._pause_s = 0.0  # the device waits for the first scan

    def scan(self) -> Scan:
        time.sleep(self._pause_s)
        self._pause_s = PAUSE_S
        return Scan()

    def listen(self, on_press: Callable[[str], None]) -> None:
        pass

    def check(self) -> None:
        pass

    def close(self) -> None:
        pass


@dataclass(frozen=True)
class Display:
    post: Callable[[tuple[bytes, float]], None]

    def show(self, image: Image, brightness: float) -> None:
        self.post((image.tobytes(), brightness))

    def refresh(self) -> None:
        pass

    def close(self) -> None:
        pass


def frame(pixels: bytes, brightness: float) -> Json:
    """A bit for each pixel, row by row, the highest bit first."""
    return {"pixels": base64.b64encode(pixels).decode(), "brightness": brightness}


@dataclass(frozen=True)
class Buzzer:
    post: Callable[[Json], None]

    def sound(self, hertz: float) -> None:
        """With its moment, so that the page keeps the rhythm however the tones reach it."""
        self.post({"hertz": hertz, "at": time.monotonic()})

    def close(self) -> None:
        self.sound(0)
