"""Draws how much of the box has been taught."""

from companion.dialogue.view import View
from companion.game.pieces import BRIDGE_LENGTH
from companion.play.stickers import CARDS_IN_A_BOX, count_known

from .compose import column, row
from .font import text
from .sprites import Picture


def known_pieces(view: View) -> Picture:
    """Return a picture of the cards and the tiles, each with how many of the box's are known, such as "43/55"."""
    known = count_known(view.memory.stickers)
    cards = column("cards", text(f"{known.cards}/{CARDS_IN_A_BOX}"), gap=1)
    tiles = column("stack", text(f"{known.tiles}/{BRIDGE_LENGTH}"), gap=1)
    return row(cards, tiles, gap=14)
