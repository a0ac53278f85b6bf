"""The moves. `str(move)` is its line in a record."""

from dataclasses import dataclass

from .pieces import Card, Fruit, Tile


def _played(player: Fruit, joker: bool, *words: str | None) -> str:
    return " ".join(filter(None, (player, "play joker" if joker else "play", *words)))


@dataclass(frozen=True, slots=True)
class Load:
    """A fruit card, or a joker as one."""

    player: Fruit
    fruit: Fruit
    joker: bool = False

    def __str__(self) -> str:
        return _played(self.player, self.joker, self.fruit)


@dataclass(frozen=True, slots=True)
class Bridge:
    """A bridge card, or a joker as one. `tile` is the tile that came up, exactly when the move lays one.

    >>> str(Bridge(Fruit.PLUM, Tile.BROKEN, joker=True))
    'plum play joker bridge broken'
    """

    player: Fruit
    tile: Tile | None = None
    joker: bool = False

    def __str__(self) -> str:
        return _played(self.player, self.joker, "bridge", self.tile)


@dataclass(frozen=True, slots=True)
class Minus:
    """A -1 card, or a joker as one."""

    player: Fruit
    victim: Fruit
    joker: bool = False

    def __str__(self) -> str:
        return _played(self.player, self.joker, "minus", self.victim)


@dataclass(frozen=True, slots=True)
class Swap:
    """A fruit card that the player cannot load is traded for a new card."""

    player: Fruit
    card: Card

    def __str__(self) -> str:
        return f"{self.player} swap {self.card}"


@dataclass(frozen=True, slots=True)
class SwapHand:
    """The whole hand is traded, when none of it can be played. The player's word is taken for that."""

    player: Fruit

    def __str__(self) -> str:
        return f"{self.player} swap-hand"


@dataclass(frozen=True, slots=True)
class Holds:
    """In the tie-break: how many cards of their own fruit a tied leader has."""

    player: Fruit
    count: int

    def __str__(self) -> str:
        return f"{self.player} holds {self.count}"


@dataclass(frozen=True, slots=True)
class FixBasket:
    """A correction: the basket holds `count` of this player's fruit. It costs no turn."""

    player: Fruit
    count: int

    def __str__(self) -> str:
        return f"fix basket {self.player} {self.count}"


@dataclass(frozen=True, slots=True)
class FixTurn:
    """A correction: this player is to move."""

    player: Fruit

    def __str__(self) -> str:
        return f"fix turn {self.player}"


Fix = FixBasket | FixTurn
Move = Load | Bridge | Minus | Swap | SwapHand | Holds | Fix
"""Anything that `Game.play` takes. `str(move)` is its line in a record."""


def card_of(move: Move) -> Card | None:
    """The one card that leaves the hand in this move."""
    match move:
        case Load(joker=True) | Bridge(joker=True) | Minus(joker=True):
            return Card.JOKER
        case Load():
            return Card(move.fruit)
        case Bridge():
            return Card.BRIDGE
        case Minus():
            return Card.MINUS
        case Swap():
            return move.card
    return None
