"""Pictures that only the kit needs. Each is centred on the origin unless it takes x and y."""

from . import art
from .drawing import INK, at, circle, path, rect

BUTTONS = "back", "left", "right", "ok"  # in the order in which they stand on the lid and on the web pages
READER_GREEN = "#2f8f83"


def button(name: str, size: float) -> str:
    """Draw a button's sign on a disc of its colour."""
    return art.centred(f"button-{name}", 0, 0, size)


def held_card(kind: str, size: float) -> str:
    """Draw a hand that holds a card against the reader's mark."""
    card = at(12, 2, art.centred(f"card-{kind}", 0, 0, 72), turn=8)
    hand = at(34, 30, art.centred("hand", 0, 0, 44), turn=-35)
    return at(0, 0, at(-14, -8, reader(78)), card, hand, scale=size / 100)


def reader(size: float) -> str:
    """Draw the round mark that shows where to hold a card."""
    spot = circle(0, 0, 100, fill=READER_GREEN, stroke=INK, stroke_width=2)
    card = at(-15, 0, art.picture("card-back", -18, -25, 36, 50), turn=-10)
    return at(0, 0, spot, card, art.picture("waves", -6, -27, 54), scale=size / 100)


def hand_of_cards(size: float) -> str:
    """Draw three cards spread out as in a hand."""
    turns = {"apple": -22, "joker": 0, "bridge": 22}
    cards = (at(0, 70, art.centred(f"card-{kind}", 0, -72, 72), turn=turn) for kind, turn in turns.items())
    return at(0, 0, *cards, scale=size / 100)


def flower(x: float, y: float, size: float) -> str:
    """Draw a flower whose centre is x, y."""
    return at(x, y, art.picture("flower", 0, 0, 1), scale=size / 20)


def padlock(size: float) -> str:
    """Draw a closed padlock."""
    shackle = path("M-20 0v-20c0-30 40-30 40 0V0", stroke=INK, stroke_width=9)
    case = rect(-33, -8, 66, 52, 10, fill="#ffcf33", stroke=INK, stroke_width=4)
    keyhole = circle(0, 12, 15, fill=INK) + path("M0 14v15", stroke=INK, stroke_width=6)
    return at(0, 0, shackle, case, keyhole, scale=size / 100)
