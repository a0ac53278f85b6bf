"""The frame of every sheet: its size, its heading, and a ruler to check the printer's scale."""

from collections.abc import Callable
from dataclasses import dataclass

from companion.words.messages import Printed

from . import art, paper, texts
from .drawing import INK, SOFT_INK, at, element, line, rect_corners
from .lettering import RIGHT, paragraph, text

A4 = 210, 297
# What a printer with margins of 6 mm reaches on A4, and on US Letter whether it centres the page or starts at the top.
LEFT_EDGE, TOP_EDGE, RIGHT_EDGE, BOTTOM_EDGE = 9, 15, 201, 273
WIDTH = 190
RULER = 100

Translate = Callable[[Printed], str]


@dataclass(frozen=True)
class Sheet:
    """The contents of one printed page."""

    title: str
    steps: str  # what to do with scissors and glue; none on a sheet that is only read
    drawing: str  # x = 0 is the middle of the sheet, and y = 0 is under the steps, or under the title without any


def sheet_svg(sheet: Sheet, page: int, pages: int, translate: Translate) -> str:
    """Return a sheet as an A4 SVG, with its title, steps, page number and ruler."""
    left, right = (A4[0] - WIDTH) / 2, (A4[0] + WIDTH) / 2
    parts = [text(sheet.title, left, 21.5, 4.6, bold=True), at(left, 264, _ruler(translate))]
    if pages > 1:
        parts.append(text(f"{page} / {pages}", right, 21.5, 2.6, RIGHT, ink=SOFT_INK))
    if sheet.steps:
        parts += [paragraph(sheet.steps, left, 28, 2.4, WIDTH, 4), at(left + RULER + 8, 264, _legend(translate))]
    drawing = "".join(parts) + at(A4[0] / 2, 45 if sheet.steps else 26, sheet.drawing)
    return element(
        "svg",
        element("defs", art.used_symbols(drawing)),
        drawing,
        width=f"{A4[0]}mm",
        height=f"{A4[1]}mm",
        viewBox=f"0 0 {A4[0]} {A4[1]}",
        fill="none",
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def _ruler(translate: Translate) -> str:
    ticks = [line([(x, 0), (x, 3 if x % 50 == 0 else 1.8)]) for x in range(0, RULER + 1, 10)]
    ruler = element("g", line([(0, 0), (RULER, 0)]), *ticks, stroke=INK, stroke_width=0.25)
    return ruler + paragraph(translate(texts.RULER), 0, 7.4, 2.1, RULER, 1)


def _legend(translate: Translate) -> str:
    marks = {
        texts.CUT: paper.slit((0, 0), (7, 0)),
        texts.GLUE: paper.glue(rect_corners(0, -2.2, 7, 4.4)),
        texts.FOLD_BACK: paper.mountain_fold((0, 0), (7, 0)),
        texts.FOLD_UP: paper.valley_fold((0, 0), (7.1, 0)),
    }
    places = (0, 1, 22), (0, 6.3, 22), (34, 1, 39), (34, 6.3, 39)
    return "".join(
        at(x, y, mark, paragraph(translate(name), 9, 1.1, 2.1, room, 1))
        for (x, y, room), (name, mark) in zip(places, marks.items(), strict=True)
    )
