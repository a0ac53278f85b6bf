"""The kinds of card and tile that a sticker can be on, and functions for sticker UIDs."""

from collections.abc import Mapping

from companion.game import Card, Tile
from companion.game.pieces import FACES

CARDS: Mapping[str, Card] = {card.value: card for card in Card}
TILES: Mapping[str, Tile] = {f"tile-{face}": face for face in FACES}
KINDS = (*CARDS, *TILES)

Stickers = Mapping[str, str]  # from a UID, in upper-case hex, to its kind


def is_random(uid: str) -> bool:
    """Return whether a UID is a random one, such as phones and bank cards make up for each tap."""
    return len(uid) == 8 and uid.startswith("08")


def with_colons(uid: str) -> str:
    """Return a UID as it is shown to people, such as "04:A1:B2". A spreadsheet does not change this form."""
    return bytes.fromhex(uid).hex(":").upper()
