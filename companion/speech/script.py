"""The one rule for what a new event cuts off. The speaker and both pages follow the script that it keeps.

An output says the first line of the script that it has not finished, then the next, and so on. It stops in the middle
of a line only when that line has left the script. So no line is ever begun twice.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import count

from companion.dialogue.cues import Cue, Event
from companion.dialogue.view import View
from companion.words.speech import Speech

from .events import said
from .finale_steps import FinaleStep
from .priority import Priority, Sound

# The lowest priority that outlasts each event. After any event that is not listed, it is `SCREEN`.
OUTLASTS = {
    Event.OPENED: Priority.GAME,
    Event.QUESTION: Priority.GAME,
    Event.DROPPED: Priority.GAME,
    Event.ACCEPTED: Priority.GAME,
    Event.SEATED: Priority.GAME,
    Event.MOVED: Priority.MOVE,
}
ANSWERS_TO_A_PRESS = (Event.CURSOR, Event.OPENED, Event.DROPPED)  # they do not wait for the rest of an old order
NEXT_CARD = (Event.QUESTION, Event.MOVED)


@dataclass(frozen=True)
class Line:
    """One sentence of the script. It keeps its `number` when its wording changes."""

    number: int
    speech: Speech
    language: str
    priority: Priority
    addressee: Speech | None = None  # it is put in front once the next card has come
    is_late: bool = False  # another move has been made since
    sound: Sound | None = None  # it is played first
    step: FinaleStep | None = None

    @property
    def text(self) -> str:
        """The sentence as it is written."""
        return self.speech.text

    @property
    def clips(self) -> tuple[str, ...]:
        """The texts that are spoken one after the other."""
        return self.speech.clips


class Script:
    """The lines that are still worth saying, in their order. It does not know how many have been heard."""

    def __init__(self) -> None:
        self.lines: tuple[Line, ...] = ()
        self._numbers = count()
        self._cue: Cue | None = None

    def clear(self) -> None:
        """Drop all lines, as when the sound is turned off."""
        self.lines = ()

    def update(self, view: View) -> None:
        """Take in a view. It must be given every view, or at least one for every cue."""
        language = view.settings.language
        self.lines = tuple(line for line in self.lines if line.language == language)
        if not view.cue or view.cue == self._cue:
            return
        self._cue = view.cue
        kept = _outlasting(self.lines, view, view.cue.event)
        new = [
            Line(next(self._numbers), it.speech, language, it.priority, it.addressee, sound=it.sound, step=it.step)
            for it in said(view)
        ]
        self.lines = (*new, *kept) if view.cue.event in ANSWERS_TO_A_PRESS else (*kept, *new)


def _outlasting(lines: tuple[Line, ...], view: View, event: Event) -> list[Line]:
    if event in (Event.STARTED, Event.RESUMED):
        return []
    if event in (Event.MOVED, Event.UNDONE) and view.correction:
        # A correction says how the table should be, but not what an older move or a secret count asks.
        return [line for line in lines if line.is_late or line.priority is Priority.SECRET]
    kept = [line for line in lines if line.priority >= OUTLASTS.get(event, Priority.SCREEN)]
    if event in NEXT_CARD:
        kept = [_addressed(line) for line in kept]
    if event is Event.MOVED:
        return [replace(line, is_late=True) for line in kept if not line.is_late]
    return kept


def _addressed(line: Line) -> Line:
    return replace(line, speech=line.addressee.followed_by(line.speech), addressee=None) if line.addressee else line
