"""A family that hears the donkey as the speaker says it: beat by beat, and only what is not cut off."""

from dataclasses import replace
from typing import Any

from companion.dialogue import machine
from companion.dialogue.beats import Beat
from companion.dialogue.inputs import Telling
from companion.dialogue.view import View
from companion.telling.clock import Clock
from companion.telling.pacing import estimate
from companion.words.catalogue import translate

from .family import Family


class Listener(Family):
    """A family that follows the device's clock in simulated time. A subclass reacts in `understands`.

    `pace` is the time that the voice takes, as a share of the estimate. With None, the device has no voice.
    """

    def __init__(self, pace: float | None = 1.0, **arguments: Any) -> None:
        self._clock, self._pace = Clock(), pace
        self._on: tuple[int, float] | None = None  # the number of a beat, and the time at which it ends
        super().__init__(**arguments)

    def understands(self, sentence: str) -> None:
        """React to an English sentence, in lower case, that has been heard to its end."""

    def sees_a_beat_begin(self) -> None:
        """React to a new cue, or to the next beat."""

    @property
    def told(self) -> View:
        """The view that the outputs get, with the beat that is on."""
        return self._clock.with_beats(replace(self.view, has_voice=self._pace is not None))

    @property
    def seconds_left(self) -> float:
        """The time until the donkey falls silent."""
        to_come = self.told.beats
        return self._on[1] - self.now + sum(map(self._seconds, to_come[1:])) if to_come and self._on else 0.0

    def hears_a_sentence(self, until: float) -> None:
        """Let time pass until the beat that is on ends, but no longer than `until`."""
        on = self._on
        ends_at = on[1] if on else until
        self.waits(max(min(ends_at, until) - self.now, 0))
        if on and on is self._on and ends_at <= until:
            beat, *others = self.told.beats or ()
            if beat.sentence:
                self.understands(translate(beat.sentence, "en").lower())
            self._clock.follow(self.told, max(self.now, ends_at))
            self._begin(others[0] if others else None)

    def listens_for(self, seconds: float) -> None:
        """Let this many seconds pass, and hear all that is said meanwhile."""
        until = self.now + seconds + 0.001
        while self.now < until:
            self.hears_a_sentence(until)

    def _hear(self) -> None:
        self._clock.follow(self.told, self.now)
        self._begin(next(iter(self.told.beats or ()), None))
        self.state = machine.step(self.state, Telling(self.state.cue.number, self.seconds_left, self.now))

    def _begin(self, beat: Beat | None) -> None:
        """Go on to this beat, unless it is on already."""
        if not (beat and self._on and self._on[0] == beat.number):
            if self._pace is not None:
                self._clock.hear(Telling(self.state.cue.number, 0, self.now, beat.number if beat else None))
            ends_at = self.now + self._seconds(beat) if beat and self._pace else self._clock.due
            self._on = (beat.number, ends_at) if beat else None
        self.sees_a_beat_begin()

    def _seconds(self, beat: Beat) -> float:
        return max((self._pace or 1) * estimate(replace(beat, least_s=0), self.view.settings.language), beat.least_s)
