"""Pieces of SVG, as text. Lengths are millimetres, and y grows down the sheet."""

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


def number(value: float) -> str:
    """Rounded, so that the last digit of a sine does not make a sheet differ between machines."""
    return f"{round(value, 4) + 0:g}"


def element(name: str, *children: str, **attributes: str | float) -> str:
    """An attribute's hyphen is written as an underscore."""
    written = "".join(
        f' {key.replace("_", "-")}="{escape(value) if isinstance(value, str) else number(value)}"'
        for key, value in attributes.items()
    )
    return f"<{name}{written}>{''.join(children)}</{name}>"


def at(x: float, y: float, *children: str, turn: float = 0, scale: float = 1) -> str:
    """Moves the children's origin to x, y. `turn` is clockwise, in degrees."""
    transform = f"translate({number(x)} {number(y)}) rotate({number(turn)}) scale({number(scale)})"
    return element("g", *children, transform=transform)


def mirrored(*children: str) -> str:
    return element("g", *children, transform="scale(-1 1)")


def window(width: float, height: float, view: tuple[float, float, float, float], *children: str) -> str:
    """Shows only `view` (x, y, width, height) of the children, at the given size."""
    return element("svg", *children, width=width, height=height, viewBox=" ".join(map(number, view)))


def rect(x: float, y: float, width: float, height: float, radius: float = 0, **style: str | float) -> str:
    return element("rect", x=x, y=y, width=width, height=height, rx=radius, **style)


def circle(x: float, y: float, diameter: float, **style: str | float) -> str:
    return element("circle", cx=x, cy=y, r=diameter / 2, **style)


def line(points: Iterable[Point], **style: str | float) -> str:
    return element("polyline", points=_listed(points), **style)


def polygon(points: Iterable[Point], **style: str | float) -> str:
    return element("polygon", points=_listed(points), **style)


def path(outline: str, **style: str | float) -> str:
    return element("path", d=outline, **style)


def dashes(start: Point, end: Point, length: float, about_every: float, **style: str | float) -> str:
    """Drawn one by one, since Chromium turns a dash pattern into outlines, which make a PDF four times as large."""
    (x0, y0), (x1, y1), whole = start, end, dist(start, end)
    along_x, along_y = (x1 - x0) / whole, (y1 - y0) / whole
    gaps = max(1, round((whole - length) / about_every))
    starts = [(whole - length) * index / gaps for index in range(gaps + 1)]
    dash = f"l{number(along_x * length)} {number(along_y * length)}"
    return path("".join(f"M{number(x0 + along_x * s)} {number(y0 + along_y * s)}{dash}" for s in starts), **style)


def dots(points: Iterable[Point], diameter: float, ink: str, **style: str | float) -> str:
    marks = "".join(f"M{number(x)} {number(y)}h{DOT}" for x, y in points)
    return path(marks, stroke=ink, stroke_width=diameter, **style)


def ring(x: float, y: float, diameter: float, count: int) -> list[Point]:
    turns = [tau * index / count for index in range(count)]
    return [(x + diameter / 2 * cos(turn), y + diameter / 2 * sin(turn)) for turn in turns]


def corners(x: float, y: float, width: float, height: float) -> list[Point]:
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]


def _listed(points: Iterable[Point]) -> str:
    return " ".join(f"{number(x)},{number(y)}" for x, y in points)
