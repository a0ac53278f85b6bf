"""Labels for the trays, the buttons and the reader."""

import re

from companion.game import Fruit
from companion.screens import sprites

from . import art, fruit, paper, signs, texts
from .drawing import INK, WHITE, at, path, rect, rect_corners
from .lettering import MIDDLE, paragraph, text
from .sheet import Sheet, Translate

TRAY_LABEL = 72, 56
BUTTON_LABEL = 36
SMALL_LABEL = 16  # covers the sign above a button on a lid that has no colours
READER_LABEL = 58


def label_sheet(translate: Translate) -> Sheet:
    """Return the sheet with a label for each tray and for the reader, and a large and a small one for each button."""
    places = (-75, -2), (3, -2), (-75, 57), (3, 57)
    labels = [at(x, y, _tray_label(kind, translate)) for (x, y), kind in zip(places, Fruit, strict=True)]
    for index, (name, small_x) in enumerate(zip(signs.BUTTONS, (-65, -43, 43, 65), strict=True)):
        labels.append(at(-75 + index * (BUTTON_LABEL + 2), 116, _button_label(name, translate)))
        labels.append(at(small_x, 184, _round_label(f"small-{name}", signs.button(name, SMALL_LABEL - 1), SMALL_LABEL)))
    labels.append(at(0, 184, _round_label("reader", signs.reader(READER_LABEL - 4), READER_LABEL)))
    return Sheet(translate(texts.LABELS), translate(texts.LABEL_STEPS), "".join(labels))


def _round_label(name: str, picture: str, diameter: float) -> str:
    return paper.piece(f"label-{name}", picture, paper.hole(0, 0, diameter))


def _tray_label(kind: Fruit, translate: Translate) -> str:
    width, height = TRAY_LABEL
    return paper.piece(
        f"label-{kind}",
        rect(2, 2, width - 4, height - 4, 4, fill=art.card_colour(kind)),
        fruit.border(kind, 4, 4, width - 8, height - 8),
        art.centred(kind, 26, 24, 33),
        at(54, 25, _as_displayed(kind)),
        text(translate(texts.FRUIT_NAMES[kind]), width / 2, 47.5, 4, MIDDLE, bold=True),
        paper.cut(rect_corners(0, 0, width, height)),
    )


def _as_displayed(kind: Fruit) -> str:
    rows = sprites.sheet("fruit")[f"big-{kind}"]
    runs = [(run.start(), y, len(run[0])) for y, row in enumerate(rows) for run in re.finditer("#+", row)]
    lit = path("".join(f"M{x} {y}h{length}v1h-{length}z" for x, y, length in runs), fill=WHITE)
    pixel = 14 / len(rows)
    return rect(-9, -9, 18, 18, 2, fill=INK) + at(-len(rows[0]) * pixel / 2, -7, lit, scale=pixel)


def _button_label(name: str, translate: Translate) -> str:
    middle = BUTTON_LABEL / 2
    return paper.piece(
        f"label-{name}",
        at(middle, 13.5, signs.button(name, 22)),
        paragraph(translate(texts.BUTTON_NAMES[name]), middle, 29.3, 2.3, BUTTON_LABEL - 3, 2, MIDDLE),
        paper.cut(rect_corners(0, 0, BUTTON_LABEL, BUTTON_LABEL)),
    )
