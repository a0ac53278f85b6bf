"""What the device knows, and what every screen has in common."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, ClassVar

from companion.game import Fruit, Game
from companion.play.match import Level, Match

from .cues import Cue, Event, Notice, Reason
from .memory import Memory as Memory

if TYPE_CHECKING:
    from .view import Shown

NOTICE_S = 2.0


@dataclass(frozen=True)
class Fittings:
    """How this device differs from others."""

    virtual: bool = False
    can_power_off: bool = False
    big_screen: str | None = None  # its address


@dataclass(frozen=True)
class Screen(ABC):
    """By default a question that the buttons answer and BACK drops."""

    yields_to_a_card: ClassVar[bool] = False

    @property
    @abstractmethod
    def name(self) -> str:
        """As programs know it. Once released it stays."""

    def options(self, state: State) -> tuple[str, ...]:
        return ()

    def due(self) -> float:
        """When it wants `tick`."""
        return math.inf

    def tick(self, state: State) -> State:
        return state

    def choose(self, state: State, option: str) -> State:
        """OK on an option. "cancel" never comes here: it is BACK."""
        return state

    def press(self, state: State, button: str) -> State:
        """LEFT, RIGHT or OK on a screen without options."""
        return self.back(state)

    def back(self, state: State) -> State:
        return state.home()

    def tap(self, state: State, uid: str) -> State:
        return state.notify(Reason.ANSWER_FIRST)


class Plain(Screen):
    """A screen that needs no drawing of its own: its prompt's icons are its picture."""


@dataclass(frozen=True)
class State:
    memory: Memory = field(default_factory=Memory)
    fittings: Fittings = field(default_factory=Fittings)
    seed: int = 0  # of the next match
    seats: Mapping[Fruit, Level | None] = field(default_factory=dict)  # taken so far on setup
    opened: Shown | None = None  # until the end of a step, none stands for setup, turn, tiebreak or winner
    cursor: int = 0
    faults: frozenset[str] = frozenset()
    cue: Cue | None = None
    notice: Notice | None = None
    notice_until: float = math.inf
    now: float = 0.0
    touched_at: float = 0.0

    @property
    def screen(self) -> Shown:
        assert self.opened, "each step ends on a screen"
        return self.opened

    @property
    def match(self) -> Match:
        assert self.memory.match, "only a screen of a running game may ask"
        return self.memory.match

    @property
    def game(self) -> Game:
        return self.match.game

    @property
    def mover(self) -> Fruit:
        assert self.game.turn, "only a screen of an unfinished game may ask"
        return self.game.turn

    def kind(self, uid: str) -> str:
        """Empty for an unknown sticker."""
        return self.memory.stickers.get(uid, "")

    def open(self, screen: Shown, cursor: int = 0) -> State:
        return replace(self, opened=screen, cursor=cursor)

    def home(self) -> State:
        return replace(self, opened=None, cursor=0)

    def cued(self, event: Event, notice: Notice | None = None, part: str | None = None) -> State:
        number = self.cue.number + 1 if self.cue else 1
        return replace(self.without_notice(), cue=Cue(number, event, notice, part))

    def notify(self, reason: Reason, piece: str | None = None) -> State:
        notice = Notice(reason, piece)
        return replace(self.cued(Event.NOTICE, notice), notice=notice, notice_until=self.now + NOTICE_S)

    def without_notice(self) -> State:
        return replace(self, notice=None, notice_until=math.inf) if self.notice else self

    def remember(self, **changes: Any) -> State:
        return replace(self, memory=replace(self.memory, **changes))

    def teach(self, uid: str, kind: str) -> State:
        return self.remember(stickers={**self.memory.stickers, uid: kind})

    def forget(self, uid: str) -> State:
        return self.remember(stickers={known: kind for known, kind in self.memory.stickers.items() if known != uid})


@dataclass(frozen=True)
class Confirmation(Screen):
    def options(self, state: State) -> tuple[str, ...]:
        return "cancel", "confirm"
