"""The pictures in the web pages' art.svg, looked up by id."""

import re
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

from .drawing import INK, element

ART = Path(__file__).parents[2] / "companion/web/static/art.svg"
OUTLINE = 4  # in the symbols' own units, as on the pages


def picture(name: str, x: float, y: float, width: float, height: float | None = None, stroke: str = INK) -> str:
    """Draw a picture in a box whose top left corner is x, y. The box is square unless `height` is given."""
    box = {"x": x, "y": y, "width": width, "height": height or width}
    return element("use", href=f"#{name}", **box, fill="#000", stroke=stroke, stroke_width=OUTLINE)


def centred(name: str, x: float, y: float, size: float) -> str:
    """Draw a picture in a square whose centre is x, y."""
    return picture(name, x - size / 2, y - size / 2, size)


def card_colour(card: str) -> str:
    """Return the background colour of this kind of card."""
    return background_colour(f"card-{card}")


def background_colour(name: str) -> str:
    """Return the colour of the first shape in a picture, on which the rest is drawn."""
    return _part(name)[0].attrib["fill"]


def used_symbols(drawing: str) -> str:
    """Return the SVG definitions of the pictures that a drawing uses.

    The others are left out, so that a change to them does not put a PDF out of date.
    """
    found: dict[str, str] = {}
    wanted = _references(drawing)
    while wanted:
        name = wanted.pop()
        found[name] = ElementTree.canonicalize(ElementTree.tostring(_part(name)), strip_text=True)
        wanted |= _references(found[name]) - found.keys()
    return "".join(found[name] for name in sorted(found))


def _references(svg: str) -> set[str]:
    return set(re.findall(r'href="#([^"]+)"', svg))


def _part(name: str) -> ElementTree.Element:
    if name not in _parts(ART):
        raise ValueError(f"the kit uses #{name}, which {ART.name} does not have")
    return _parts(ART)[name]


@cache
def _parts(source: Path) -> dict[str, ElementTree.Element]:
    parts = list(ElementTree.parse(source).iter())
    for part in parts:
        part.tag = part.tag.rpartition("}")[2]  # HTML takes SVG without its namespace
    return {part.attrib["id"]: part for part in parts if "id" in part.attrib}
