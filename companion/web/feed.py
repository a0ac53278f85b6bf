"""Adds the script to each scene, so that a page says and shows the same beats as the device."""

from __future__ import annotations

import os
from collections.abc import Callable
from dataclasses import replace

from companion.dialogue.beats import Beat, Secret
from companion.dialogue.view import View
from companion.telling.beats import spoken
from companion.telling.pacing import estimate

from .scene import of_the_beat
from .wording import Json, spoken_line


class SceneFeed:
    """A function that takes in the latest views, and returns the newest one's scene with the script.

    The scene is the one at rest. Each line of the script `shows` what is different while it is on.
    """

    def __init__(self, draw: Callable[[View], Json]) -> None:
        self._draw = draw
        self._run = os.urandom(4).hex()  # beat numbers begin again after a restart, but an open page remembers them
        self._drawn: tuple[View, Json] | None = None  # it serves until more changes than the beat that is on

    def __call__(self, views: list[View]) -> Json:
        view = views[-1]
        whole = replace(view, told=(), beats=(*view.told, *(view.beats or ())))
        if not self._drawn or self._drawn[0] != whole:
            self._drawn = whole, self._with_script(whole)
        return self._drawn[1] | {"told": len(view.told)}

    def _with_script(self, view: View) -> Json:
        script, at_rest = view.beats or (), self._draw(replace(view, beats=()))
        by_secrets, lines = {Secret.NONE: at_rest}, []  # a whole scene for each beat would keep a Pi Zero busy
        for at, beat in enumerate(script):
            on = replace(view, beats=script[at:])
            if on.secrets not in by_secrets:
                by_secrets[on.secrets] = self._draw(on)
            scene = by_secrets[on.secrets] | of_the_beat(on)
            shows = {key: value for key, value in scene.items() if value != at_rest[key]}
            lines.append(self._line(view, beat) | {"shows": shows})
        return at_rest | {"script": lines}

    def _line(self, view: View, beat: Beat) -> Json:
        words = spoken(view, beat)
        return (spoken_line(words) if words else {"text": ""}) | {
            "key": f"{self._run}-{beat.number}",
            "beat": beat.number,
            "seconds": round(estimate(beat, view.settings.language), 1),
            "leastSeconds": beat.least_s,
            "soundSeconds": beat.sound.seconds if beat.sound else 0,
        }
