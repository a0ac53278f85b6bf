"""The rules of The Stubborn Donkey. Every value is frozen: a move returns a new `Game`."""

from .effects import Arrived, Effect, Flipped, Laid, Loaded, Pecked, Unloaded, Wished
from .journey import Journey
from .moves import (
    Bridge,
    Crow,
    FixArrive,
    FixAway,
    FixBack,
    FixBasket,
    FixTurn,
    FruitFromAFriend,
    Holds,
    LateOrder,
    Load,
    Minus,
    Move,
    Shoo,
    Snack,
    Sneeze,
    Swap,
    SwapHand,
)
from .outcome import Outcome, Termination
from .pieces import Card, Fruit, HouseRules, Tile
from .record import RecordError, read_record, write_record
from .refusals import IllegalMove, Refusal
from .rules import Game, Phase

__all__ = [
    "Arrived",
    "Bridge",
    "Card",
    "Crow",
    "Effect",
    "FixArrive",
    "FixAway",
    "FixBack",
    "FixBasket",
    "FixTurn",
    "Flipped",
    "Fruit",
    "FruitFromAFriend",
    "Game",
    "Holds",
    "HouseRules",
    "IllegalMove",
    "Journey",
    "Laid",
    "LateOrder",
    "Load",
    "Loaded",
    "Minus",
    "Move",
    "Outcome",
    "Pecked",
    "Phase",
    "RecordError",
    "Refusal",
    "Shoo",
    "Snack",
    "Sneeze",
    "Swap",
    "SwapHand",
    "Termination",
    "Tile",
    "Unloaded",
    "Wished",
    "read_record",
    "write_record",
]
