"""How a finished game ended."""

from enum import StrEnum, auto

from companion.frozen import frozen

from .pieces import Fruit


class Termination(StrEnum):
    """The reason why a game is over."""

    MOST_FRUIT = auto()  # one player has more in the basket than the others
    TIEBREAK = auto()  # the tied leaders have counted their cards
    WISH_FULFILLED = auto()  # a journey is won
    SUNSET = auto()  # a journey is lost


@frozen
class Outcome:
    """The result of a finished game. `winners` is empty if everybody has lost."""

    termination: Termination
    winners: tuple[Fruit, ...]
