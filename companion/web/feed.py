"""Adds the script to each scene, so that a page says the same as the device's speaker."""

from __future__ import annotations

import os
from collections.abc import Callable

from companion.device.bugs import catch_bugs
from companion.dialogue.view import View
from companion.prompts.turns import verdict
from companion.speech.antics import SKETCHES
from companion.speech.durations import seconds_for_text
from companion.speech.priority import Priority
from companion.speech.script import Line, Script

from .broadcast import BACKLOG
from .wording import Json, spoken_line, words


class SceneFeed:
    """A function that takes in the latest views, and returns the newest one's scene with the script."""

    def __init__(self, draw: Callable[[View], Json]) -> None:
        self._draw = draw
        self._script = Script()
        self._run = os.urandom(4).hex()  # line numbers begin again after a restart, but an open page remembers them

    def __call__(self, views: list[View]) -> Json:
        if len(views) >= BACKLOG:
            self._script.lines = ()  # views may have been lost, and one of them may have cut these lines off
        for view in views:
            with catch_bugs("composing a sentence"):
                self._script.update(view)
        newest = views[-1]
        return self._draw(newest) | {"script": [self._line(newest, line) for line in self._script.lines]}

    def _line(self, view: View, line: Line) -> Json:
        return {
            "key": f"{self._run}-{line.number}",
            **spoken_line(line.speech),
            "seconds": round(seconds_for_text(line.text), 1),
            "soundSeconds": line.sound.seconds if line.sound else 0,
            "antic": _antic_picture(view, line),
            "isVerdict": _is_verdict(view, line),
            "act": line.step and line.step.act.name.lower(),
            "counted": line.step.counted if line.step else 0,
        }


def _antic_picture(view: View, line: Line) -> str | None:
    """Return the id of the picture in antics.svg that goes with this line, if the line belongs to an antic."""
    if not (antic := view.antic):
        return None
    sketch = SKETCHES[antic]
    if line.text == words(view, sketch.thanks):
        return f"antic-{antic}-thanks"
    return f"antic-{antic}" if line.text in (words(view, sketch.trouble), words(view, sketch.request)) else None


def _is_verdict(view: View, line: Line) -> bool:
    """Return whether this is the line of the finale that names the winner, and not a later repeat of it."""
    if not (view.game and view.game.is_over) or line.priority < Priority.GAME:
        return False
    return line.text == words(view, verdict(view.game))
