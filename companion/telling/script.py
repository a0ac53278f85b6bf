"""The one rule for what a new event cuts off, and for what makes up for it. No beat is ever begun twice."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from itertools import count, takewhile

from companion.dialogue.beats import Beat, Priority, Secret
from companion.dialogue.cues import Event
from companion.dialogue.instructions import FOR_FRUIT, Action, Instruction, move_fruit
from companion.dialogue.view import View
from companion.game import Fruit, Phase

from .beats import beats
from .instructions import is_surprise, say
from .journey import teller
from .pacing import paced

CHANGES = (Event.MOVED, Event.UNDONE)
LEAVE_THE_SCREEN = (Event.OPENED, Event.QUESTION, Event.DROPPED, Event.ACCEPTED, Event.SEATED)
ANSWERS = (Event.CURSOR, Event.OPENED, Event.DROPPED)  # to a press; they do not wait for the remaining instructions
ANSWERS_AT_THE_END = (*ANSWERS, Event.REPEATED, Event.QUESTION, Event.ACCEPTED)
FOR_THE_BRIDGE = (Action.FLIP, Action.LAY, Action.TO_MARKET, Action.CHECK_BRIDGE)
FOR_A_FRUIT = (*FOR_FRUIT, Action.ADD_TO_TRAY, Action.CHECK_BASKET, Action.CHECK_TRAY)
BRIDGE = "bridge"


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
        is_another_game = event in (Event.STARTED, Event.RESUMED) or view.memory.number != self._game_number
        self._game_number, before = view.memory.number, self.to_come
        if is_another_game:
            self.told = []
            self.to_come = [_only_said(beat) for beat in before if Secret.VERDICT in beat.reveals]
        else:
            self.told, self.to_come = _outlasting(self.told, view, event), _outlasting(before, view, event)
        kept, new = self.to_come, beats(view)
        if before and event not in CHANGES:  # its picture has been covered, and would look new
            kept = [_without_picture(beat, [before[0].picture]) for beat in kept]
        on = [beat for beat in kept[:1] if beat.number == before[0].number]
        has_ended = view.game is not None and view.game.phase is not Phase.PLAY
        if event in (ANSWERS_AT_THE_END if has_ended else ANSWERS):
            script = _answer_first(on, kept[len(on) :], new)
        elif event in CHANGES and not is_another_game:
            still_there = {beat.number for beat in kept}
            dropped = [beat for beat in before if beat.number not in still_there]
            script = [*on, *_catch_up(view, on, dropped, [*kept[len(on) :], *new])]
        else:
            script = [*kept, *new]
        self.to_come = [beat if beat.number else replace(beat, number=next(self._numbers)) for beat in script]


def _outlasting(script: list[Beat], view: View, event: Event) -> list[Beat]:
    if event not in CHANGES:
        lowest = Priority.GAME if event in LEAVE_THE_SCREEN else Priority.SCREEN
        kept = [beat for beat in script if beat.priority >= lowest]
        return [replace(beat, is_addressed=True) for beat in kept] if event is Event.QUESTION else kept
    return [
        replace(beat, is_addressed=True, is_late=True)
        for beat in script
        if beat.priority is Priority.SECRET
        or (beat.priority is Priority.MOVE and not beat.is_late and not view.correction)
    ]


def _answer_first(on: list[Beat], kept: list[Beat], answer: list[Beat]) -> list[Beat]:
    """Put the answer to a press before the kept beats. In a finale the verdict comes before that, without the count."""
    script = [*on, *kept]
    verdict = next((beat for beat in script if Secret.VERDICT in beat.reveals), None)
    if not verdict:
        return [*on, *answer, *kept]
    at = script.index(verdict)
    for_the_pieces = [beat for beat in script[:at] if beat.priority >= Priority.MOVE]
    on = [beat for beat in on if beat in for_the_pieces]
    answer = [beat for beat in answer if beat.sentence != verdict.sentence]
    return [*on, verdict, *answer, *for_the_pieces[len(on) :], *script[at + 1 :]]


def _catch_up(view: View, on: list[Beat], dropped: list[Beat], script: list[Beat]) -> list[Beat]:
    """Say first how the pieces of the dropped instructions should lie now, in place of all others for those pieces."""
    if is_surprise(view):
        script = _joined(view, script)
    owed = _subjects(view, (beat.instruction for beat in dropped))
    if view.correction:  # it says some of that itself
        owed = [each for each in owed if each not in _subjects(view, view.instructions)]
    if not owed or view.fittings.moves_pieces:
        return script
    outdated = [beat.picture for beat in script if set(_subjects(view, [beat.picture])) & set(owed)]
    script = [
        _without_picture(beat, outdated) for beat in script if not set(_subjects(view, [beat.instruction])) & set(owed)
    ]
    checks = [
        check
        for each in owed
        for check in (teller(view).check(each) if isinstance(each, Fruit) else [Instruction(Action.CHECK_BRIDGE)])
    ]
    told = paced(
        [replace(beat, addressee=None) for check in checks for beat in say(view, check)], view.settings.language
    )
    same_picture = list(takewhile(lambda beat: on and beat.picture and beat.picture is on[0].picture, script))
    return [
        *same_picture,
        *told,
        *(beat for beat in script[len(same_picture) :] if beat.sentence or beat.sound or beat.picture),
    ]


def _subjects(view: View, instructions: Iterable[object]) -> list[Fruit | str]:
    """Return what these instructions move, if the donkey could say how that should be: the bridge, or a fruit."""
    subjects: list[Fruit | str] = []
    for each in instructions:
        if isinstance(each, Instruction) and each.action in FOR_THE_BRIDGE:
            subjects.append(BRIDGE)
        elif isinstance(each, Instruction) and each.action in FOR_A_FRUIT and each.fruit and not is_surprise(view):
            subjects.append(each.fruit)
    return list(dict.fromkeys(subjects))


def _joined(view: View, script: list[Beat]) -> list[Beat]:
    """Join the secret instructions for each fruit into one, in the place of the first."""
    secret = {at: beat.instruction for at, beat in enumerate(script) if beat.priority is Priority.SECRET}
    joined = dict(enumerate(script))
    for fruit in Fruit:
        moves = {at: each for at, each in secret.items() if each and each.fruit == fruit}
        if len(moves) > 1:
            pieces = sum(each.count if each.action is Action.LOAD else -each.count for each in moves.values())
            joined = {
                at: _without_picture(beat, [script[at].picture for at in moves])
                for at, beat in joined.items()
                if at not in moves
            }
            if pieces:
                told = say(replace(view, correction=None), move_fruit(fruit, pieces))
                (joined[min(moves)],) = paced(told, view.settings.language)
    return [beat for _, beat in sorted(joined.items())]


def _without_picture(beat: Beat, pictures: Iterable[object]) -> Beat:
    is_one = isinstance(beat.picture, Instruction) and any(beat.picture is each for each in pictures)
    return replace(beat, picture=None) if is_one else beat


def _only_said(beat: Beat) -> Beat:
    return replace(beat, picture=None, reveals=Secret.NONE)
