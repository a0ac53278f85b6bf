"""The one clock that says which beat is on. It follows a voice if there is one, and else the estimate."""

from __future__ import annotations

import math
from dataclasses import replace
from itertools import takewhile

from companion.dialogue.cues import Cue
from companion.dialogue.inputs import Telling
from companion.dialogue.view import View

from .pacing import estimate
from .script import Script

# A voice is overdue once a beat has taken twice its estimate, and this much more.
OVERDUE_S = 3.0


class Clock:
    """Keeps the script, and the time at which its next beat begins. It is told the time, and reads none itself."""

    def __init__(self) -> None:
        self._script = Script()
        self._cue: Cue | None = None
        self._language = ""
        self._began_at = 0.0  # the beat that is on
        self._follows_a_voice = False

    @property
    def due(self) -> float:
        """The time at which the beat that is on ends if nothing is heard, or infinity if none is on."""
        if not self._script.to_come:
            return math.inf
        seconds = estimate(self._script.to_come[0], self._language)
        return self._began_at + (2 * seconds + OVERDUE_S if self._follows_a_voice else seconds)

    def seconds_left(self, now: float) -> float:
        """Return about how long it takes until the last beat has ended."""
        return max(self._began_at + sum(estimate(beat, self._language) for beat in self._script.to_come) - now, 0)

    def seconds_of_question(self, now: float) -> float:
        """Return about how long it takes until the newest beat has ended. Older ones may wait behind it."""
        newest = max((beat.number for beat in self._script.to_come), default=0)
        behind = takewhile(lambda beat: beat.number != newest, reversed(self._script.to_come))
        return self.seconds_left(now) - sum(estimate(beat, self._language) for beat in behind)

    def hear(self, telling: Telling) -> None:
        """Go on to the beat that a voice has begun, or to the end."""
        numbers = [beat.number for beat in self._script.to_come]
        if telling.beat in numbers:
            over = numbers.index(telling.beat)
        elif telling.beat is None and self._cue and telling.cue == self._cue.number:
            over = len(numbers)
        else:
            return
        for _ in range(over):
            self._script.finish_beat()
        self._began_at, self._follows_a_voice = telling.at, telling.beat is not None

    def follow(self, view: View, now: float) -> None:
        """Let the time pass until `now`, and then take in the view's cue if that is new."""
        while now >= self.due:
            self._began_at, self._follows_a_voice = self.due, False
            self._script.finish_beat()
        if view.settings.language != self._language:
            self._script.told, self._script.to_come, self._language = [], [], view.settings.language
        if view.cue and view.cue != self._cue:
            self._cue, on = view.cue, [beat.number for beat in self._script.to_come[:1]]
            self._script.take_cue(view, view.cue.event)
            self._follows_a_voice = view.has_voice or (self._follows_a_voice and view.settings.sound)
            if on != [beat.number for beat in self._script.to_come[:1]]:
                self._began_at = now

    def with_beats(self, view: View) -> View:
        """Return the view with the script as far as it has been told."""
        return replace(view, told=tuple(self._script.told), beats=tuple(self._script.to_come))
