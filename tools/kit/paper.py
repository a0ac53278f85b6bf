"""The marks for scissors, folds and glue, and the shapes that several pieces are folded from."""

from collections.abc import Callable, Sequence
from math import dist
from statistics import fmean

from .drawing import (
    DOT,
    INK,
    SOFT_INK,
    Point,
    at,
    circle,
    dashes,
    dots,
    element,
    line,
    path,
    points_on_circle,
    polygon,
    rect_corners,
)

STICKER = 25
TAB = 10

Fold = Callable[[Point, Point], str]


def cut(outline: Sequence[Point]) -> str:
    """Draw a closed line to cut along."""
    return polygon(outline, stroke=INK, stroke_width=0.25, data_mark="cut")


def slit(start: Point, end: Point) -> str:
    """Draw a straight line to cut along."""
    return line([start, end], stroke=INK, stroke_width=0.25)


def hole(x: float, y: float, diameter: float) -> str:
    """Draw a circle to cut along."""
    return circle(x, y, diameter, stroke=INK, stroke_width=0.25)


def mountain_fold(start: Point, end: Point) -> str:
    """Draw the dashed line of a fold that leaves the print outside."""
    return dashes(start, end, 2.5, 4.3, stroke=SOFT_INK, stroke_width=0.25)


def valley_fold(start: Point, end: Point) -> str:
    """Draw the dotted line of a fold that leaves the print inside."""
    return dashes(start, end, DOT, 1.4, stroke=INK, stroke_width=0.55)


def glue(area: Sequence[Point]) -> str:
    """Mark an area to put glue on."""
    drop = path("M0-1.8C2.4 1 1.2 1.8 0 1.8S-2.4 1 0-1.8z", fill="#8a8a8a")
    return polygon(area, fill="#e4e4e4") + at(fmean(x for x, _ in area), fmean(y for _, y in area), drop)


def tab_corners(start: Point, end: Point, depth: float = TAB, bevel: float | None = None) -> list[Point]:
    """Return the corners of a glue tab. It is on the left of the edge, as seen from `start` towards `end`.

    `bevel` is how much shorter than the edge the tab's outer side is at each end.
    """
    (x0, y0), (x1, y1), length = start, end, dist(start, end)
    along_x, along_y = (x1 - x0) / length, (y1 - y0) / length
    out_x, out_y = along_y * depth, -along_x * depth
    bevel = bevel or min(depth, length / 4)
    return [
        start,
        (x0 + out_x + along_x * bevel, y0 + out_y + along_y * bevel),
        (x1 + out_x - along_x * bevel, y1 + out_y - along_y * bevel),
        end,
    ]


def sticker_spot(x: float, y: float, ink: str = INK) -> str:
    """Draw the dotted ring that shows, against the light, where the sticker goes inside a piece."""
    return dots(points_on_circle(x, y, STICKER + 2, 36), 1, ink, data_mark="sticker")


def piece(name: str, *children: str) -> str:
    """Group the parts of one piece to cut out, under a name by which the tests find it."""
    return element("g", *children, data_piece=name)


def two_sided_piece(name: str, width: float, height: float, front: str, back: str) -> str:
    """Draw a piece's front and back side by side, with a fold between them."""
    outline = rect_corners(0, 0, 2 * width, height)
    return piece(name, front, at(width, 0, back), mountain_fold((width, 0), (width, height)), cut(outline))


def arrange_in_strips(pieces: Sequence[str], width: float, height: float, rows: int, gap: float) -> str:
    """Arrange two-sided pieces in strips, centred on x = 0. Each strip is folded once and then cut apart."""
    strips = -(-len(pieces) // rows)
    left = -(strips * (2 * width + gap) - gap) / 2
    places = (divmod(index, rows) for index in range(len(pieces)))
    return "".join(
        at(left + strip * (2 * width + gap), row * height, drawn)
        for (strip, row), drawn in zip(places, pieces, strict=True)
    )


def open_box(name: str, side: float, height: float, floor: str, wall: str, fold: Fold) -> str:
    """Draw an unfolded square box with no lid, centred on the origin. `wall` has its rim at the top."""
    half = side / 2
    rim_left, rim_right, foot_right = (-half, -half - height), (half, -half - height), (half, -half)
    flap = tab_corners(rim_right, foot_right, min(TAB, height - 2))
    one_wall = at(*rim_left, wall) + glue(flap) + fold((-half, -half), foot_right) + fold(rim_right, foot_right)
    outline, edge = [], [rim_left, *flap]
    for _ in range(4):
        outline += edge
        edge = [(-y, x) for x, y in edge]
    walls = (at(0, 0, one_wall, turn=turn) for turn in (0, 90, 180, 270))
    return piece(name, at(-half, -half, floor), *walls, cut(outline))
