"""What a new event cuts off, and what it lets finish."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from companion.dialogue.cues import Cue, Event

CHANGE_THE_TABLE = {Event.STARTED, Event.MOVED, Event.UNDONE, Event.RESUMED}
KEEP_THE_SCREEN = {Event.CURSOR, Event.REPEATED, Event.NOTICE, Event.NUDGE, Event.HINT, Event.FAULT, Event.MENDED}
CANNOT_WAIT = {Event.CURSOR, Event.OPENED, Event.DROPPED}


@dataclass(frozen=True)
class Line:
    """A sentence that has not been heard to its end."""

    text: str
    language: str
    lasting: bool  # an order for the real pieces, or the winner
    cue: Cue


def to_be_said(unheard: Sequence[Line], event: Event, new: Sequence[Line]) -> list[Line]:
    """The lines in their order. The one being spoken goes on only if it is still the first; later it begins again."""
    if event in CHANGE_THE_TABLE:
        return list(new)
    kept = [line for line in unheard if _still_holds(line, event)]
    by_text, new_texts = {line.text: line for line in kept}, {line.text for line in new}
    if event in CANNOT_WAIT:
        return [by_text.get(line.text, line) for line in new] + [line for line in kept if line.text not in new_texts]
    return kept + [line for line in new if line.text not in by_text]


def _still_holds(line: Line, event: Event) -> bool:
    """The order of a screen, such as a step of the guide, goes with that screen. That of a move outlasts it."""
    return line.lasting and (event in KEEP_THE_SCREEN or line.cue.event in CHANGE_THE_TABLE)
