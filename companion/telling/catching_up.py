"""Keeps the table right when the children play faster than the donkey can tell."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import takewhile

from companion.dialogue.beats import Beat, Moment, Priority
from companion.dialogue.instructions import FOR_FRUIT, Action, Instruction, move_fruit
from companion.dialogue.view import View
from companion.game import Fruit

from .instructions import is_surprise, say
from .journey import teller
from .pacing import paced

FOR_THE_BRIDGE = (Action.FLIP, Action.LAY, Action.TO_MARKET, Action.CHECK_BRIDGE)
FOR_A_FRUIT = (*FOR_FRUIT, Action.HEAD_START, Action.ADD_TO_TRAY, Action.CHECK_BASKET, Action.CHECK_TRAY)


def catch_up(view: View, on: list[Beat], dropped: list[Beat], waiting: list[Beat]) -> list[Beat]:
    """Return a script that first says how the pieces of the dropped instructions should lie now.

    That takes the place of all waiting instructions for those pieces. `on` has the beat that is on, if it goes on.
    """
    if is_surprise(view):
        for fruit in Fruit:
            waiting = _joined(view, waiting, fruit)
    owed = _checks(view, *(beat.instruction for beat in dropped))
    if view.correction:  # it says some of that itself
        owed = [check for check in owed if check not in _checks(view, *view.instructions)]
    if not owed or view.fittings.moves_pieces:
        return [*on, *waiting]

    def is_outdated(instruction: Instruction | Moment | None) -> bool:
        return any(check in owed for check in _checks(view, instruction))

    waiting = [beat for beat in waiting if not is_outdated(beat.instruction)]
    waiting = [replace(beat, picture=None) if is_outdated(beat.picture) else beat for beat in waiting]
    waiting = [beat for beat in waiting if beat.sentence or beat.sound or beat.picture]
    same_picture = list(takewhile(lambda beat: on and beat.picture and beat.picture is on[0].picture, waiting))
    checks = [replace(beat, addressee=None) for check in owed for beat in say(view, check)]
    return [*on, *same_picture, *paced(checks, view.settings.language), *waiting[len(same_picture) :]]


def without_pictures(script: list[Beat], of: Iterable[Beat]) -> list[Beat]:
    """Return the script without the pictures of the instructions that these beats show."""
    pictures = [beat.picture for beat in of if isinstance(beat.picture, Instruction)]
    return [replace(beat, picture=None) if any(beat.picture is each for each in pictures) else beat for beat in script]


def _checks(view: View, *instructions: Instruction | Moment | None) -> list[Instruction]:
    """Return how the pieces that these instructions move should lie now. A secret count is left out."""
    checks = []
    for each in instructions:
        if isinstance(each, Instruction) and each.action in FOR_THE_BRIDGE:
            checks.append(Instruction(Action.CHECK_BRIDGE))
        elif isinstance(each, Instruction) and each.action in FOR_A_FRUIT and each.fruit and not is_surprise(view):
            checks += teller(view).check(each.fruit)
    return list(dict.fromkeys(checks))


def _joined(view: View, script: list[Beat], fruit: Fruit) -> list[Beat]:
    """Join the secret instructions for this fruit into one, in the place of the first."""
    moves = [beat for beat in script if _secret_pieces(beat, fruit)]
    if len(moves) < 2:
        return script
    pieces, at = sum(_secret_pieces(beat, fruit) for beat in moves), script.index(moves[0])
    joined = say(replace(view, correction=None), move_fruit(fruit, pieces)) if pieces else []
    others = without_pictures([beat for beat in script if beat not in moves], of=moves)
    return [*others[:at], *paced(joined, view.settings.language), *others[at:]]


def _secret_pieces(beat: Beat, fruit: Fruit) -> int:
    """Return how many of this fruit a secret instruction puts into the basket. Taking them out counts as negative."""
    instruction = beat.instruction
    if beat.priority is not Priority.SECRET or not instruction or instruction.fruit != fruit:
        return 0
    return instruction.count if instruction.action is Action.LOAD else -instruction.count
