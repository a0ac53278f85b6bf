"""The donkey and its basket. Two sides are glued together, and flaps at the hooves and the back fold out flat."""

from . import art, paper, signs, texts
from .drawing import DARK_WOOD, GRASS, INK, SKY, WOOD, Point, at, element, line, mirrored, polygon, rect, rect_corners
from .lettering import MIDDLE, paragraph
from .sheet import Sheet, Translate

SCALE = 0.42  # millimetres to one unit of the art's donkey
BASKET, BASKET_WALL = 34, 26
FLAP = BASKET / 2

# One side, with the fold at the nose on x = 0 and the hooves on y = 0.
BACK = -39.5
SADDLE_REAR, SADDLE_FRONT = -77.5, -77.5 + BASKET
HEEL, TOE = -72, -24
NOSE: tuple[Point, Point] = (0, -53), (0, -31)
BODY: list[Point] = [
    *NOSE,
    (-17, -28),
    (TOE, -19),
    (TOE, 0),
    (HEEL, 0),
    (HEEL, -8),
    (-84, -12),
    (-84, -27),
    (SADDLE_REAR, BACK),
    (SADDLE_FRONT, BACK),
    (SADDLE_FRONT, -74),
    (-39, -78),
    (-17, -78),
    (-13, -62),
]
STAND = TOE - HEEL, 2 * FLAP


def donkey_sheet(translate: Translate) -> Sheet:
    """Return the sheet with the donkey, its stand and its basket."""
    floor = paper.glue(rect_corners(0, 0, BASKET, BASKET))
    basket = paper.open_box("basket", BASKET, BASKET_WALL, floor, _wicker(), paper.mountain_fold)
    stand = paper.piece("stand", paper.glue(rect_corners(0, 0, *STAND)), paper.cut(rect_corners(0, 0, *STAND)))
    drawing = [
        at(0, 81, _both_sides()),
        at(-46, 158, basket),
        at(24, 106, stand),
        at(88, 204, _finished(), scale=0.72),
        paragraph(translate(texts.FINISHED), 50, 213, 2.4, 80, 1, MIDDLE),
    ]
    return Sheet(translate(texts.DONKEY), translate(texts.DONKEY_STEPS), "".join(drawing))


def outline() -> list[Point]:
    """Return the outline of one side of the donkey with its flaps, from the chin round to the forehead."""
    detours: dict[Point, list[Point]] = {
        (TOE, 0): [(TOE, FLAP)],
        (HEEL, 0): [(HEEL, FLAP)],
        (SADDLE_REAR, BACK): [(SADDLE_REAR, BACK), (SADDLE_REAR, BACK - FLAP)],
        (SADDLE_FRONT, BACK): [(SADDLE_FRONT, BACK - FLAP)],
    }
    return [point for corner in [*BODY[1:], BODY[0]] for point in detours.get(corner, [corner])]


def _both_sides() -> str:
    side = [
        _body(),
        rect(HEEL, 0, TOE - HEEL, FLAP, fill=GRASS),
        *(signs.flower(x, y, 6) for x, y in ((-64, 9), (-48, 11), (-32, 8))),
        rect(SADDLE_REAR, BACK - FLAP, BASKET, FLAP, fill=WOOD),
        paper.valley_fold((HEEL, 0), (TOE, 0)),
        paper.valley_fold((SADDLE_REAR, BACK), (SADDLE_FRONT, BACK)),
        paper.slit((SADDLE_FRONT, BACK - FLAP), (SADDLE_FRONT, BACK)),
    ]
    whole = outline() + [(-x, y) for x, y in reversed(outline())]
    return paper.piece("donkey", *side, mirrored(*side), paper.mountain_fold(*NOSE), paper.cut(whole))


def _body() -> str:
    return polygon(BODY, fill=SKY) + art.picture("donkey", -85.7, -179 * SCALE, 200 * SCALE, 180 * SCALE)


def _wicker() -> str:
    weave = [line([(0, y), (BASKET, y)]) for y in (10.5, 15.5, 20.5)]
    weave += [line([(x, 5), (x, BASKET_WALL)]) for x in (5, 13, 21, 29)]
    style: dict[str, str | float] = {"stroke": DARK_WOOD, "stroke_width": 0.9, "stroke_linecap": "butt"}
    rim = rect(0, 0, BASKET, 5.5, fill="#c4843a")
    rim += line([(0.4, 5.5), (BASKET - 0.4, 5.5)], stroke=INK, stroke_width=0.8)
    return rect(0, 0, BASKET, BASKET_WALL, fill=WOOD) + element("g", *weave, **style) + rim


def _finished() -> str:
    top = BACK - BASKET_WALL
    load = art.centred("pear", SADDLE_REAR + 11, top - 2, 17) + art.centred("apple", SADDLE_REAR + 23, top - 1, 16)
    basket = at(SADDLE_REAR, top, _wicker(), rect(0, 0, BASKET, BASKET_WALL, stroke=INK, stroke_width=0.6))
    return _body() + load + basket + rect(HEEL, 0, TOE - HEEL, 2.5, 1, fill=GRASS)
