"""How one device differs from another: on a Pi or in a browser, with or without a terminal."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import field
from enum import Enum, auto
from typing import TYPE_CHECKING

from companion.frozen import frozen

if TYPE_CHECKING:
    from companion.dialogue.flows.startup_errors import ErrorScreen


class CardInput(Enum):
    """The way in which a player shows a card or a tile to the device."""

    READER = auto()
    BUTTONS = auto()  # while the reader is down
    CLICK = auto()


@frozen
class StandaloneInfo:
    """What a device without a terminal knows about itself, so that it can help whoever built it."""

    wires: Mapping[str, Mapping[str, int]] = field(default_factory=dict)  # by part, from each label to its header pin
    fixed: Mapping[str, str] = field(default_factory=dict)  # the settings that the config overrides
    trouble: ErrorScreen | None = None  # the error that keeps the device from playing
    copy_failed: bool = False  # the copy on the boot drive could not be written at this start


@frozen
class Fittings:
    """What this device can do. Only this class decides what follows from `virtual`."""

    virtual: bool = False  # it is the virtual table
    can_power_off: bool = False
    big_screen: str | None = None  # its address
    standalone: StandaloneInfo | None = None

    @property
    def deals_cards(self) -> bool:
        """Whether the device deals the cards and tiles, and so knows every hand and the stack."""
        return self.virtual

    @property
    def moves_pieces(self) -> bool:
        """Whether the pieces move by themselves, so that nobody must be told to move them."""
        return self.virtual

    def card_input(self, faults: Collection[str]) -> CardInput:
        """Return how a player shows a card while these parts are down."""
        if self.virtual:
            return CardInput.CLICK
        return CardInput.BUTTONS if "reader" in faults else CardInput.READER
