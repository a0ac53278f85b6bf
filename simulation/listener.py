"""A family that hears the donkey as the speaker says it: sentence by sentence, and only what is not cut off."""

from typing import Any

from companion.dialogue import machine
from companion.dialogue.inputs import Telling
from companion.speech.durations import seconds_for_text
from companion.speech.script import Line, Script

from .family import Family


class Listener(Family):
    """A family that follows the script in simulated time. A subclass reacts in `understands`."""

    def __init__(self, **arguments: Any) -> None:
        self._script = Script()
        self._finished: set[int] = set()  # the numbers of the lines
        self._speaking: tuple[int, float] | None = None  # the number of a line, and the time at which it ends
        super().__init__(**arguments)

    def understands(self, sentence: str) -> None:
        """React to a sentence, in lower case, that has been heard to its end."""

    @property
    def seconds_left(self) -> float:
        """The time until the donkey falls silent."""
        lines = self._unheard()
        return self._end_of(lines[0]) - self.now + sum(map(_seconds, lines[1:])) if lines else 0.0

    def hears_a_sentence(self, until: float) -> None:
        """Let time pass until the sentence that is being said ends, but no longer than `until`."""
        lines = self._unheard()
        ends_at = self._end_of(lines[0]) if lines else until
        self.waits(max(min(ends_at, until) - self.now, 0))
        if lines and ends_at <= until:
            self._finished.add(lines[0].number)
            self.understands(lines[0].clips[-1].lower())

    def _hear(self) -> None:
        self._script.update(self.view)
        self.state = machine.step(self.state, Telling(self.state.cue.number, self.seconds_left, self.now))

    def _unheard(self) -> list[Line]:
        return [line for line in self._script.lines if line.number not in self._finished]

    def _end_of(self, line: Line) -> float:
        """Return when this line ends. It begins now, unless it is being said already."""
        if not self._speaking or self._speaking[0] != line.number:
            self._speaking = line.number, self.now + _seconds(line)
        return self._speaking[1]


def _seconds(line: Line) -> float:
    return seconds_for_text(line.text, line.sound)
