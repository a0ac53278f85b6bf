"""Who plays, and in which order."""

from __future__ import annotations

from dataclasses import replace
from enum import StrEnum

from companion.dialogue.cues import Event, Reason
from companion.dialogue.lock import Permission
from companion.dialogue.newcomers import needs_the_guide
from companion.dialogue.screen import Screen
from companion.dialogue.state import State
from companion.dialogue.state.children import Child
from companion.frozen import frozen
from companion.game import Fruit
from companion.game.pieces import HAND_SIZES
from companion.play.match import Level

from .corrections import ask_to_undo, can_undo
from .head_start import AskWhoStartsAhead
from .menu import Menu
from .new_game import begin
from .set_up import begin_guide, begin_journey


def _free(state: State) -> tuple[Fruit, ...]:
    return tuple(fruit for fruit in Fruit if fruit not in state.seats)


def _seat(state: State, fruit: str, level: Level | None = None) -> State:
    return replace(state, seats={**state.seats, Fruit(fruit): level}).home().announce(Event.SEATED)


def _fruit_for(state: State, child: Child) -> Fruit:
    """Return the free fruit that was just chosen with the arrows, else the child's last one, else nobody else's."""
    free = _free(state)
    if state.cue.event is Event.CURSOR and state.cursor < len(free):
        return free[state.cursor]
    usual = [other.fruit for other in state.memory.children.listed]
    return min(free, key=lambda fruit: (fruit != child.fruit, fruit in usual))


class SetupItem(StrEnum):
    """The options of `setup` other than the free fruits."""

    GUIDE = "guide"
    START = "start"
    JOURNEY = "journey"
    ROBOT = "robot"
    HEAD_START = "head-start"
    MENU = "menu"


class Setup(Screen):
    """The screen on which the players take their seats, in playing order."""

    name = "setup"

    def options(self, state: State) -> tuple[str, ...]:
        free, has_human = _free(state), None in state.seats.values()
        enough = has_human and len(state.seats) in HAND_SIZES
        applies = {
            SetupItem.GUIDE: enough,
            SetupItem.START: enough,
            SetupItem.JOURNEY: has_human and not any(state.seats.values()),
            SetupItem.ROBOT: len(free) > (0 if has_human else 1),
            SetupItem.HEAD_START: enough and state.allows(Permission.USE_WHOLE_MENU),
            SetupItem.MENU: True,
        }
        return *free, *(option for option, offered in applies.items() if offered)

    def default_option(self, state: State) -> str | None:
        """Go to the start once there are two players, so that two children who press OK do not seat four."""
        if SetupItem.START not in self.options(state):
            return None
        return SetupItem.GUIDE if needs_the_guide(state.memory, state.children_by_fruit) else SetupItem.START

    def choose(self, state: State, option: str) -> State:
        if option in _free(state):
            return _seat(state, option)
        match SetupItem(option):
            case SetupItem.GUIDE:
                return begin_guide(state)
            case SetupItem.START:
                return begin(state)
            case SetupItem.JOURNEY:
                return begin_journey(state)
            case SetupItem.ROBOT:
                return state.open(Robot())
            case SetupItem.HEAD_START:
                return state.open(AskWhoStartsAhead())
            case SetupItem.MENU:
                return state.open(Menu())

    def back(self, state: State) -> State:
        if not state.seats:
            return ask_to_undo(state) if can_undo(state) else state
        seats = dict(list(state.seats.items())[:-1])
        head_start = {fruit: count for fruit, count in state.head_start.items() if fruit in seats}
        children = {fruit: child for fruit, child in state.seated_children.items() if fruit in seats}
        return replace(state, seats=seats, head_start=head_start, seated_children=children).home()

    def tap(self, state: State, uid: str) -> State:
        kind = state.kind_of(uid)
        if kind in _free(state):
            return _seat(state, kind)
        if kind in state.seats:
            return state.notify(Reason.ALREADY_SEATED, kind)
        return state.notify(Reason.FRUIT_CARD_NEEDED if kind else Reason.UNKNOWN_STICKER)

    def tap_own_card(self, state: State, child: Child) -> State:
        if child.id in state.seated_children.values():
            return super().tap_own_card(state, child)
        if not _free(state):
            return state.notify(Reason.NO_FREE_SEAT, child=child.name)
        fruit = _fruit_for(state, child)
        if child.head_start:
            state = replace(state, head_start={**state.head_start, fruit: child.head_start})
        return _seat(replace(state, seated_children={**state.seated_children, fruit: child.id}), fruit)


class Robot(Screen):
    """The screen that asks which robot joins the game."""

    name = "robot"

    def options(self, state: State) -> tuple[str, ...]:
        return "cancel", *Level

    def default_option(self, state: State) -> str:
        return Level.GENTLE

    def choose(self, state: State, option: str) -> State:
        only, *others = _free(state)
        return state.open(RobotFruit(Level(option))) if others else _seat(state, only, Level(option))


@frozen
class RobotFruit(Screen):
    """The screen that asks which fruit the robot plays."""

    name = "robot-fruit"
    level: Level

    def options(self, state: State) -> tuple[str, ...]:
        return "cancel", *_free(state)

    def default_option(self, state: State) -> str:
        return _free(state)[0]

    def choose(self, state: State, option: str) -> State:
        return _seat(state, option, self.level)

    def tap(self, state: State, uid: str) -> State:
        return self.choose(state, state.kind_of(uid)) if state.kind_of(uid) in _free(state) else super().tap(state, uid)


SeatingScreen = Setup | Robot | RobotFruit
