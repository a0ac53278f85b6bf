"""The state of the dialogue, and the small changes that the screens make to it."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import field, replace
from typing import TYPE_CHECKING, Any

from companion.dialogue import lock
from companion.dialogue.cues import Correction, Cue, Event, Notice, Reason
from companion.dialogue.instructions import Instruction, seconds_to_carry_out
from companion.dialogue.settings import FirstStartStep
from companion.dialogue.table_check import after_a_correction
from companion.frozen import frozen
from companion.game import Fruit, Game
from companion.play.match import Level, Match

from .children import Child
from .fittings import Fittings, StandaloneInfo
from .memory import Memory

if TYPE_CHECKING:
    from companion.dialogue.view import AnyScreen


NOTICE_S = 2.0


@frozen
class PendingInstructions:
    """What the last change of the game asks of the pieces."""

    last_change: Event = Event.RESUMED  # or STARTED, MOVED or UNDONE
    instructions: tuple[Instruction, ...] = ()
    correction: Correction | None = None
    cue: int = 0  # under which it was told
    is_fresh: bool = True  # nothing but a nudge has come since
    told_at: float = 0.0  # when the telling ends


@frozen
class State:
    """Everything that the dialogue knows at one moment. Each method returns a changed copy."""

    memory: Memory = field(default_factory=Memory)
    fittings: Fittings = field(default_factory=Fittings)
    seed: int = 0  # of the next match
    seats: Mapping[Fruit, Level | None] = field(default_factory=dict)  # taken so far on setup
    head_start: Mapping[Fruit, int] = field(default_factory=dict)  # given so far on setup
    seated_children: Mapping[Fruit, str] = field(default_factory=dict)  # the ids of those with an own card, on setup
    follows_a_game: bool = False  # `again` began this match, so BACK on its first step returns to the last one
    opened: AnyScreen | None = None  # None, within a step, stands for the home screen
    cursor: int = 0
    faults: frozenset[str] = frozenset()
    stuck_buttons: frozenset[str] = frozenset()
    warnings: tuple[Reason, ...] = ()  # that an adult is still to be given
    opened_by_adult: bool = False  # the lock is open until the menu is left
    cue: Cue = field(default_factory=lambda: Cue(0, Event.RESUMED))
    pending: PendingInstructions = field(default_factory=PendingInstructions)
    missed: Memory | None = None  # as it was, while the last moves are held back for a forgotten card
    shown_in_tie: frozenset[str] = frozenset()  # the stickers that the player who counts has tapped
    just_resumed: bool = True  # no human has moved since the start, or since the display was dark
    notice: Notice | None = None
    overlay_until: float = -math.inf  # while a notice or a nudge lies over the screen
    nudges: int = 0  # since something happened
    quiet_at: float = 0.0  # when the speech ends; nudges do not count
    asked_at: float = math.inf  # when the question ends, if that is known
    now: float = 0.0
    touched_at: float = 0.0

    @property
    def shown(self) -> AnyScreen:
        """The screen that is open."""
        assert self.opened, "each step ends on a screen"
        return self.opened

    @property
    def match(self) -> Match:
        """The current match. Only a screen of a running game may ask for it."""
        assert self.memory.match, "only a screen of a running game may ask"
        return self.memory.match

    @property
    def game(self) -> Game:
        """The game of the current match."""
        return self.match.game

    @property
    def mover(self) -> Fruit:
        """The player who must act now."""
        assert self.game.turn, "only a screen of an unfinished game may ask"
        return self.game.turn

    @property
    def memory_to_store(self) -> Memory:
        """The memory with any moves that are held back for a forgotten card, so that a power cut loses none."""
        return self.missed or self.memory

    @property
    def children_by_fruit(self) -> Mapping[Fruit, str]:
        """The id of each player who sat down with an own card, in the current match or else on `setup`."""
        seated = self.memory.match.children if self.memory.match else self.seated_children
        return {fruit: child for fruit, child in seated.items() if child in self.memory.children.by_id}

    def child_with(self, fruit: Fruit) -> Child | None:
        """Return the named child who plays this fruit, if there is one."""
        return self.memory.children.by_id.get(self.children_by_fruit.get(fruit, ""))

    def allows(self, permission: lock.Permission) -> bool:
        """Return whether the lock lets this be done now."""
        return permission in lock.permissions(self)

    @property
    def standalone(self) -> StandaloneInfo:
        """What a standalone device knows about itself. Only its screens may ask for it."""
        assert self.fittings.standalone, "only a screen of a standalone device may ask"
        return self.fittings.standalone

    @property
    def first_start_step(self) -> FirstStartStep | None:
        """The step that the first start has reached, or None on a device that has no first start."""
        return self.memory.settings.first_start if self.fittings.standalone else None

    @property
    def done_at(self) -> float:
        """The time by which the pending instructions can have been carried out."""
        if self.fittings.moves_pieces:
            return self.pending.told_at
        return self.pending.told_at + seconds_to_carry_out(self.pending.instructions)

    def kind_of(self, uid: str) -> str:
        """Return the kind of card or tile that this sticker is on, or "" if it is unknown."""
        return self.memory.stickers.get(uid, "")

    def open(self, screen: AnyScreen, on: str | None = None) -> State:
        """Open a screen, with the cursor on the option `on` or else on the screen's default."""
        on = on or screen.default_option(self)
        return replace(self, opened=screen, cursor=screen.options(self).index(on) if on else 0)

    def home(self) -> State:
        """Close the open screen, so that the step ends on the home screen: `setup`, `turn`, `tiebreak` or `winner`."""
        return replace(self, opened=None, cursor=0)

    def announce(self, event: Event, notice: Notice | None = None, part: str | None = None) -> State:
        """Give the outputs a new cue, which ends any notice or nudge."""
        cue = Cue(self.cue.number + 1, event, notice, part)
        pending = self.pending if event in (Event.NUDGE, Event.HINT) else replace(self.pending, is_fresh=False)
        return replace(self, cue=cue, pending=pending, notice=None, overlay_until=-math.inf, quiet_at=self.now)

    def add_to_cue(self, **details: Any) -> State:
        """Set these fields of the cue that has just been announced."""
        return replace(self, cue=replace(self.cue, **details))

    def announce_change(
        self, event: Event, instructions: tuple[Instruction, ...] = (), correction: Correction | None = None
    ) -> State:
        """Close any menu and announce a change to the game."""
        state = self.home().announce(event)
        pending = PendingInstructions(event, instructions, correction, state.cue.number, told_at=self.now)
        return replace(state, pending=pending, nudges=0, shown_in_tie=frozenset())

    def announce_correction(
        self, correction: Correction, taken_back: Sequence[Game] = (), made: Sequence[Game] = ()
    ) -> State:
        """Close any menu and say how the table should be, now that these moves are taken back and those are made."""
        earlier = self.pending.instructions if self.pending.correction else ()
        instructions = after_a_correction(self.match, taken_back, made, earlier, self.memory.counts_hidden)
        return self.announce_change(
            Event.UNDONE if correction is Correction.UNDO else Event.MOVED, instructions, correction
        )

    def notify(self, reason: Reason, piece: str | None = None, **details: Any) -> State:
        """Lay a notice over the screen for a moment. `details` are more fields of the `Notice`."""
        notice = Notice(reason, piece, **details)
        return replace(self.announce(Event.NOTICE, notice), notice=notice, overlay_until=self.now + NOTICE_S)

    def remember(self, **changes: Any) -> State:
        """Change these fields of the memory."""
        return replace(self, memory=replace(self.memory, **changes))

    def adjust(self, setting: str, value: str) -> State:
        """Change one setting, by its stored name and value."""
        return self.remember(settings=self.memory.settings.changed(setting, value))

    def teach(self, uid: str, kind: str) -> State:
        """Remember which kind of card or tile a sticker is on."""
        return self.remember(stickers={**self.memory.stickers, uid: kind})

    def remember_child(self, child: Child) -> State:
        """Add a child to the memory, or change a known one."""
        return self.remember(children=self.memory.children.with_child(child))

    def forget(self, uid: str) -> State:
        """Make a sticker unknown again."""
        return self.remember(stickers={known: kind for known, kind in self.memory.stickers.items() if known != uid})
