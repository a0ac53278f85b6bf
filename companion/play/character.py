"""The donkey's moods and the finale's ending. They follow from the seed and the moves, and change nothing."""

from collections.abc import Sequence
from enum import StrEnum, auto
from random import Random
from typing import TypeVar

from companion.game import Fruit, Game, Laid, Loaded, Tile

from .match import Match

T = TypeVar("T")

HEAVY = (5, 8, 12, 16, 21)  # pieces in the basket at which the donkey groans
FAR_BEHIND = 2


class Mood(StrEnum):
    DOZING = auto()
    GROANING = auto()
    SULKING = auto()
    CHEERING = auto()


class Ending(StrEnum):
    DANCE = auto()
    CARROT = auto()
    NAP = auto()


def pick(match: Match, what: str, choices: Sequence[T]) -> T:
    """The same for the same seed and number of moves, so that undo and a restart need no memory of it."""
    return choices[int(Random(f"{match.seed} {len(match.entries)} {what}").random() * len(choices))]


def ending(match: Match) -> Ending:
    return pick(match, "ending", tuple(Ending))


def mood_after_move(match: Match, counts_hidden: bool) -> Mood | None:
    game = match.game
    if Laid(Tile.BROKEN) in game.effects and Tile.REPAIRED in game.tiles:
        return Mood.SULKING
    if counts_hidden or not any(isinstance(effect, Loaded) for effect in game.effects):
        return None
    if caught_up(match):
        return Mood.CHEERING
    before, now = sum(game.undo().basket.values()), sum(game.basket.values())
    return Mood.GROANING if any(before < weight <= now for weight in HEAVY) else None


def caught_up(match: Match) -> Fruit | None:
    """Who has just drawn level with the leader, after being far behind."""
    games = played(match)
    for fruit in match.game.leaders:
        for earlier in reversed(games[:-1]):
            if not behind(earlier, fruit):
                break
            if behind(earlier, fruit) >= FAR_BEHIND:
                return fruit
    return None


def played(match: Match) -> tuple[Game, ...]:
    """The game after each move, the head start aside."""
    return match.game.history[len(match.head_start) :]


def behind(game: Game, fruit: Fruit) -> int:
    return max(game.basket.values()) - game.basket[fruit]
