"""What the device remembers when its plug is pulled."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from companion.game import Fruit
from companion.play.match import Match
from companion.play.stickers import Stickers

from .settings import Settings


@dataclass(frozen=True)
class Memory:
    """All that outlives a restart."""

    stickers: Stickers = field(default_factory=dict)
    settings: Settings = field(default_factory=Settings)
    match: Match | None = None
    number: int = 0  # goes up when a match is put away, which tells the next one from an undone one
    wins: Mapping[str, int] = field(default_factory=dict)  # in the matches that were put away

    @property
    def wins_so_far(self) -> dict[str, int]:
        winners = self.match.game.winners if self.match else ()
        return {fruit: self.wins.get(fruit, 0) + (fruit in winners) for fruit in Fruit}

    def put_away(self) -> Memory:
        return replace(self, match=None, number=self.number + 1, wins=self.wins_so_far)
