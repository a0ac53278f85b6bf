"""The results of finished games, and what they add up to for the family and for each child.

The store writes these classes as they are, so the names of their fields are part of the stored format.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import field
from operator import add
from typing import NamedTuple

from companion.frozen import frozen
from companion.game import Fruit, Game, Shoo
from companion.game.effects import Arrived, Flipped, Laid, Loaded
from companion.game.moves import card_of
from companion.play.match import Level, Match
from companion.story.markets import MARKETS, Market

DAYLIGHT_FOR_A_LOSS = 3  # it is added to every later journey, and each win takes 1 of it away again


class Facts(NamedTuple):
    """What one player's own cards did, in one game or in several. Corrections and happenings count for nobody."""

    repairs: int = 0
    tiles_laid: int = 0
    fruit_loaded: int = 0  # of any kind
    crows_shooed: int = 0
    arrivals: int = 0  # the cards that brought the donkey to the market


@frozen
class Result:
    """The players and the winners of a finished game. A human's seat has no level."""

    seats: Mapping[Fruit, Level | None]
    winners: tuple[Fruit, ...]  # empty for a journey
    head_start: Mapping[Fruit, int] = field(default_factory=dict)
    earns_gift: bool = True
    journey_won: bool | None = None  # None for a printed game
    children: Mapping[Fruit, str] = field(default_factory=dict)  # as in `Match`
    market: int = 0  # a journey's, from 1 to 10
    round: int = 1  # as in `Match`
    facts: Mapping[Fruit, Facts] = field(default_factory=dict)  # for each seat


def result_of(match: Match | None) -> tuple[Result, ...]:
    """Return the result of the match as a tuple of one, or of none until the game is over."""
    if not match or not match.game.is_over:
        return ()
    result = Result(
        seats=match.seats,
        winners=() if match.journey else match.game.winners,
        head_start=match.head_start,
        earns_gift=bool(match.journey) or match.earns_gift,
        journey_won=match.game.arrived if match.journey else None,
        children=match.children,
        market=match.market.number if match.market else 0,
        round=match.round,
        facts=_facts(match.game),
    )
    return (result,)


def _facts(game: Game) -> dict[Fruit, Facts]:
    done: dict[Fruit | None, list[type]] = {player: [] for player in game.players}
    for after in game.history:
        if (move := after.last_move) and card_of(move):
            done[move.player] += [type(move), *map(type, after.effects)]
    return {player: Facts(*map(done[player].count, (Flipped, Laid, Loaded, Shoo, Arrived))) for player in game.players}


@frozen
class Progress:
    """What a number of finished games add up to."""

    printed_games: int = 0
    journeys: int = 0
    markets_won: int = 0  # up to the furthest one that was won; the first market of the second round is 11
    extra_daylight: int = 0
    gifts: int = 0

    @property
    def next_market(self) -> Market:
        """The market of the next journey. After the party, the ten come round again."""
        return MARKETS[self.markets_won % len(MARKETS)]

    @property
    def next_round(self) -> int:
        """The round of the next journey, from 1."""
        return self.markets_won // len(MARKETS) + 1

    def after(self, results: Iterable[Result]) -> Progress:
        """Return the progress after these further games, oldest first."""
        results = list(results)
        journeys = [result for result in results if result.journey_won is not None]
        markets_won, extra_daylight = self.markets_won, self.extra_daylight
        for journey in journeys:
            if journey.journey_won:
                markets_won = max(markets_won, (journey.round - 1) * len(MARKETS) + journey.market)
                extra_daylight = max(extra_daylight - 1, 0)
            else:
                extra_daylight += DAYLIGHT_FOR_A_LOSS
        return Progress(
            self.printed_games + len(results) - len(journeys),
            self.journeys + len(journeys),
            markets_won,
            extra_daylight,
            self.gifts + sum(result.earns_gift for result in results),
        )


class ChildTotals(NamedTuple):
    """What the finished games of one named child add up to."""

    printed_games: int = 0
    journeys: int = 0
    facts: Facts = Facts()


def child_totals_after(before: Mapping[str, ChildTotals], results: Iterable[Result]) -> dict[str, ChildTotals]:
    """Return the totals of each child, by id, after these further games."""
    totals = dict(before)
    for result in results:
        is_journey = result.journey_won is not None
        for fruit, child in result.children.items():
            old = totals.get(child, ChildTotals())
            facts = Facts(*map(add, old.facts, result.facts.get(fruit, Facts())))
            totals[child] = ChildTotals(old.printed_games + (not is_journey), old.journeys + is_journey, facts)
    return totals
