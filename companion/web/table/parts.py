"""Stand-ins for the hardware. The display and the buzzer pass their pixels and tones on to the page."""

from __future__ import annotations

import base64
import time
from collections.abc import Callable

from PIL.Image import Image

from companion.frozen import frozen
from companion.web.wording import Json
from hardware.parts import Scan

PAUSE_S = 0.2


class IdleInput:
    """A reader or a set of buttons that never reports anything, since clicks go straight to the dialogue."""

    def __init__(self) -> None:
        self._pause_s = 0.0  # the device waits for the first scan

    def scan(self) -> Scan:
        """Wait a moment, and report no sticker."""
        time.sleep(self._pause_s)
        self._pause_s = PAUSE_S
        return Scan()

    def listen(self, on_press: Callable[[str], None]) -> None:
        """Do nothing, since no button is ever pressed."""

    def check(self) -> None:
        """Do nothing, since this part cannot fail."""

    def close(self) -> None:
        """Do nothing, since nothing is open."""


@frozen
class PageDisplay:
    """A display that posts its pixels to the page."""

    post: Callable[[tuple[bytes, float]], None]

    def show(self, image: Image, brightness: float) -> None:
        """Post an image and its brightness."""
        self.post((image.tobytes(), brightness))

    def refresh(self) -> None:
        """Do nothing, since the page keeps its picture."""

    def close(self) -> None:
        """Do nothing, since nothing is open."""


def frame(pixels: bytes, brightness: float) -> Json:
    """Return a frame as JSON. It has one bit for each pixel, row by row, the highest bit first."""
    return {"pixels": base64.b64encode(pixels).decode(), "brightness": brightness}


@frozen
class PageBuzzer:
    """A buzzer that posts its tones to the page."""

    post: Callable[[Json], None]

    def sound(self, hertz: float) -> None:
        """Post a tone with its time, so that the page keeps the rhythm even if tones arrive unevenly."""
        self.post({"hertz": hertz, "at": time.monotonic()})

    def close(self) -> None:
        """End the last tone."""
        self.sound(0)
