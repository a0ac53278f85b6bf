"""What the device knows, and what every screen has in common."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, ClassVar

from companion.game import Fruit, Game
from companion.memory.adjustments import FirstStartStep
from companion.memory.memory import Memory as Memory
from companion.play.match import Level, Match

from .cues import Cue, Event, Notice, Reason
from .orders import Order, doing_s

if TYPE_CHECKING:
    from .flows.startup_errors import ErrorScreen
    from .view import AnyScreen

NOTICE_S = 2.0


@dataclass(frozen=True)
class StandaloneInfo:
    """What a device with no terminal knows of itself, so as to lead whoever built it."""

    wires: Mapping[str, Mapping[str, int]] = field(default_factory=dict)  # by part, from each label to its header pin
    fixed: Mapping[str, str] = field(default_factory=dict)  # the adjustments that the config sets
    trouble: ErrorScreen | None = None


@dataclass(frozen=True)
class Capabilities:
    """How this device differs from others."""

    virtual: bool = False
    can_power_off: bool = False
    big_screen: str | None = None  # its address
    standalone: StandaloneInfo | None = None


@dataclass(frozen=True)
class Screen(ABC):
    """By default a question that the buttons answer and BACK drops."""

    yields_to_a_card: ClassVar[bool] = False
    nudges: ClassVar[bool] = True  # somebody is waited for

    @property
    @abstractmethod
    def name(self) -> str:
        """As programs know it. Once released it stays."""

    def options(self, state: State) -> tuple[str, ...]:
        return ()

    def starts_on(self, state: State) -> str | None:
        """Where the cursor begins, if not on the first option."""
        return None

    def due(self, state: State) -> float:
        """When it wants `tick`."""
        return math.inf

    def tick(self, state: State) -> State:
        return state

    def choose(self, state: State, option: str) -> State:
        """OK on an option. "cancel" never comes here: it is BACK."""
        return state

    def move_cursor(self, state: State, by: int) -> State:
        return replace(state, cursor=(state.cursor + by) % len(self.options(state)))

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
class PendingOrders:
    """What the last change of the game asks of the pieces. It stays up until the next, and is never brought back."""

    last_change: Event = Event.RESUMED  # or STARTED, MOVED or UNDONE
    orders: tuple[Order, ...] = ()
    corrected: bool = False  # a tapped tile has replaced the one that was chosen
    cue: int = 0  # under which it was told
    since: float = 0.0
    told_at: float = 0.0  # when the telling ends


@dataclass(frozen=True)
class State:
    memory: Memory = field(default_factory=Memory)
    capabilities: Capabilities = field(default_factory=Capabilities)
    seed: int = 0  # of the next match
    seats: Mapping[Fruit, Level | None] = field(default_factory=dict)  # taken so far on setup
    head_start: Mapping[Fruit, int] = field(default_factory=dict)  # given so far on setup
    opened: AnyScreen | None = None  # until the end of a step, none stands for setup, turn, tiebreak or winner
    cursor: int = 0
    faults: frozenset[str] = frozenset()
    adult: bool = False  # the lock is lifted until the game is gone back to
    cue: Cue = field(default_factory=lambda: Cue(0, Event.RESUMED))
    pending: PendingOrders = field(default_factory=PendingOrders)
    notice: Notice | None = None
    overlay_until: float = -math.inf  # while a notice or a nudge lies over the screen
    nudges: int = 0  # since something happened
    quiet_at: float = 0.0  # when what is said ends, nudges aside
    now: float = 0.0
    touched_at: float = 0.0

    @property
    def shown(self) -> AnyScreen:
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

    @property
    def locked(self) -> bool:
        return self.memory.settings.lock and "reader" not in self.faults and not self.adult

    @property
    def standalone(self) -> StandaloneInfo:
        assert self.capabilities.standalone, "only a screen of a standalone device may ask"
        return self.capabilities.standalone

    @property
    def stage(self) -> FirstStartStep | None:
        """Of the first start, on a device that has one."""
        return FirstStartStep(self.memory.settings.adjustments.first_start) if self.capabilities.standalone else None

    @property
    def done_at(self) -> float:
        """When the pieces can have been moved. On the virtual table they move by themselves."""
        return self.pending.told_at + (0 if self.capabilities.virtual else doing_s(self.pending.orders))

    def kind(self, uid: str) -> str:
        """Empty for an unknown sticker."""
        return self.memory.stickers.get(uid, "")

    def open(self, screen: AnyScreen, on: str | None = None) -> State:
        on = on or screen.starts_on(self)
        return replace(self, opened=screen, cursor=screen.options(self).index(on) if on else 0)

    def home(self) -> State:
        return replace(self, opened=None, cursor=0)

    def announce(self, event: Event, notice: Notice | None = None, part: str | None = None) -> State:
        cue = Cue(self.cue.number + 1, event, notice, part)
        return replace(self, cue=cue, notice=None, overlay_until=-math.inf, quiet_at=self.now)

    def announce_change(self, event: Event, orders: tuple[Order, ...] = (), corrected: bool = False) -> State:
        """The game has changed, and is gone back to."""
        state = self.home().announce(event)
        pending = PendingOrders(event, orders, corrected, state.cue.number, since=self.now, told_at=self.now)
        return replace(state, pending=pending, nudges=0)

    def notify(self, reason: Reason, piece: str | None = None) -> State:
        notice = Notice(reason, piece)
        return replace(self.announce(Event.NOTICE, notice), notice=notice, overlay_until=self.now + NOTICE_S)

    def remember(self, **changes: Any) -> State:
        return replace(self, memory=replace(self.memory, **changes))

    def adjust(self, setting: str, value: str) -> State:
        return self.remember(settings=self.memory.settings.changed(setting, value))

    def teach(self, uid: str, kind: str) -> State:
        return self.remember(stickers={**self.memory.stickers, uid: kind})

    def forget(self, uid: str) -> State:
        return self.remember(stickers={known: kind for known, kind in self.memory.stickers.items() if known != uid})


@dataclass(frozen=True)
class Confirmation(Screen):
    def options(self, state: State) -> tuple[str, ...]:
        return "cancel", "confirm"


Fittings = Capabilities  # the released name
