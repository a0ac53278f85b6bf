"""A wedge with the reader under its face, and the tray that a card slides into."""

from math import cos, radians, sin

from . import art, paper, signs, texts
from .drawing import CREAM, GRASS, INK, PALE_WOOD, SKY, WOOD, Point, at, line, mirrored, path, polygon, rect
from .sheet import Sheet, Translate

ANGLE = radians(35)  # a card slides unless its friction is above 0.7
WIDTH, LENGTH = 76, 110
RISE, RUN = LENGTH * sin(ANGLE), LENGTH * cos(ANGLE)
AERIAL = 72  # down the face: far enough to leave room for the reader's plugs under its top
TRAY, TRAY_WALL = 130, 25

# The right half of the sheet's shape, with the top of the face on y = 0.
TOP: Point = WIDTH / 2, 0
TIP: Point = WIDTH / 2, LENGTH
SIDE_HEEL: Point = WIDTH / 2 + RISE * cos(ANGLE), RISE * sin(ANGLE)
BACK_HEEL: Point = WIDTH / 2, -RISE


def slope_sheet(translate: Translate) -> Sheet:
    return Sheet(translate(texts.SLOPE), translate(texts.SLOPE_STEPS), at(0, RISE + paper.TAB + 12, _wedge()))


def discard_sheet(translate: Translate) -> Sheet:
    floor = rect(0, 0, TRAY, TRAY, fill=CREAM) + rect(9, 9, TRAY - 18, TRAY - 18, 8, stroke=WOOD, stroke_width=1.5)
    floor += at(TRAY / 2, TRAY / 2, signs.hand_of_cards(64))
    wall = rect(0, 0, TRAY, TRAY_WALL, fill=GRASS) + "".join(signs.flower(x, 12.5, 11) for x in range(17, TRAY, 24))
    tray = paper.open_box("discards", TRAY, TRAY_WALL, floor, wall, paper.valley_fold)
    return Sheet(translate(texts.DISCARDS), translate(texts.TRAY_STEPS), at(0, 100, tray))


def face() -> str:
    """With the middle of its top edge at the origin."""
    down = path("M-7 101l7 5 7-5", stroke=signs.READER_GREEN, stroke_width=2)
    ground = rect(-WIDTH / 2, 0, WIDTH, LENGTH, fill=SKY)
    return ground + art.centred("donkey-face", 0, 24, 36) + at(0, AERIAL, signs.reader(50)) + down


def _wedge() -> str:
    back_tab, side_foot = paper.tab_corners(BACK_HEEL, TOP), paper.tab_corners(SIDE_HEEL, TIP)
    back_foot = paper.tab_corners((-WIDTH / 2, -RISE), BACK_HEEL)
    half = [
        polygon([TOP, SIDE_HEEL, TIP], fill=GRASS),
        *(signs.flower(x, y, 11) for x, y in ((52, 30), (71, 40), (53, 58))),
        paper.glue(back_tab),
        paper.glue(side_foot),
        *(paper.mountain_fold(*edge) for edge in ((BACK_HEEL, TOP), (TOP, TIP), (SIDE_HEEL, TIP))),
    ]
    back = rect(-WIDTH / 2, -RISE, WIDTH, RISE, fill=GRASS)
    back += at(0, -RISE / 2, art.centred("basket", 0, 0, 42), turn=180)
    across = [paper.mountain_fold((-x, y), (x, y)) for x, y in (TOP, BACK_HEEL)]
    right = [back_foot[2], *back_tab, *side_foot]
    outline = right + [(-x, y) for x, y in reversed(right)]
    back += paper.glue(back_foot)
    return paper.piece("slope", face(), back, *half, mirrored(*half), *across, paper.cut(outline))


def from_the_side() -> str:
    """The box, the slope and the tray, with the table on y = 0."""
    pen: dict[str, str | float] = {"stroke": INK, "stroke_width": 1.5}
    lid = -70
    box = rect(0, lid, RUN + 10, -lid, 0, fill=PALE_WOOD, **pen)
    wedge = polygon([(10, lid), (10, lid - RISE), (10 + RUN, lid)], fill=GRASS, **pen)
    tray = rect(RUN + 13, -TRAY_WALL, TRAY, TRAY_WALL, 0, fill=GRASS, **pen)
    card = line([(40, lid - 47), (88, lid - 13.5)], stroke=signs.READER_GREEN, stroke_width=5)
    fall = path("M102-78q38 14 52 44m-13-5l13 5 3-14", stroke=INK, stroke_width=2.5)
    return box + wedge + tray + card + fall
