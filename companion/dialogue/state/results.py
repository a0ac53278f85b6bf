"""The results of finished games, and how far a family has come by them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from companion.game import Fruit
from companion.play.match import Level, Match
from companion.story.markets import MARKETS, Market

DAYLIGHT_FOR_A_LOSS = 3  # it is added to every later journey, and each win takes 1 of it away again


@dataclass(frozen=True)
class Result:
    """The players and the winners of a finished game. A human's seat has no level."""

    seats: Mapping[Fruit, Level | None]
    winners: tuple[Fruit, ...]  # empty for a journey
    head_start: Mapping[Fruit, int] = field(default_factory=dict)
    earns_gift: bool = True
    journey_won: bool | None = None  # None for a printed game
    children: Mapping[Fruit, str] = field(default_factory=dict)  # as in `Match`


def result_of(match: Match | None) -> tuple[Result, ...]:
    """Return the result of the match as a tuple of one, or of none until the game is over."""
    if not match or not match.game.is_over:
        return ()
    if match.journey:
        return (Result(match.seats, (), journey_won=match.game.arrived, children=match.children),)
    return (Result(match.seats, match.game.winners, match.head_start, match.earns_gift, children=match.children),)


@dataclass(frozen=True)
class Progress:
    """What a number of finished games add up to."""

    printed_games: int = 0
    journeys: int = 0
    journeys_won: int = 0
    extra_daylight: int = 0
    gifts: int = 0

    @property
    def next_market(self) -> Market:
        """The market of the next journey. After the party, the ten come round again."""
        return MARKETS[self.journeys_won % len(MARKETS)]

    def after(self, results: Iterable[Result]) -> Progress:
        """Return the progress after these further games, oldest first."""
        results = list(results)
        journeys = [result.journey_won for result in results if result.journey_won is not None]
        extra_daylight = self.extra_daylight
        for won in journeys:
            extra_daylight = max(extra_daylight - 1, 0) if won else extra_daylight + DAYLIGHT_FOR_A_LOSS
        return Progress(
            self.printed_games + len(results) - len(journeys),
            self.journeys + len(journeys),
            self.journeys_won + sum(journeys),
            extra_daylight,
            self.gifts + sum(result.earns_gift for result in results),
        )
