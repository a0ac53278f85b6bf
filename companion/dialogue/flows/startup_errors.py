"""What keeps a device with no terminal from playing. It stays on this screen, and each press has it told again."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto

from companion.dialogue.state import State

from .first_start_steps import NeverDark


class Mistake(Enum):
    UNREADABLE = auto()
    TOO_LONG = auto()
    NOT_TOML = auto()
    UNKNOWN_KEY = auto()
    WRONG_SECTION = auto()
    WRONG_VALUE = auto()
    PIN_USED_TWICE = auto()


class Stopped(NeverDark):
    def back(self, state: State) -> State:
        return state

    def tap(self, state: State, uid: str) -> State:
        return state


@dataclass(frozen=True)
class WrongConfig(Stopped):
    name = "wrong-config"
    mistake: Mistake
    line: int | None = None
    key: str | None = None


class NewerFormat(Stopped):
    name = "newer-format"


ErrorScreen = WrongConfig | NewerFormat
