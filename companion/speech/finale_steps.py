"""The steps of the finale. Each of its sentences has one, so the display, the buzzer and the pages can follow along."""

from enum import Enum, auto
from typing import NamedTuple

from companion.game import Fruit


class Act(Enum):
    """One part of the finale, in their order."""

    ARRIVAL = auto()
    TIPPING_OUT = auto()
    COUNTING = auto()
    VERDICT = auto()
    PRAISE = auto()
    PARCEL = auto()
    GIFT = auto()


class FinaleStep(NamedTuple):
    """What is shown while a sentence of the finale is said."""

    act: Act
    counted: int = 0  # how far the counting has come
    player: Fruit | None = None  # who is praised
