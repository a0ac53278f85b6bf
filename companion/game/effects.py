"""What a move asks of the real pieces."""

from companion.frozen import frozen

from .pieces import Fruit, Tile


@frozen
class Loaded:
    """One piece goes from this fruit's tray into the basket."""

    fruit: Fruit

    def __str__(self) -> str:
        return f"one {self.fruit} into the basket"


@frozen
class Unloaded:
    """One piece goes from the basket back to this fruit's tray."""

    fruit: Fruit

    def __str__(self) -> str:
        return f"one {self.fruit} back to its tray"


@frozen
class Flipped:
    """The broken tile under the donkey is turned to its repaired side."""

    def __str__(self) -> str:
        return "flip the broken tile"


@frozen
class Laid:
    """The tile is laid and the donkey steps onto it."""

    tile: Tile

    def __str__(self) -> str:
        return f"the donkey {'is stuck on' if self.tile == Tile.BROKEN else 'steps onto'} the {self.tile} tile"


@frozen
class Arrived:
    """The donkey is at the market, and no more cards are played."""

    def __str__(self) -> str:
        return "the donkey reaches the market"


@frozen
class Wished:
    """On a journey, one piece goes from the box onto this fruit's tray."""

    fruit: Fruit

    def __str__(self) -> str:
        return f"one {self.fruit} from the box onto its tray"


@frozen
class Pecked:
    """On a journey, the crow pecks and flies off. Each fruit that it gets follows as `Unloaded`."""

    def __str__(self) -> str:
        return "the crow pecks and flies off"


Effect = Loaded | Unloaded | Flipped | Laid | Arrived | Wished | Pecked
"""One thing that a move asks of the real pieces. `str(effect)` says it in English."""
