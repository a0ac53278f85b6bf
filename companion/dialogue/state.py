"""What the device knows, and what every screen has in common."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar

from companion.game import Fruit, Game
from companion.play.match import Level, Match

from .memory import Memory as Memory
from .view import Cue, Event, Notice, Reason

NOTICE_S = 2.0


@dataclass(frozen=True)
class Fittings:
    """How this device differs from others."""

    virtual: bool = False
    can_power_off: bool = False
    big_screen: str | None = None  # its address


@dataclass(frozen=True)
class Screen:
    """By default a question that the buttons answer and BACK drops."""

    yields_to_a_card: ClassVar[bool] = False

    @property
    def name(self) -> str:
        """`WhichCard` is "which-card"."""
        return "".join(f"-{letter.lower()}" if letter.isupper() else letter for letter in type(self).__name__)[1:]

    def options(self, state: State) -> tuple[str, ...]:
        return ()

    def subject(self, state: State) -> str | None:
        return None

    def counts(self, state: State) -> Mapping[str, int]:
        return {}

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


HOME = Screen()  # stands for setup, turn, tiebreak or winner until the end of the step


@dataclass(frozen=True)
class State:
    memory: Memory = field(default_factory=Memory)
    fittings: Fittings = field(default_factory=Fittings)
    seed: int = 0  # of the next match
    seats: Mapping[Fruit, Level | None] = field(default_factory=dict)  # taken so far on setup
    screen: Screen = HOME
    cursor: int = 0
    faults: frozenset[str] = frozenset()
    cue: Cue | None = None
    notice: Notice | None = None
    notice_until: float = math.inf
    now: float = 0.0
    touched_at: float = 0.0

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

    def open(self, screen: Screen, cursor: int = 0) -> State:
        return replace(self, screen=screen, cursor=cursor)

    def home(self) -> State:
        return self.open(HOME)

    def cued(self, event: Event) -> State:
        return replace(self.without_notice(), cue=Cue(self.cue.number + 1 if self.cue else 1, event))

    def notify(self, reason: Reason, subject: str | None = None) -> State:
        return replace(self.cued(Event.NOTICE), notice=Notice(reason, subject), notice_until=self.now + NOTICE_S)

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
