"""The rules of The Stubborn Donkey. Every value is frozen: a move returns a new `Game`."""

from .effects import Arrived, Effect, Flipped, Laid, Loaded, Unloaded
from .moves import Bridge, FixArrive, FixAway, FixBack, FixBasket, FixTurn, Holds, Load, Minus, Move, Swap, SwapHand
from .outcome import Outcome, Termination
from .pieces import Card, Fruit, HouseRules, Tile
from .record import RecordError, read_record, write_record
from .refusals import IllegalMove, Refusal
from .rules import Game, Phase

__all__ = [
    "Arrived",
    "Bridge",
    "Card",
    "Effect",
    "FixArrive",
    "FixAway",
    "FixBack",
    "FixBasket",
    "FixTurn",
    "Flipped",
    "Fruit",
    "Game",
    "Holds",
    "HouseRules",
    "IllegalMove",
    "Laid",
    "Load",
    "Loaded",
    "Minus",
    "Move",
    "Outcome",
    "Phase",
    "RecordError",
    "Refusal",
    "Swap",
    "SwapHand",
    "Termination",
    "Tile",
    "Unloaded",
    "read_record",
    "write_record",
]
