"""The display's thread, which draws each view and its animation."""

from __future__ import annotations

import math
import time
from collections.abc import Callable

from PIL import Image

from companion import screens
from companion.dialogue.inputs import Input
from companion.dialogue.view import Event, Light, View
from companion.screens.animation import FIRST_FRAME_S
from companion.screens.picture import with_stage_of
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
        self._beat_picture = view.picture
        self._began_at = -math.inf
        self._frame_at = self._stage_at = self._refresh_at = 0.0

    def work(self) -> bool:
        view, cued = self._wait_for_view(min(self._frame_at, self._refresh_at) - time.monotonic())
        now = time.monotonic()
        if cued and view.cue and view.cue.event in (Event.MOVED, Event.QUESTION):
            self._paint_the_shelf(view)
        elif cued or (now >= self._stage_at and (view is not self._shown or now >= self._frame_at)):
            self._paint(view, is_new=cued or view.picture is not self._beat_picture)
        if now >= self._refresh_at and not cued:
            self._display.refresh()
            self._refresh_at = now + REFRESH_S
            return True
        return False

    def _paint_the_shelf(self, view: View) -> None:
        """Answer a card with the few bytes of the shelf. The stage follows with the next frame."""
        with catch_bugs("drawing"):
            self._picture = with_stage_of(self._picture, screens.draw(view, 0))
        self._show(view)
        self._began_at, self._beat_picture = time.monotonic(), view.picture
        self._stage_at = self._frame_at = self._began_at + FIRST_FRAME_S

    def _paint(self, view: View, is_new: bool) -> None:
        self._stage_at = 0.0
        age, next_age = 0.0 if is_new else time.monotonic() - self._began_at, None
        with catch_bugs("drawing"):
            self._picture, next_age = screens.draw(view, age), screens.next_frame(view, age)
        self._show(view)
        if is_new:  # only now, so that a slow bus does not eat the first frame's time
            self._began_at, self._beat_picture = time.monotonic(), view.picture
        self._shown, self._frame_at = view, math.inf if next_age is None else self._began_at + next_age

    def _show(self, view: View) -> None:
        self._shown = None  # so that it is drawn again if the display fails
        adjust_display(self._display, view)
        self._display.show(self._picture, BRIGHTNESS[view.light])
