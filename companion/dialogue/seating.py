"""Who plays, and in which order."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum

from companion.game import Fruit
from companion.game.pieces import HAND_SIZES
from companion.play.match import Level

from .cues import Event, Reason
from .matches import begin
from .menu import Menu
from .state import Screen, State


def _free(state: State) -> tuple[Fruit, ...]:
    return tuple(fruit for fruit in Fruit if fruit not in state.seats)


def _seat(state: State, fruit: str, level: Level | None = None) -> State:
    return replace(state, seats={**state.seats, Fruit(fruit): level}).home().cued(Event.SEATED)


class SetupItem(StrEnum):
    """What `setup` offers beside the free fruits."""

    START = "start"
    ROBOT = "robot"
    MENU = "menu"


class Setup(Screen):
    name = "setup"

    def options(self, state: State) -> tuple[str, ...]:
        free, has_human = _free(state), None in state.seats.values()
        applies = {
            SetupItem.START: has_human and len(state.seats) in HAND_SIZES,
            SetupItem.ROBOT: len(free) > (0 if has_human else 1),
            SetupItem.MENU: True,
        }
        return *free, *(option for option, offered in applies.items() if offered)

    def choose(self, state: State, option: str) -> State:
        match option:
            case SetupItem.START:
                return begin(state, state.seats)
            case SetupItem.ROBOT:
                return state.open(Robot())
            case SetupItem.MENU:
                return state.open(Menu())
        return _seat(state, option)

    def back(self, state: State) -> State:
        return replace(state, seats=dict(list(state.seats.items())[:-1])).home()

    def tap(self, state: State, uid: str) -> State:
        kind = state.kind(uid)
        if kind in _free(state):
            return _seat(state, kind)
        if kind in state.seats:
            return state.notify(Reason.ALREADY_SEATED, kind)
        return state.notify(Reason.FRUIT_CARD_NEEDED if kind else Reason.UNKNOWN_STICKER)


class Robot(Screen):
    name = "robot"

    def options(self, state: State) -> tuple[str, ...]:
        return "cancel", *Level

    def choose(self, state: State, option: str) -> State:
        only, *others = _free(state)
        return state.open(RobotFruit(Level(option))) if others else _seat(state, only, Level(option))


@dataclass(frozen=True)
class RobotFruit(Screen):
    name = "robot-fruit"
    level: Level

    def options(self, state: State) -> tuple[str, ...]:
        return "cancel", *_free(state)

    def choose(self, state: State, option: str) -> State:
        return _seat(state, option, self.level)

    def tap(self, state: State, uid: str) -> State:
        return self.choose(state, state.kind(uid)) if state.kind(uid) in _free(state) else super().tap(state, uid)


Seating = Setup | Robot | RobotFruit
