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
GAMES_TO_LEARN = 3


@dataclass(frozen=True)
class Result:
    """The players and the winners of a finished game. A human's seat has no level."""

    seats: Mapping[Fruit, Level | None]
    winners: tuple[Fruit, ...]
    head_start: Mapping[Fruit, int] = field(default_factory=dict)
    earns_gift: bool = True


@dataclass(frozen=True)
class Memory:
    """Everything that the device still knows after a restart."""

    stickers: Stickers = field(default_factory=dict)
    settings: Settings = field(default_factory=Settings)
    match: Match | None = None
    number: int = 0  # of `match`, and one less is that of `previous`; it tells the next match from an undone one
    wins: Mapping[str, int] = field(default_factory=dict)  # to count on from; they are not stored
    previous: Match | None = None  # the last one put away; it outlives a restart until `match` has a move
    results: tuple[Result, ...] = ()  # of the last finished games that were put away, oldest first

    @property
    def in_a_row(self) -> tuple[Result, ...]:
        """The latest results with the same seats as the current match, which is the last once it is over."""
        if not self.match:
            return ()
        seats = self.match.seats
        newest_first = reversed(self.results + _result(self.match))
        return tuple(takewhile(lambda result: result.seats == seats, newest_first))[::-1]

    @property
    def wins_so_far(self) -> dict[str, int]:
        """The number of games that each fruit has won since these players sat down."""
        won = Counter(winner for result in self.in_a_row for winner in result.winners)
        return {fruit: self.wins.get(fruit, 0) + won[fruit] for fruit in Fruit}

    @property
    def counts_hidden(self) -> bool:
        """Whether the setting `surprise` now keeps the basket's counts secret."""
        return self.settings.surprise and self.match is not None and not self.match.game.arrived

    @property
    def finished_games(self) -> int:
        """The number of games that were finished before the current match."""
        return len(self.results)

    @property
    def gifts_earned(self) -> int:
        """The number of gifts that all finished games have earned, the current match included."""
        current = _result(self.match) if self.match else ()
        return sum(result.earns_gift for result in self.results + current)

    @property
    def knows_the_game(self) -> bool:
        """Whether enough games have been finished for the family to need no more teaching."""
        return len(self.results) >= GAMES_TO_LEARN

    @property
    def talks_little(self) -> bool:
        """Whether the donkey leaves out what the children know already. A guided game is always told in full."""
        if self.match and self.match.guided:
            return False
        return self.settings.talk == "little" or (self.settings.talk == "auto" and self.knows_the_game)

    def put_away(self) -> Memory:
        """End the current match. One without a move is dropped, and any other becomes `previous`."""
        if not self.match or not self.match.moves:
            return replace(self, match=None)
        results = (self.results + _result(self.match))[-RESULTS_KEPT:]
        return replace(self, match=None, number=self.number + 1, previous=self.match, results=results)

    def brought_back(self) -> Memory:
        """Make the previous match the current one again, unless that would lose a move."""
        if not self.previous or (self.match and self.match.moves):
            return self
        was_counted = self.results[-1:] == _result(self.previous)
        results = self.results[:-1] if was_counted else self.results
        return replace(self, match=self.previous, number=self.number - 1, previous=None, results=results)


def _result(match: Match) -> tuple[Result, ...]:
    """Return the result of the match as a tuple of one, or of none until the game is over."""
    return (Result(match.seats, match.game.winners, match.head_start, match.earns_gift),) if match.game.is_over else ()
