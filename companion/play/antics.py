"""The donkey's antics: once in a game it sits down and asks the children to join in. They do not affect the game."""

from enum import StrEnum, auto

from companion.game import Game, Load
from companion.game.moves import Fix

from .match import Match

TILES_FOR_AN_ANTIC = range(3, 8)
TILES_OF_WAITING = 6  # from then on any move will do


class Antic(StrEnum):
    """One way in which the donkey is stubborn. They come in this order, one in each game."""

    FLY = auto()
    COUNT = auto()
    HEN = auto()
    SOCK = auto()
    LION = auto()
    SNEEZE = auto()
    TUMMY = auto()
    KISS = auto()
    HIDE = auto()
    MOO = auto()
    GUM = auto()
    LEGS = auto()
    RAIN = auto()
    GRUMPY = auto()
    MOTOR = auto()
    HICCUPS = auto()
    PANCAKE = auto()


def antic_after_move(match: Match, finished_games: int) -> Antic | None:
    """Return the antic that the match's last move brings, or None. Only the first move that suits one brings it."""
    if match.guided or match.journey:
        return None
    if not _suits_an_antic(match.game) or any(map(_suits_an_antic, match.game.history[:-1])):
        return None
    return list(Antic)[finished_games % len(Antic)]


def _suits_an_antic(game: Game) -> bool:
    """Return whether the last move is a good moment. A fruit card is best, since it leaves little for hands to do."""
    if len(game.tiles) not in TILES_FOR_AN_ANTIC or game.stuck or game.arrived or isinstance(game.last_move, Fix):
        return False
    return isinstance(game.last_move, Load) or len(game.tiles) >= TILES_OF_WAITING
