"""The errors that keep a standalone device from playing. It stays on their screen, and each press tells it again."""

from __future__ import annotations

from enum import Enum, auto

from companion.dialogue.state import State
from companion.frozen import frozen

from .first_start_steps import NeverDark


class Mistake(Enum):
    """The kind of mistake that a config file has."""

    UNREADABLE = auto()
    TOO_LONG = auto()
    NOT_TOML = auto()
    UNKNOWN_KEY = auto()
    WRONG_SECTION = auto()
    WRONG_VALUE = auto()
    PIN_USED_TWICE = auto()


class Stopped(NeverDark):
    """A screen that cannot be left."""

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
