"""The reader's stand, and the tray for the discard pile.

The reader is behind an upright face, and the back is steep. No card can lie on the stand, so a child keeps hold of it.
"""

from math import hypot
from typing import Any

from . import art, paper, signs, texts
from .drawing import CREAM, GRASS, INK, PALE_WOOD, SKY, WOOD, Point, at, line, mirrored, path, polygon, rect
from .sheet import Sheet, Translate

WIDTH, HEIGHT, DEPTH = 76, 96, 50
BACK_LENGTH = hypot(HEIGHT, DEPTH)
AERIAL = 28  # from the top of the face to the middle of the aerial, which leaves room below for the reader's plugs
TRAY, TRAY_WALL = 130, 25

# The corners of the right half of the unfolded stand, with the top of the face on y = 0.
TOP: Point = WIDTH / 2, 0
FRONT_CORNER: Point = WIDTH / 2, HEIGHT
SIDE_CORNER: Point = WIDTH / 2 + DEPTH, HEIGHT
BACK_CORNER: Point = WIDTH / 2, -BACK_LENGTH
BACK_TAB = paper.tab_corners(BACK_CORNER, TOP, bevel=22)  # long bevels, to fit into the narrow top of a side


def stand_sheet(translate: Translate) -> Sheet:
    """Return the sheet with the unfolded stand."""
    return Sheet(translate(texts.STAND), translate(texts.STAND_STEPS), at(0, BACK_LENGTH - 1, _unfolded()))


def discard_sheet(translate: Translate) -> Sheet:
    """Return the sheet with the tray for the discard pile."""
    floor = rect(0, 0, TRAY, TRAY, fill=CREAM) + rect(9, 9, TRAY - 18, TRAY - 18, 8, stroke=WOOD, stroke_width=1.5)
    floor += at(TRAY / 2, TRAY / 2, signs.hand_of_cards(64))
    wall = rect(0, 0, TRAY, TRAY_WALL, fill=GRASS) + "".join(signs.flower(x, 12.5, 11) for x in range(17, TRAY, 24))
    tray = paper.open_box("discards", TRAY, TRAY_WALL, floor, wall, paper.valley_fold)
    return Sheet(translate(texts.DISCARDS), translate(texts.TRAY_STEPS), at(0, 100, tray))


def face() -> str:
    """Draw the stand's upright face, with the middle of its top edge at the origin."""
    sky = rect(-WIDTH / 2, 0, WIDTH, HEIGHT, fill=SKY)
    return sky + at(0, AERIAL, signs.reader(50)) + art.centred("donkey-face", 0, 75, 34)


def from_the_side() -> str:
    """Draw the box from the side, with a card held against the stand. The box's front edge is on the table at 0, 0."""
    pen: dict[str, Any] = {"stroke": INK, "stroke_width": 1.5}
    lid = -70
    aerial = lid - HEIGHT + AERIAL
    box = rect(-150, lid, 150, -lid, fill=PALE_WOOD, **pen)
    stand = polygon([(0, lid), (0, lid - HEIGHT), (-DEPTH, lid)], fill=GRASS, **pen)
    reader = line([(-3, aerial - 17), (-3, aerial + 40)], stroke=INK, stroke_width=3)
    wires = path(f"M-3 {aerial + 40}q0 20-20 22v35", **pen)
    card = line([(7, aerial - 32), (7, aerial + 32)], stroke=signs.READER_GREEN, stroke_width=5)
    hand = at(32, aerial + 8, art.centred("hand", 0, 0, 48), turn=-70)
    return box + stand + reader + wires + card + hand


def _unfolded() -> str:
    side_foot = paper.tab_corners(SIDE_CORNER, FRONT_CORNER)
    front_foot = paper.tab_corners(FRONT_CORNER, (-WIDTH / 2, HEIGHT))
    folds = (BACK_CORNER, TOP), (TOP, FRONT_CORNER), (SIDE_CORNER, FRONT_CORNER)
    half = [
        polygon([TOP, SIDE_CORNER, FRONT_CORNER], fill=GRASS),
        *(signs.flower(x, y, 11) for x, y in ((50, 54), (51, 82), (69, 84))),
        paper.glue(BACK_TAB),
        paper.glue(side_foot),
        *(paper.mountain_fold(*edge) for edge in folds),
    ]
    back = rect(-WIDTH / 2, -BACK_LENGTH, WIDTH, BACK_LENGTH, fill=GRASS)
    back += at(0, -BACK_LENGTH / 2, art.centred("basket", 0, 0, 42), turn=180)
    across = [paper.mountain_fold((-x, y), (x, y)) for x, y in (TOP, FRONT_CORNER)]
    right = [*BACK_TAB, *side_foot, front_foot[1]]
    outline = right + [(-x, y) for x, y in reversed(right)]
    parts = face(), back, paper.glue(front_foot), *half, mirrored(*half), *across, paper.cut(outline)
    return paper.piece("reader-stand", *parts)
