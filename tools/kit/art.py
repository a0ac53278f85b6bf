"""The web pages' art, by id."""

import re
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

from .drawing import INK, element

ART = Path(__file__).parents[2] / "companion/web/static/art.svg"
OUTLINE = 4  # in the symbols' own units, as on the pages


def picture(name: str, x: float, y: float, width: float, height: float | None = None, stroke: str = INK) -> str:
    """Fitted into a box, a square unless `height` is given, whose top left corner is x, y."""
    box = {"x": x, "y": y, "width": width, "height": height or width}
    return element("use", href=f"#{name}", **box, fill="#000", stroke=stroke, stroke_width=OUTLINE)


def centred(name: str, x: float, y: float, size: float) -> str:
    return picture(name, x - size / 2, y - size / 2, size)


def tint(card: str) -> str:
    """The colour behind a card's picture."""
    return _part(f"card-{card}")[0].attrib["fill"]


def definitions(drawing: str) -> str:
    """Only what the drawing uses, so that no other change to the art puts a PDF out of date."""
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
