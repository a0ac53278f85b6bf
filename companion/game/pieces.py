"""What is in the box, and the house rules."""

from __future__ import annotations

from dataclasses import replace
from enum import StrEnum, auto
from typing import Any

from companion.frozen import frozen

FRUIT_ON_A_TRAY = 9
BRIDGE_LENGTH = 9
HAND_SIZES = {2: 6, 3: 5, 4: 4}


class Fruit(StrEnum):
    """One of the four fruits, and also the player who has its tray."""

    APPLE = auto()
    PEAR = auto()
    ORANGE = auto()
    PLUM = auto()


class Card(StrEnum):
    """A kind of playing card. `MINUS` is the -1 card."""

    APPLE = auto()
    PEAR = auto()
    ORANGE = auto()
    PLUM = auto()
    BRIDGE = auto()
    MINUS = auto()
    JOKER = auto()

    @property
    def fruit(self) -> Fruit | None:
        """The fruit on the card, if it has one."""
        return Fruit.__members__.get(self.name)


class Tile(StrEnum):
    """The side of a bridge tile that lies up."""

    APPLE = auto()
    PEAR = auto()
    ORANGE = auto()
    PLUM = auto()
    BROKEN = auto()
    REPAIRED = auto()  # the back of a broken tile

    @property
    def fruit(self) -> Fruit | None:
        """The fruit on the tile, if it has one."""
        return Fruit.__members__.get(self.name)


FACES = tuple(tile for tile in Tile if tile is not Tile.REPAIRED)
HOUSE_RULES = {
    "finish": ("last-tile", "extra-card"),
    "repair-tile": ("fruit", "no-fruit"),
    "joker-repair": ("full", "flip-only"),
}


@frozen
class HouseRules:
    """The three points on which the printed rules can be read in two ways. A wrong value raises ValueError.

    `finish` is "last-tile", or "extra-card" if it takes one more card to walk off the bridge.
    `repair_tile` is "fruit", or "no-fruit" if the tile that a repair lays pays nobody.
    `joker_repair` is "full", or "flip-only" if a joker only flips a broken tile.

    >>> HouseRules().changed("repair-tile", "no-fruit").repair_tile
    'no-fruit'
    """

    finish: str = "last-tile"
    repair_tile: str = "fruit"
    joker_repair: str = "full"

    def __post_init__(self) -> None:
        for name, value in self.named().items():
            if value not in HOUSE_RULES[name]:
                raise ValueError(f"{name} is {' or '.join(HOUSE_RULES[name])}, not {value!r:.40}")

    def named(self) -> dict[str, str]:
        """Return each rule with its value, spelled as in a record."""
        return {name: getattr(self, name.replace("-", "_")) for name in HOUSE_RULES}

    def changed(self, name: str, value: str) -> HouseRules:
        """Return these rules with one changed. The name and the value are spelled as in a record."""
        if name not in HOUSE_RULES:
            raise ValueError(f"{name!r:.40} is no house rule; there are {', '.join(HOUSE_RULES)}")
        change: dict[str, Any] = {name.replace("-", "_"): value}
        return replace(self, **change)
