"""The display's thread, which draws each view and its animation."""

from __future__ import annotations

import math
import time
from collections.abc import Callable

from PIL import Image

from companion import screens
from companion.dialogue.inputs import Input
from companion.dialogue.view import Light, View
from hardware.parts import REFRESH_S, Display

from .bugs import catch_bugs
from .part_settings import adjust_display
from .worker import OutputWorker

BRIGHTNESS = {Light.BRIGHT: 1.0, Light.DIM: 0.1, Light.DARK: 0.0}


class DisplayWorker(OutputWorker):
    """The thread that draws the newest view with its animation, and refreshes the panel."""

    def __init__(self, display: Display, post: Callable[[Input], None], view: View) -> None:
        super().__init__("display", display.close, post, view)
        self._display = display
        self._shown: View | None = None
        self._picture = Image.new("1", (128, 64))  # it stays while the next one cannot be drawn
        self._cued_at = -math.inf
        self._frame_at = self._refresh_at = 0.0

    def work(self) -> bool:
        view, cued = self._wait_for_view(min(self._frame_at, self._refresh_at) - time.monotonic())
        now = time.monotonic()
        if view is not self._shown or now >= self._frame_at:
            self._paint(view, 0.0 if cued else now - self._cued_at, cued)
        if now >= self._refresh_at and not cued:
            self._display.refresh()
            self._refresh_at = now + REFRESH_S
            return True
        return False

    def _paint(self, view: View, age: float, cued: bool) -> None:
        self._shown = next_age = None
        with catch_bugs("drawing"):
            self._picture = screens.draw(view, age)
        adjust_display(self._display, view)
        self._display.show(self._picture, BRIGHTNESS[view.light])
        if cued:
            self._cued_at = time.monotonic()  # only now, so that a slow bus does not eat the animation's head start
        with catch_bugs("drawing"):
            next_age = screens.next_frame(view, age)
        self._shown, self._frame_at = view, math.inf if next_age is None else self._cued_at + next_age
