"""The one rule for what a new event cuts off, and for what is told first. No beat is ever begun twice."""

from __future__ import annotations

from dataclasses import replace
from itertools import count

from companion.dialogue.beats import Beat, Priority, Secret
from companion.dialogue.cues import Event
from companion.dialogue.view import View
from companion.game import Phase

from .beats import beats
from .catching_up import catch_up, without_pictures

CHANGES = (Event.MOVED, Event.UNDONE)
LEAVE_THE_SCREEN = (Event.OPENED, Event.QUESTION, Event.DROPPED, Event.ACCEPTED, Event.SEATED)
ANSWERS = (Event.CURSOR, Event.OPENED, Event.DROPPED)  # to a press; they do not wait for the remaining instructions
ANSWERS_AT_THE_END = (*ANSWERS, Event.REPEATED, Event.QUESTION, Event.ACCEPTED)


class Script:
    """The beats that are still worth telling: those that are `told`, and those `to_come`, of which the first is on."""

    def __init__(self) -> None:
        self.told: list[Beat] = []
        self.to_come: list[Beat] = []
        self._numbers = count(1)
        self._game_number = 0

    def finish_beat(self) -> None:
        """End the beat that is on."""
        self.told.append(self.to_come.pop(0))

    def take_cue(self, view: View, event: Event) -> None:
        """Add the beats for the view's new cue, and drop those that it cuts off."""
        if event in (Event.STARTED, Event.RESUMED) or view.memory.number != self._game_number:
            self.told, script = [], _in_another_game(view, self.to_come)
        elif event in CHANGES:
            self.told, script = _outlasting_a_change(view, self.told), _after_a_change(view, self.to_come)
        else:
            self.told, script = _outlasting(event, self.told), _after_another_event(view, event, self.to_come)
        self.to_come = [beat if beat.number else replace(beat, number=next(self._numbers)) for beat in script]
        self._game_number = view.memory.number


def _in_another_game(view: View, before: list[Beat]) -> list[Beat]:
    """Keep only the words of a verdict that has not been told."""
    verdicts = [replace(beat, picture=None, reveals=Secret.NONE) for beat in before if _is_verdict(beat)]
    return [*verdicts, *beats(view)]


def _after_a_change(view: View, before: list[Beat]) -> list[Beat]:
    """Finish the instructions of the move before, make up for those that are dropped, and tell the change."""
    kept = _outlasting_a_change(view, before)
    dropped = [beat for beat in before if beat.number not in {each.number for each in kept}]
    on, waiting = _split(before, kept)
    return catch_up(view, on, dropped, [*waiting, *beats(view)])


def _after_another_event(view: View, event: Event, before: list[Beat]) -> list[Beat]:
    """Answer a press as soon as the beat that is on has ended. Any other event waits for the kept beats."""
    covered = before[:1]  # its picture would look like a new instruction when it came back
    on, waiting = _split(before, without_pictures(_outlasting(event, before), covered))
    has_ended = view.game is not None and view.game.phase is not Phase.PLAY
    if event not in (ANSWERS_AT_THE_END if has_ended else ANSWERS):
        return [*on, *waiting, *beats(view)]
    if any(map(_is_verdict, [*on, *waiting])):
        return _verdict_first(on, waiting, beats(view))
    return [*on, *beats(view), *waiting]


def _verdict_first(on: list[Beat], waiting: list[Beat], answer: list[Beat]) -> list[Beat]:
    """Skip the count of a finale, and tell the verdict before the answer. What the pieces need is kept."""
    script = [*on, *waiting]
    at, verdict = next((at, beat) for at, beat in enumerate(script) if _is_verdict(beat))
    for_the_pieces = [beat for beat in script[:at] if beat.priority >= Priority.MOVE]
    on, waiting = _split(on, for_the_pieces)
    answer = [beat for beat in answer if beat.sentence != verdict.sentence]
    return [*on, verdict, *answer, *waiting, *script[at + 1 :]]


def _outlasting_a_change(view: View, script: list[Beat]) -> list[Beat]:
    """Return the secret instructions, and those of the last move unless the change corrects the game."""
    return [
        replace(beat, is_addressed=True, is_late=True)
        for beat in script
        if beat.priority is Priority.SECRET
        or (beat.priority is Priority.MOVE and not beat.is_late and not view.correction)
    ]


def _outlasting(event: Event, script: list[Beat]) -> list[Beat]:
    """Return the beats that outlast an event which does not change the game."""
    lowest = Priority.GAME if event in LEAVE_THE_SCREEN else Priority.SCREEN
    kept = [beat for beat in script if beat.priority >= lowest]
    return [replace(beat, is_addressed=True) for beat in kept] if event is Event.QUESTION else kept


def _split(before: list[Beat], kept: list[Beat]) -> tuple[list[Beat], list[Beat]]:
    """Split the kept beats into the one that is on, if that is among them, and those that wait."""
    goes_on = before and kept and kept[0].number == before[0].number
    return (kept[:1], kept[1:]) if goes_on else ([], kept)


def _is_verdict(beat: Beat) -> bool:
    return Secret.VERDICT in beat.reveals
