"""All that the display, the buzzer and the web pages are told."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from companion.game import Fruit, Game, Phase
from companion.play.match import Level, Match

from .correcting import Correcting
from .cues import Cue, Event, Notice, Reason
from .memory import Memory
from .menu import InTheMenu
from .moving import Moving
from .playing import Playing
from .robots import RobotsTurn
from .seating import Seating
from .settings import Settings
from .state import Fittings
from .teaching import Teaching

__all__ = ["PARTS", "Cue", "Event", "Light", "Notice", "Reason", "Shown", "View"]

PARTS = ("reader", "display", "storage")

Shown = Seating | Playing | RobotsTurn | Moving | Correcting | Teaching | InTheMenu


class Light(Enum):
    BRIGHT = auto()
    DIM = auto()
    DARK = auto()


@dataclass(frozen=True)
class View:
    shown: Shown
    options: tuple[str, ...] = ()
    selected: str | None = None
    memory: Memory = field(default_factory=Memory)
    fittings: Fittings = field(default_factory=Fittings)
    seats: Mapping[Fruit, Level | None] = field(default_factory=dict)  # in playing order; a level marks a robot
    faults: tuple[str, ...] = ()  # those of `PARTS` that are down
    notice: Notice | None = None
    cue: Cue | None = None
    light: Light = Light.BRIGHT
    drift: int = 0  # counts up while the display is dim; each step shifts the picture by a pixel

    @property
    def screen(self) -> str:
        return self.shown.name

    @property
    def settings(self) -> Settings:
        return self.memory.settings

    @property
    def match(self) -> Match | None:
        return self.memory.match

    @property
    def game(self) -> Game | None:
        return self.match.game if self.match else None

    @property
    def running(self) -> Match:
        assert self.match, "only a screen of a running game may ask"
        return self.match

    @property
    def mover(self) -> Fruit:
        assert self.running.game.turn, "only a screen of an unfinished game may ask"
        return self.running.game.turn

    @property
    def counts_hidden(self) -> bool:
        return self.settings.surprise and self.game is not None and self.game.phase is not Phase.OVER

    def summary(self) -> dict[str, Any]:
        """A line of `run --json`."""
        return {
            "screen": self.screen,
            "options": list(self.options),
            "selected": self.selected,
            "faults": list(self.faults),
            "game": self.game.summary() if self.game else None,
            "notice": self.notice.reason if self.notice else None,
        }
