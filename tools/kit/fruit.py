"""The pieces of fruit and their trays."""

from companion.game import Fruit
from companion.game.pieces import FRUIT_ON_A_TRAY

from . import art, paper, texts
from .drawing import DOT, PALE_WOOD, WHITE, at, dashes, rect
from .sheet import Sheet, Translate

PIECE = 22
PLACE = PIECE + 2
TRAY, TRAY_WALL = 3 * PLACE + 1, 9
COLOURS = {Fruit.APPLE: "#c9302a", Fruit.PEAR: "#4f8a2f", Fruit.ORANGE: "#cf6a0a", Fruit.PLUM: "#532e8a"}


def border(fruit: Fruit, x: float, y: float, width: float, height: float, pen: float = 1.2) -> str:
    """Draw a fruit's border: dotted, dashed, double or solid, so that the fruits differ without colour."""
    ink = COLOURS[fruit]

    def solid(thickness: float, inset: float = 0) -> str:
        box = x + inset, y + inset, width - 2 * inset, height - 2 * inset, 2 * pen - inset
        return rect(*box, stroke=ink, stroke_width=thickness)

    def broken(thickness: float, length: float, spacing: float, short: float) -> str:
        left, top, right, bottom = x + short, y + short, x + width - short, y + height - short
        sides = [((left, level), (right, level)) for level in (y, y + height)]
        sides += [((level, top), (level, bottom)) for level in (x, x + width)]
        return "".join(dashes(*side, length, spacing, stroke=ink, stroke_width=thickness) for side in sides)

    match fruit:
        case Fruit.APPLE:
            return broken(1.15 * pen, DOT, 2.2 * pen, short=1.55 * pen)
        case Fruit.PEAR:
            return broken(0.7 * pen, 3 * pen, 5 * pen, short=1.5 * pen)
        case Fruit.ORANGE:
            return solid(0.25 * pen, -0.4 * pen) + solid(0.25 * pen, 0.4 * pen)
        case Fruit.PLUM:
            return solid(pen)


def fruit_sheet(translate: Translate) -> Sheet:
    """Return the sheet with all the pieces of fruit."""
    pieces = [
        paper.two_sided_piece(fruit, PIECE, PIECE, _piece(fruit), _piece(fruit))
        for fruit in Fruit
        for _ in range(FRUIT_ON_A_TRAY)
    ]
    return Sheet(
        translate(texts.FRUIT),
        translate(texts.FRUIT_STEPS),
        paper.arrange_in_strips(pieces, PIECE, PIECE, FRUIT_ON_A_TRAY, 4),
    )


def tray_sheet(translate: Translate) -> Sheet:
    """Return the sheet with a tray for each fruit."""
    places = (-48, 50), (48, 50), (-48, 150), (48, 150)
    trays = (at(x, y, _tray(fruit)) for (x, y), fruit in zip(places, Fruit, strict=True))
    return Sheet(translate(texts.TRAYS), translate(texts.TRAY_STEPS), "".join(trays))


def _piece(fruit: Fruit) -> str:
    ground = rect(1, 1, PIECE - 2, PIECE - 2, 2.4, fill=art.card_colour(fruit))
    return ground + border(fruit, 2, 2, PIECE - 4, PIECE - 4, 0.8) + art.centred(fruit, PIECE / 2, PIECE / 2, 15.5)


def _tray(fruit: Fruit) -> str:
    """Draw a fruit's tray. Its places are empty, so that nobody takes a printed fruit for a piece."""
    place = rect(1.5, 1.5, PLACE - 3, PLACE - 3, 1.6, fill=WHITE) + border(fruit, 1.5, 1.5, PLACE - 3, PLACE - 3, 0.8)
    floor = rect(0, 0, TRAY, TRAY, fill=art.card_colour(fruit))
    floor += "".join(at(0.5 + PLACE * column, 0.5 + PLACE * row, place) for row in range(3) for column in range(3))
    wall = rect(0, 0, TRAY, TRAY_WALL, fill=PALE_WOOD)
    wall += "".join(art.centred(fruit, TRAY / 2 + PLACE * across, TRAY_WALL / 2, 7.5) for across in (-1, 0, 1))
    return paper.open_box(f"tray-{fruit}", TRAY, TRAY_WALL, floor, wall, paper.valley_fold)
