"""The errors that keep a standalone device from playing. It stays on their screen, and each press tells it again."""

from __future__ import annotations

from dataclasses import replace
from enum import Enum, auto

from companion.dialogue.screen import Screen
from companion.dialogue.state import State
from companion.dialogue.waiting import DARK_S, DIM_S
from companion.frozen import frozen


class Mistake(Enum):
    """The kind of mistake that a config file has."""

    UNREADABLE = auto()
    TOO_LONG = auto()
    NOT_TOML = auto()
    UNKNOWN_KEY = auto()
    WRONG_SECTION = auto()
    WRONG_VALUE = auto()
    PIN_USED_TWICE = auto()


class Stopped(Screen):
    """A screen that cannot be left. It dims but never goes dark, since the buttons may be what is wrong."""

    def due(self, state: State) -> float:
        return state.touched_at + DARK_S - 1

    def tick(self, state: State) -> State:
        return replace(state, touched_at=state.now - DIM_S)

    def back(self, state: State) -> State:
        return state

    def tap(self, state: State, uid: str) -> State:
        return state


@frozen
class WrongConfig(Stopped):
    """The screen that tells of a mistake in the config file."""

    name = "wrong-config"
    mistake: Mistake
    line: int | None = None
    key: str | None = None


class NewerFormat(Stopped):
    """The screen that says that the stored data comes from a newer release."""

    name = "newer-format"


ErrorScreen = WrongConfig | NewerFormat
