"""The kinds of card and tile that a sticker can be on, and functions for sticker UIDs."""

from collections.abc import Mapping
from typing import NamedTuple

from companion.game import Card, Tile
from companion.game.pieces import BRIDGE_LENGTH, FACES

CARDS: Mapping[str, Card] = {card.value: card for card in Card}
TILES: Mapping[str, Tile] = {f"tile-{face}": face for face in FACES}
KINDS = (*CARDS, *TILES)
CARDS_IN_A_BOX = 55

Stickers = Mapping[str, str]  # from a UID, in upper-case hex, to its kind


class PieceCounts(NamedTuple):
    """A number of cards and a number of tiles."""

    cards: int
    tiles: int


def count_known(stickers: Stickers) -> PieceCounts:
    """Return how many cards and how many tiles have a known sticker."""
    tiles = sum(kind in TILES for kind in stickers.values())
    return PieceCounts(cards=len(stickers) - tiles, tiles=tiles)


def count_missing(stickers: Stickers) -> PieceCounts:
    """Return how many of a box's cards and tiles have no known sticker. Spare stickers never make it negative."""
    known = count_known(stickers)
    return PieceCounts(cards=max(0, CARDS_IN_A_BOX - known.cards), tiles=max(0, BRIDGE_LENGTH - known.tiles))


def count_of_kind(stickers: Stickers, kind: str) -> int:
    """Return how many stickers of this kind are known."""
    return sum(known == kind for known in stickers.values())


def is_random(uid: str) -> bool:
    """Return whether a UID is a random one, such as phones and bank cards make up for each tap."""
    return len(uid) == 8 and uid.startswith("08")


def with_colons(uid: str) -> str:
    """Return a UID as it is shown to people, such as "04:A1:B2". A spreadsheet does not change this form."""
    return bytes.fromhex(uid).hex(":").upper()
