"""What a new event cuts off, and what it lets finish."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from companion.dialogue.cues import Cue, Event

CHANGE_THE_TABLE = {Event.STARTED, Event.MOVED, Event.UNDONE}
ANSWER_A_FINGER = {Event.CURSOR, Event.OPENED}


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
    lasting = [line for line in unheard if line.lasting]
    if event in ANSWER_A_FINGER:
        # The order of a screen, such as a step of the guide, goes with that screen. That of a move still holds.
        return [*new, *_unlike(new, [line for line in lasting if line.cue.event in CHANGE_THE_TABLE])]
    if not new:
        return list(unheard)
    return [*lasting, *_unlike(lasting, new)]


def _unlike(others: Sequence[Line], lines: Sequence[Line]) -> list[Line]:
    return [line for line in lines if line.text not in {other.text for other in others}]
