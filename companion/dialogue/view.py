"""What the display, the buzzer, the speaker and the web pages are told about the state."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import field, replace
from functools import reduce
from operator import or_
from typing import Any

from companion.frozen import frozen
from companion.game import Card, Fruit, Game, Phase
from companion.play.character import Mood, mood_after_move
from companion.play.match import Level, Match
from companion.words.names import Names

from .beats import Beat, Moment, Secret
from .cues import Correction, Cue, Event, Notice, Reason
from .flows.card_play import CardQuestion
from .flows.checks import CheckScreen, CheckSound
from .flows.children import ChildrenScreen
from .flows.corrections import CorrectionScreen
from .flows.first_start import FirstStartScreen
from .flows.head_start import HeadStartScreen
from .flows.leaving import LeavingScreen
from .flows.menu import MenuScreen
from .flows.missed_card import AskForgottenCard
from .flows.robot_turn import RobotsTurn
from .flows.seating import SeatingScreen, Setup
from .flows.set_up import Guide, MarketScreen, SetUpScreen
from .flows.startup_errors import ErrorScreen
from .flows.teaching import TeachingScreen
from .flows.turns import GameOver, HumanGameScreen, Tiebreak, Turn
from .instructions import Instruction
from .lock import Permission
from .newcomers import told_in_full
from .settings import Settings
from .state import CardInput, Fittings, Memory, StandaloneInfo
from .waiting import Light

__all__ = ["PARTS", "AnyScreen", "Cue", "Event", "Light", "Notice", "Reason", "View"]

PARTS = ("reader", "display", "storage")
WIRED = ("display", "reader")

StandaloneScreen = FirstStartScreen | CheckScreen | ErrorScreen
AnyScreen = (
    StandaloneScreen
    | SeatingScreen
    | HeadStartScreen
    | Guide
    | MarketScreen
    | HumanGameScreen
    | RobotsTurn
    | CardQuestion
    | CorrectionScreen
    | AskForgottenCard
    | LeavingScreen
    | TeachingScreen
    | ChildrenScreen
    | MenuScreen
)


@frozen
class View:
    """Everything that an output needs to show, play or say the current state. `shown` is the open screen."""

    shown: AnyScreen
    options: tuple[str, ...] = ()
    selected: str | None = None
    memory: Memory = field(default_factory=Memory)
    fittings: Fittings = field(default_factory=Fittings)
    seats: Mapping[Fruit, Level | None] = field(default_factory=dict)  # in playing order; a level marks a robot
    head_start: Mapping[Fruit, int] = field(default_factory=dict)
    children: Mapping[Fruit, str] = field(default_factory=dict)  # the id of each named player
    names: Names = field(default_factory=dict)
    faults: tuple[str, ...] = ()  # those of `PARTS` that are down
    locked: bool = False  # for the padlock's picture; what it forbids is in `permissions`
    permissions: frozenset[Permission] = frozenset(Permission)
    cue: Cue | None = None
    notice: Notice | None = None  # it lies over the screen
    nudge: bool = False  # so does this; the cue tells a nudge from a hint
    last_change: Event = Event.RESUMED  # the last change of the game: or STARTED, MOVED or UNDONE
    instructions: tuple[Instruction, ...] = ()  # what that asks of the pieces
    is_fresh: bool = False  # nothing but a nudge has come since that change
    correction: Correction | None = None  # if that change was one
    just_resumed: bool = False  # no human has moved since the start, or since the display was dark
    light: Light = Light.BRIGHT
    drift: int = 0  # counts up while the display is dim; each step shifts the picture by a pixel
    has_voice: bool = False  # the sentences are heard
    told: tuple[Beat, ...] = ()  # those that are over, which a slower voice may still say
    beats: tuple[Beat, ...] | None = None  # the one that is on, and those to come; None if no clock has said

    @property
    def screen(self) -> str:
        """The name of the open screen."""
        return self.shown.name

    @property
    def shows_turn(self) -> bool:
        """Whether the open screen is the turn of a human or a robot, with no question over it."""
        return isinstance(self.shown, Turn) or (isinstance(self.shown, RobotsTurn) and not self.shown.tiebreak)

    @property
    def settings(self) -> Settings:
        """The stored settings, but with the sound on while it is checked or is the only sign of life."""
        settings = self.memory.settings
        needs_sound = isinstance(self.shown, CheckSound | ErrorScreen) or "display" in self.missing_parts
        return replace(settings, sound=True) if needs_sound else settings

    @property
    def standalone(self) -> StandaloneInfo:
        """What a standalone device knows about itself. Only its screens may ask for it."""
        assert self.fittings.standalone, "only a screen of a standalone device may ask"
        return self.fittings.standalone

    @property
    def missing_parts(self) -> tuple[str, ...]:
        """The parts whose wires this cue asks an adult to check."""
        if not (self.fittings.standalone and self.cue and self.cue.event is Event.FAULT and self.cue.part in WIRED):
            return ()
        return tuple(part for part in WIRED if part in self.faults)

    @property
    def settings_in_use(self) -> Settings:
        """The settings by which the parts are driven now, with the value under the cursor and those of the config."""
        fixed = self.fittings.standalone.fixed if self.fittings.standalone else {}
        return self.settings.overridden({**self.shown.preview(self.selected), **fixed})

    @property
    def card_input(self) -> CardInput:
        """The way in which a player shows a card or a tile now."""
        return self.fittings.card_input(self.faults)

    def allows(self, permission: Permission) -> bool:
        """Return whether the lock lets this be done now."""
        return permission in self.permissions

    @property
    def match(self) -> Match | None:
        """The current match, if there is one."""
        return self.memory.match

    @property
    def game(self) -> Game | None:
        """The game of the current match, if there is one."""
        return self.match.game if self.match else None

    @property
    def running_match(self) -> Match:
        """The current match, for a screen that is only open while there is one."""
        assert self.match, "only a screen of a running game may ask"
        return self.match

    @property
    def mover(self) -> Fruit:
        """The player who must act now."""
        assert self.running_match.game.turn, "only a screen of an unfinished game may ask"
        return self.running_match.game.turn

    def is_told_in_full(self, player: Fruit) -> bool:
        """Return whether the donkey leaves nothing out on this player's turns."""
        return player in told_in_full(self.memory, self.seats, self.children)

    @property
    def talks_little(self) -> bool:
        """Whether the donkey leaves out what is known: on a turn to its player, and at other times to everybody."""
        match, event = self.match, self.cue.event if self.cue else None
        is_for_all = (
            (self.correction and self.is_fresh) or event is Event.STARTED or isinstance(self.shown, SetUpScreen)
        )
        if not match or match.game.phase is not Phase.PLAY or is_for_all:
            return not told_in_full(self.memory, self.seats, self.children)
        mover = match.last_entry.move.player if event is Event.MOVED else None
        return not self.is_told_in_full(mover or self.mover)

    @property
    def counts_hidden(self) -> bool:
        """Whether the setting `surprise` now keeps the basket's counts secret."""
        return self.memory.counts_hidden or (self.settings.surprise and Secret.COUNTS in self.secrets)

    @property
    def secrets(self) -> Secret:
        """What the beats to come will reveal."""
        return reduce(or_, (beat.reveals for beat in (self.beats or ())[1:]), Secret.NONE)

    @property
    def awaits_verdict(self) -> bool:
        """Whether the open screen would give away a result that has not been told yet."""
        return Secret.VERDICT in self.secrets and isinstance(self.shown, GameOver | Tiebreak | RobotsTurn)

    @property
    def beat(self) -> Beat | None:
        """The beat that is on, unless a menu or a question is open. Only the move before a tie-break lies over that."""
        just_changed = self.cue is not None and self.cue.event in (Event.MOVED, Event.UNDONE)
        is_over_a_count = self.awaits_verdict or (isinstance(self.shown, Tiebreak | RobotsTurn) and just_changed)
        has_room = self.shows_turn or is_over_a_count or isinstance(self.shown, GameOver | MarketScreen | Setup)
        return self.beats[0] if self.beats and has_room else None

    @property
    def picture(self) -> Instruction | Moment | None:
        """What the beat that is on shows in place of the screen's own picture."""
        return self.beat.picture if self.beat else None

    @property
    def suggested_cards(self) -> tuple[Card, ...]:
        """The kinds of card that the mover could play, on a journey with the most helpful first.

        While the counts are hidden it has all kinds, since a gap would give a count away.
        """
        return self.running_match.game.suggested_cards(every_kind=self.counts_hidden)

    @property
    def mood(self) -> Mood | None:
        """The donkey's mood about this cue, if it has one."""
        if not self.cue or not self.game or self.game.phase is not Phase.PLAY:
            return None
        if self.cue.event is Event.HINT or self.light is not Light.BRIGHT:
            return Mood.DOZING
        return (
            mood_after_move(self.running_match, self.counts_hidden)
            if self.cue.event is Event.MOVED and not self.correction
            else None
        )

    @property
    def volume(self) -> int:
        """The speaker's volume. While it is being chosen, it is the one under the cursor."""
        return self.settings_in_use.volume

    def summary(self) -> dict[str, Any]:
        """Return a line of `run --json`, without its sentences."""
        return {
            "screen": self.screen,
            "options": list(self.options),
            "selected": self.selected,
            "faults": list(self.faults),
            "game": self.game.summary() if self.game else None,
            "names": {fruit: name.written for fruit, name in self.names.items()},
            "notice": self.notice.reason if self.notice else None,
            "cue": self.cue.number if self.cue else 0,
        }
