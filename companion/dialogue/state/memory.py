"""What the device remembers when its plug is pulled."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import field, replace
from functools import cached_property
from itertools import takewhile

from companion.dialogue.settings import Settings
from companion.frozen import frozen
from companion.play.match import Match
from companion.play.stickers import Stickers
from companion.story.gifts import GIFTS, Gift

from .children import Children
from .results import ChildTotals, Progress, Result, child_totals_after, result_of

RESULTS_KEPT = 200
GAMES_TO_LEARN = 3


@frozen
class Memory:
    """Everything that the device still knows after a restart."""

    stickers: Stickers = field(default_factory=dict)
    settings: Settings = field(default_factory=Settings)
    match: Match | None = None
    number: int = 0  # of `match`, and one less is that of `previous`; it tells the next match from an undone one
    previous: Match | None = None  # the last one put away; it outlives a restart until `match` has a move
    results: tuple[Result, ...] = ()  # of the last finished games that were put away, oldest first
    older_games: Progress = field(default_factory=Progress)  # all finished games before those
    children: Children = field(default_factory=Children)
    older_child_totals: Mapping[str, ChildTotals] = field(default_factory=dict)  # of the games in `older_games`

    @property
    def in_a_row(self) -> tuple[Result, ...]:
        """The latest results with the same players as the current match, which is the last once it is over."""
        if not self.match:
            return ()
        players = self.match.seats, self.match.children
        newest_first = (
            result for result in reversed(self.results + result_of(self.match)) if result.journey_won is None
        )
        return tuple(takewhile(lambda result: (result.seats, result.children) == players, newest_first))[::-1]

    @property
    def counts_hidden(self) -> bool:
        """Whether the setting `surprise` now keeps the basket's counts secret."""
        return self.settings.surprise and self.match is not None and not (self.match.journey or self.match.game.arrived)

    @cached_property
    def progress(self) -> Progress:
        """What all games before the current match add up to."""
        return self.older_games.after(self.results)

    @cached_property
    def child_totals(self) -> Mapping[str, ChildTotals]:
        """What all games before the current match add up to for each child who has finished one, by the child's id."""
        return child_totals_after(self.older_child_totals, self.results)

    @property
    def progress_with_match(self) -> Progress:
        """What all finished games add up to, the current match included once it is over."""
        return self.progress.after(result_of(self.match))

    @property
    def finished_games(self) -> int:
        """The number of games of either kind that were finished before the current match."""
        return self.progress.printed_games + self.progress.journeys

    @property
    def gifts_earned(self) -> int:
        """The number of gifts that all finished games have earned, the current match included."""
        return self.progress_with_match.gifts

    @property
    def gifts(self) -> tuple[Gift, ...]:
        """The gifts that have been earned, oldest first."""
        return GIFTS[: self.gifts_earned]

    @property
    def new_gift(self) -> Gift | None:
        """The gift that the current match has earned, if any. Once all are unwrapped, they come round again."""
        return GIFTS[(self.gifts_earned - 1) % len(GIFTS)] if self.match and self.match.earns_gift else None

    @property
    def worn_gift(self) -> Gift | None:
        """The gift that a child has chosen for the donkey's face, unless an undo has taken it back."""
        return self.settings.wears if self.settings.wears and self.settings.wears in self.gifts else None

    @property
    def knows_the_game(self) -> bool:
        """Whether the family has finished enough games of the current kind to need no more teaching."""
        on_a_journey = self.match is not None and self.match.journey is not None
        return (self.progress.journeys if on_a_journey else self.progress.printed_games) >= GAMES_TO_LEARN

    def with_results(self, added: tuple[Result, ...]) -> Memory:
        """Add the results of further games. Those before the last `RESULTS_KEPT` stay only in the totals."""
        results = self.results + added
        older = results[:-RESULTS_KEPT]
        return replace(
            self,
            results=results[-RESULTS_KEPT:],
            older_games=self.older_games.after(older),
            older_child_totals=child_totals_after(self.older_child_totals, older),
        )

    def put_away(self) -> Memory:
        """End the current match. One without a move is dropped, and any other becomes `previous`."""
        if not self.match or not self.match.moves:
            return replace(self, match=None)
        memory = self.with_results(result_of(self.match))
        return replace(memory, match=None, number=self.number + 1, previous=self.match)

    def brought_back(self) -> Memory:
        """Make the previous match the current one again, unless that would lose a move."""
        if not self.previous or (self.match and self.match.moves):
            return self
        was_counted = self.results[-1:] == result_of(self.previous)
        results = self.results[:-1] if was_counted else self.results
        return replace(self, match=self.previous, number=self.number - 1, previous=None, results=results)
