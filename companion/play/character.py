"""The donkey's moods, and the moment for its antic. They follow from the seed and the moves, and affect no game."""

from collections.abc import Sequence
from enum import StrEnum, auto
from random import Random
from typing import TypeVar

from companion.game import Fruit, Game, Laid, Load, Loaded, Tile
from companion.game.moves import Fix

from .match import Match

T = TypeVar("T")

HEAVY = (5, 8, 12, 16, 21)  # pieces in the basket at which the donkey groans
FAR_BEHIND = 2
TILES_FOR_AN_ANTIC = range(3, 8)
TILES_OF_WAITING = 6  # from then on any move will do


class Mood(StrEnum):
    """A feeling that the donkey shows during a game."""

    DOZING = auto()
    GROANING = auto()
    SULKING = auto()
    CHEERING = auto()


def pick(match: Match, what: str, choices: Sequence[T]) -> T:
    """Return one of the choices at random, but always the same for the same seed, number of moves and `what`.

    Undo and a restart therefore give the same choice again, although it is not stored.
    """
    return choices[int(Random(f"{match.seed} {len(match.entries)} {what}").random() * len(choices))]


def mood_after_move(match: Match, counts_hidden: bool) -> Mood | None:
    """Return the donkey's mood after the last move, or None if the move gives it no reason for one."""
    game = match.game
    if match.journey:
        return None
    if Laid(Tile.BROKEN) in game.effects and Tile.REPAIRED in game.tiles:
        return Mood.SULKING
    if counts_hidden or not any(isinstance(effect, Loaded) for effect in game.effects):
        return None
    if caught_up(match):
        return Mood.CHEERING
    before, now = sum(game.undo().basket.values()), sum(game.basket.values())
    return Mood.GROANING if any(before < weight <= now for weight in HEAVY) else None


def brings_an_antic(match: Match) -> bool:
    """Return whether the last move is the first of the match that suits an antic."""
    return _suits_an_antic(match.game) and not any(map(_suits_an_antic, match.game.history[:-1]))


def _suits_an_antic(game: Game) -> bool:
    """Return whether the last move is a good moment. A fruit card is best, since it leaves little for hands to do."""
    if len(game.tiles) not in TILES_FOR_AN_ANTIC or game.stuck or game.arrived or isinstance(game.last_move, Fix):
        return False
    return isinstance(game.last_move, Load) or len(game.tiles) >= TILES_OF_WAITING


def caught_up(match: Match) -> Fruit | None:
    """Return the player who has just caught up with the leader after being far behind, or None."""
    games = game_states(match)
    for fruit in match.game.leaders:
        for earlier in reversed(games[:-1]):
            if not gap_to_leader(earlier, fruit):
                break
            if gap_to_leader(earlier, fruit) >= FAR_BEHIND:
                return fruit
    return None


def game_states(match: Match) -> tuple[Game, ...]:
    """Return the state of the game at the start and after each move, without the moves that set up a head start."""
    return match.game.history[len(match.head_start) :]


def gap_to_leader(game: Game, fruit: Fruit) -> int:
    """Return how many fruit a player has fewer than the leader."""
    return max(game.basket.values()) - game.basket[fruit]
