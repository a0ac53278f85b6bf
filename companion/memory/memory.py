"""What the device remembers when its plug is pulled."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import takewhile

from companion.game import Fruit
from companion.play.match import Level, Match
from companion.play.stickers import Stickers

from .settings import Settings

RESULTS_KEPT = 200


@dataclass(frozen=True)
class Result:
    """How a finished game ended. A human's seat has no level."""

    seats: Mapping[Fruit, Level | None]
    winners: tuple[Fruit, ...]
    head_start: Mapping[Fruit, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Memory:
    """All that outlives a restart."""

    stickers: Stickers = field(default_factory=dict)
    settings: Settings = field(default_factory=Settings)
    match: Match | None = None
    number: int = 0  # of `match`, and one less is that of `previous`; it tells the next match from an undone one
    wins: Mapping[str, int] = field(default_factory=dict)  # to count on from; they are not stored
    previous: Match | None = None  # the last one put away; it outlives a restart until `match` has a move
    results: tuple[Result, ...] = ()  # of the last finished games that were put away, oldest first

    @property
    def in_a_row(self) -> tuple[Result, ...]:
        """The last results with the seats of the current match, in any order. Its own is the last, once it has one."""
        if not self.match:
            return ()
        seats = self.match.seats
        newest_first = reversed(self.results + _result(self.match))
        return tuple(takewhile(lambda result: result.seats == seats, newest_first))[::-1]

    @property
    def wins_so_far(self) -> dict[str, int]:
        won = Counter(winner for result in self.in_a_row for winner in result.winners)
        return {fruit: self.wins.get(fruit, 0) + won[fruit] for fruit in Fruit}

    def put_away(self) -> Memory:
        """Ends the current match. One without a move is dropped, and any other becomes `previous`."""
        if not self.match or not self.match.moves:
            return replace(self, match=None)
        results = (self.results + _result(self.match))[-RESULTS_KEPT:]
        return replace(self, match=None, number=self.number + 1, previous=self.match, results=results)

    def brought_back(self) -> Memory:
        """Takes `put_away` back. Nothing changes if there is no `previous`, or if a move would be lost."""
        if not self.previous or (self.match and self.match.moves):
            return self
        was_counted = self.results[-1:] == _result(self.previous)
        results = self.results[:-1] if was_counted else self.results
        return replace(self, match=self.previous, number=self.number - 1, previous=None, results=results)


def _result(match: Match) -> tuple[Result, ...]:
    """Empty until the game is over."""
    return (Result(match.seats, match.game.winners, match.head_start),) if match.game.winners else ()
