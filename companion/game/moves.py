"""The moves. `str(move)` is its line in a record."""

from typing import ClassVar

from companion.frozen import frozen

from .pieces import Card, Fruit, Tile


def _played(player: Fruit, joker: bool, *words: str | None) -> str:
    return " ".join(filter(None, (player, "play joker" if joker else "play", *words)))


@frozen
class Load:
    """The move that puts a fruit into the basket, with a fruit card or a joker."""

    player: Fruit
    fruit: Fruit
    joker: bool = False

    def __str__(self) -> str:
        return _played(self.player, self.joker, self.fruit)


@frozen
class Bridge:
    """The move that builds or repairs the bridge, with a bridge card or a joker.

    `tile` is the tile that came up. It is given exactly when the move lays one.

    >>> str(Bridge(Fruit.PLUM, Tile.BROKEN, joker=True))
    'plum play joker bridge broken'
    """

    player: Fruit
    tile: Tile | None = None
    joker: bool = False

    def __str__(self) -> str:
        return _played(self.player, self.joker, "bridge", self.tile)


@frozen
class Minus:
    """The move that sends an opponent's fruit back to its tray, with a -1 card or a joker."""

    player: Fruit
    victim: Fruit
    joker: bool = False

    def __str__(self) -> str:
        return _played(self.player, self.joker, "minus", self.victim)


@frozen
class Swap:
    """The move that trades one fruit card, which the player cannot play, for a new card."""

    player: Fruit
    card: Card

    def __str__(self) -> str:
        return f"{self.player} swap {self.card}"


@frozen
class SwapHand:
    """The move that trades a whole hand of which no card can be played. The player's word is taken for that."""

    player: Fruit

    def __str__(self) -> str:
        return f"{self.player} swap-hand"


@frozen
class Holds:
    """The tie-break move that says how many cards of their own fruit a tied leader has."""

    player: Fruit
    count: int

    def __str__(self) -> str:
        return f"{self.player} holds {self.count}"


@frozen
class FixBasket:
    """The correction that says how much of one fruit is in the basket. It costs no turn."""

    player: Fruit
    count: int

    def __str__(self) -> str:
        return f"fix basket {self.player} {self.count}"


@frozen
class FixTurn:
    """The correction that says which player is to move."""

    player: Fruit

    def __str__(self) -> str:
        return f"fix turn {self.player}"


@frozen
class FixAway:
    """The correction that says that a player has left the table. Their turns are skipped, and their fruit counts."""

    player: Fruit

    def __str__(self) -> str:
        return f"fix away {self.player}"


@frozen
class FixBack:
    """The correction that says that a player who was away plays again."""

    player: Fruit

    def __str__(self) -> str:
        return f"fix back {self.player}"


@frozen
class FixArrive:
    """The correction that ends a game early: the donkey goes to the market now, and the basket is counted."""

    player: ClassVar[None] = None

    def __str__(self) -> str:
        return "fix arrive"


@frozen
class Snack:
    """The move of a journey that feeds the donkey a card which does not help.

    Every second snack works as a bridge card. `tile` is given exactly when it lays one.
    """

    player: Fruit
    card: Card
    tile: Tile | None = None

    def __str__(self) -> str:
        return " ".join(filter(None, (self.player, "swap", self.card, self.tile)))


@frozen
class Shoo:
    """The move of a journey that shoos the crow away, with a -1 card or a joker."""

    player: Fruit
    joker: bool = False

    def __str__(self) -> str:
        return _played(self.player, self.joker, "minus")


@frozen
class Crow:
    """The happening in which a crow lands on the basket."""

    player: ClassVar[None] = None

    def __str__(self) -> str:
        return "donkey crow"


@frozen
class Sneeze:
    """The happening in which the donkey sneezes, and a fruit flies back onto its tray."""

    player: ClassVar[None] = None
    fruit: Fruit

    def __str__(self) -> str:
        return f"donkey sneeze {self.fruit}"


@frozen
class LateOrder:
    """The happening in which the customer wishes for one more fruit."""

    player: ClassVar[None] = None
    fruit: Fruit

    def __str__(self) -> str:
        return f"donkey order {self.fruit}"


@frozen
class FruitFromAFriend:
    """The happening in which a friend on the road puts a fruit from its tray into the basket."""

    player: ClassVar[None] = None
    fruit: Fruit

    def __str__(self) -> str:
        return f"donkey gift {self.fruit}"


Happening = Crow | Sneeze | LateOrder | FruitFromAFriend
Fix = FixBasket | FixTurn | FixAway | FixBack | FixArrive
Move = Load | Bridge | Minus | Swap | SwapHand | Holds | Fix | Snack | Shoo | Happening
"""Anything that `Game.play` takes. `str(move)` is its line in a record."""


def card_of(move: Move) -> Card | None:
    """Return the one card that leaves the hand in this move, or None."""
    match move:
        case Load(joker=True) | Bridge(joker=True) | Minus(joker=True) | Shoo(joker=True):
            return Card.JOKER
        case Load():
            return Card(move.fruit)
        case Bridge():
            return Card.BRIDGE
        case Minus() | Shoo():
            return Card.MINUS
        case Swap() | Snack():
            return move.card
    return None


def tile_of(move: Move) -> Tile | None:
    """Return the tile that this move lays, or None."""
    return move.tile if isinstance(move, Bridge | Snack) else None
