"""Functions that return pieces of SVG as text. Lengths are in millimetres, and y grows down the sheet."""

from collections.abc import Iterable
from html import escape
from math import cos, dist, sin, tau

Point = tuple[float, float]

INK = "#43302b"
SOFT_INK = "#6d564a"
WHITE = "#fff"
CREAM = "#fff3da"
SKY = "#e3f4fd"
GRASS = "#a7d68e"
WOOD = "#dfa458"
PALE_WOOD = "#efc98c"
DARK_WOOD = "#a96c2c"
RED = "#e5433b"

DOT = 0.01  # the length of a stroke that a round pen makes a dot of


def format_number(value: float) -> str:
    """Format a number for SVG, rounded so that a sheet is the same on every machine."""
    return f"{round(value, 4) + 0:g}"


def element(name: str, *children: str, **attributes: str | float) -> str:
    """Return an SVG element. An underscore in an attribute's name becomes a hyphen."""
    written = "".join(
        f' {key.replace("_", "-")}="{escape(value) if isinstance(value, str) else format_number(value)}"'
        for key, value in attributes.items()
    )
    return f"<{name}{written}>{''.join(children)}</{name}>"


def at(x: float, y: float, *children: str, turn: float = 0, scale: float = 1) -> str:
    """Move the children's origin to x, y, then turn and scale them. `turn` is in degrees, clockwise."""
    transform = (
        f"translate({format_number(x)} {format_number(y)}) rotate({format_number(turn)}) scale({format_number(scale)})"
    )
    return element("g", *children, transform=transform)


def mirrored(*children: str) -> str:
    """Mirror the children left to right, about x = 0."""
    return element("g", *children, transform="scale(-1 1)")


def cropped(width: float, height: float, view: tuple[float, float, float, float], *children: str) -> str:
    """Show only the area `view` (x, y, width, height) of the children, scaled to the given size."""
    return element("svg", *children, width=width, height=height, viewBox=" ".join(map(format_number, view)))


def rect(x: float, y: float, width: float, height: float, radius: float = 0, **style: str | float) -> str:
    """Draw a rectangle whose top left corner is x, y. `radius` rounds its corners."""
    return element("rect", x=x, y=y, width=width, height=height, rx=radius, **style)


def circle(x: float, y: float, diameter: float, **style: str | float) -> str:
    """Draw a circle whose centre is x, y."""
    return element("circle", cx=x, cy=y, r=diameter / 2, **style)


def line(points: Iterable[Point], **style: str | float) -> str:
    """Draw an open line through the points."""
    return element("polyline", points=_listed(points), **style)


def polygon(points: Iterable[Point], **style: str | float) -> str:
    """Draw a closed shape through the points."""
    return element("polygon", points=_listed(points), **style)


def path(outline: str, **style: str | float) -> str:
    """Draw a shape from SVG path data."""
    return element("path", d=outline, **style)


def dashes(start: Point, end: Point, length: float, spacing: float, **style: str | float) -> str:
    """Draw a dashed line that begins and ends with a dash. The dashes start about `spacing` apart.

    Each dash is drawn by itself. Chromium turns an SVG dash pattern into outlines, which make a PDF four times as
    large.
    """
    (x0, y0), (x1, y1), whole = start, end, dist(start, end)
    along_x, along_y = (x1 - x0) / whole, (y1 - y0) / whole
    gaps = max(1, round((whole - length) / spacing))
    starts = [(whole - length) * index / gaps for index in range(gaps + 1)]
    dash = f"l{format_number(along_x * length)} {format_number(along_y * length)}"
    return path(
        "".join(f"M{format_number(x0 + along_x * s)} {format_number(y0 + along_y * s)}{dash}" for s in starts), **style
    )


def dots(points: Iterable[Point], diameter: float, ink: str, **style: str | float) -> str:
    """Draw a round dot at each point."""
    marks = "".join(f"M{format_number(x)} {format_number(y)}h{DOT}" for x, y in points)
    return path(marks, stroke=ink, stroke_width=diameter, **style)


def points_on_circle(x: float, y: float, diameter: float, count: int) -> list[Point]:
    """Return evenly spaced points on a circle whose centre is x, y."""
    turns = [tau * index / count for index in range(count)]
    return [(x + diameter / 2 * cos(turn), y + diameter / 2 * sin(turn)) for turn in turns]


def rect_corners(x: float, y: float, width: float, height: float) -> list[Point]:
    """Return the four corners of a rectangle, clockwise from the top left."""
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]


def _listed(points: Iterable[Point]) -> str:
    return " ".join(f"{format_number(x)},{format_number(y)}" for x, y in points)
