"""All that the display, the buzzer and the web pages are told."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from companion.game import Card, Fruit, Game, Phase
from companion.memory.adjustments import ADJUSTMENTS, Adjustments
from companion.memory.memory import Memory
from companion.memory.settings import Settings
from companion.play.character import Mood, mood_after_move
from companion.play.match import Level, Match

from .cues import Cue, Event, Notice, Reason
from .flows.card_play import CardQuestion
from .flows.checks import Adjusting, CheckScreen, CheckSound
from .flows.corrections import CorrectionScreen
from .flows.first_start import FirstStartScreen
from .flows.guide import Guide
from .flows.head_start import HeadStartScreen
from .flows.menu import MenuScreen
from .flows.robot_turn import RobotsTurn
from .flows.seating import SeatingScreen
from .flows.startup_errors import ErrorScreen
from .flows.teaching import TeachingScreen
from .flows.turns import HumanGameScreen
from .orders import Order
from .state import Capabilities, StandaloneInfo
from .waiting import Light

__all__ = ["PARTS", "AnyScreen", "Cue", "Event", "Light", "Notice", "Reason", "View"]

PARTS = ("reader", "display", "storage")
WIRED = ("display", "reader")

Standalone = FirstStartScreen | CheckScreen | ErrorScreen
AnyScreen = (
    Standalone
    | SeatingScreen
    | HeadStartScreen
    | Guide
    | HumanGameScreen
    | RobotsTurn
    | CardQuestion
    | CorrectionScreen
    | TeachingScreen
    | MenuScreen
)


@dataclass(frozen=True)
class View:
    shown: AnyScreen
    options: tuple[str, ...] = ()
    selected: str | None = None
    memory: Memory = field(default_factory=Memory)
    capabilities: Capabilities = field(default_factory=Capabilities)
    seats: Mapping[Fruit, Level | None] = field(default_factory=dict)  # in playing order; a level marks a robot
    head_start: Mapping[Fruit, int] = field(default_factory=dict)
    faults: tuple[str, ...] = ()  # those of `PARTS` that are down
    locked: bool = False
    cue: Cue | None = None
    notice: Notice | None = None  # it lies over the screen
    nudge: bool = False  # so does this; the cue tells a nudge from a hint
    last_change: Event = Event.RESUMED  # the last change of the game: or STARTED, MOVED or UNDONE
    orders: tuple[Order, ...] = ()  # what that asks of the pieces
    corrected: bool = False  # the move's tile was put right
    moving_pieces: bool = False  # the orders cannot have been carried out yet
    beat: int = 0  # counts up after an undo, to show its orders one at a time
    light: Light = Light.BRIGHT
    drift: int = 0  # counts up while the display is dim; each step shifts the picture by a pixel

    @property
    def screen(self) -> str:
        return self.shown.name

    @property
    def settings(self) -> Settings:
        """With the sound on where it is being checked, or is the only sign of life."""
        settings = self.memory.settings
        needs_sound = isinstance(self.shown, CheckSound | ErrorScreen) or "display" in self.missing
        return replace(settings, sound=True) if needs_sound else settings

    @property
    def standalone(self) -> StandaloneInfo:
        assert self.capabilities.standalone, "only a screen of a standalone device may ask"
        return self.capabilities.standalone

    @property
    def missing(self) -> tuple[str, ...]:
        """The parts whose wires the cue asks an adult to check."""
        if not (self.capabilities.standalone and self.cue and self.cue.event is Event.FAULT and self.cue.part in WIRED):
            return ()
        return tuple(part for part in WIRED if part in self.faults)

    @property
    def adjustments(self) -> Adjustments:
        """As the parts of a standalone device are to be driven now: with that under the cursor, and the config's."""
        adjustments = self.settings.adjustments
        if isinstance(self.shown, Adjusting) and self.selected in ADJUSTMENTS[self.shown.adjusts]:
            adjustments = adjustments.overruled({self.shown.adjusts: str(self.selected)})
        return adjustments.overruled(self.standalone.fixed)

    @property
    def match(self) -> Match | None:
        return self.memory.match

    @property
    def game(self) -> Game | None:
        return self.match.game if self.match else None

    @property
    def running_match(self) -> Match:
        assert self.match, "only a screen of a running game may ask"
        return self.match

    @property
    def mover(self) -> Fruit:
        assert self.running_match.game.turn, "only a screen of an unfinished game may ask"
        return self.running_match.game.turn

    @property
    def counts_hidden(self) -> bool:
        return self.settings.surprise and self.game is not None and self.game.phase is not Phase.OVER

    @property
    def suggested_cards(self) -> tuple[Card, ...]:
        """The kinds that the mover can play. While the counts are hidden it is all, since a gap would give one away."""
        kinds = (Card(self.mover), Card.BRIDGE, Card.JOKER, Card.MINUS)
        return tuple(kind for kind in kinds if self.counts_hidden or self.running_match.game.can_play(kind))

    @property
    def mood(self) -> Mood | None:
        if not self.cue or not self.game or self.game.arrived:
            return None
        if self.cue.event is Event.HINT or self.light is not Light.BRIGHT:
            return Mood.DOZING
        return mood_after_move(self.running_match, self.counts_hidden) if self.cue.event is Event.MOVED else None

    @property
    def volume(self) -> int:
        """While it is being chosen, that under the cursor, so that each step is heard."""
        if self.screen == "volume" and self.selected and self.selected.isdigit():
            return int(self.selected)
        return self.settings.volume

    def summary(self) -> dict[str, Any]:
        """A line of `run --json`, but for its sentences."""
        return {
            "screen": self.screen,
            "options": list(self.options),
            "selected": self.selected,
            "faults": list(self.faults),
            "game": self.game.summary() if self.game else None,
            "notice": self.notice.reason if self.notice else None,
            "cue": self.cue.number if self.cue else 0,
        }
