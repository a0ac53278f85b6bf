"""Reads the pieces back from the sheets' SVG."""

from functools import cache
from xml.etree import ElementTree

from tools.kit.booklets import booklets

BUTTONS = "back", "left", "right", "ok"


@cache
def pieces(booklet_name):
    """Return each piece's name and element."""
    (booklet,) = (booklet for booklet in booklets("en") if booklet.name == booklet_name)
    found = (piece for page in booklet.pages for piece in ElementTree.fromstring(page).iterfind(".//*[@data-piece]"))
    return [(piece.get("data-piece"), piece) for piece in found]


def named(prefix, booklet_name="game"):
    return [piece for name, piece in pieces(booklet_name) if name.startswith(prefix)]


def marks(piece, mark):
    return piece.findall(f".//*[@data-mark='{mark}']")


def points(polygon):
    return [tuple(map(float, point.split(","))) for point in polygon.get("points").split()]


def size(polygon):
    return tuple(max(values) - min(values) for values in zip(*points(polygon), strict=True))


def cut_size(piece):
    return size(marks(piece, "cut")[-1])


def symbols(piece):
    return {use.get("href").removeprefix("#") for use in piece.iter("use")}


def buttons_drawn(drawing):
    used = (use.get("href").removeprefix("#").removeprefix("button-") for use in drawing.iter("use"))
    return [name for name in used if name in BUTTONS]
