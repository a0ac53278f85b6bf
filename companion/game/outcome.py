"""How a finished game ended."""

from dataclasses import dataclass
from enum import StrEnum, auto

from .pieces import Fruit


class Termination(StrEnum):
    """The reason why a game is over."""

    MOST_FRUIT = auto()  # one player has more in the basket than the others
    TIEBREAK = auto()  # the tied leaders have counted their cards


@dataclass(frozen=True, slots=True)
class Outcome:
    """The result of a finished game. `winners` is empty if everybody has lost."""

    termination: Termination
    winners: tuple[Fruit, ...]
