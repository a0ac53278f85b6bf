"""The sheet for the table: five rows of three pictures, each with a few words for whoever reads aloud."""

from companion.words.messages import Printed

from . import art, signs, texts
from .drawing import CREAM, GRASS, INK, SKY, WHITE, at, polygon, rect
from .lettering import MIDDLE, paragraph, text
from .sheet import WIDTH, Sheet, Translate

ROW, GAP, HEADING = 47, 2, 7
COLUMN = (WIDTH - HEADING) / 3
TINTS = SKY, "#e9f4c2", CREAM, "#ffe7bd", "#efe6fb"

Step = tuple[Printed, str]  # its picture is about the origin, and at most 56 by 24


def how_to_play_sheet(translate: Translate) -> Sheet:
    rows = zip(_steps().items(), TINTS, strict=True)
    drawing = (at(-WIDTH / 2, index * ROW, _row(*row, tint, translate)) for index, (row, tint) in enumerate(rows))
    return Sheet(translate(texts.HOW_TO_PLAY), "", "".join(drawing))


def _row(heading: Printed, steps: list[Step], tint: str, translate: Translate) -> str:
    height = ROW - GAP
    parts = [
        rect(0, 0, WIDTH, height, 4, fill=tint),
        at(5.2, height / 2, text(translate(heading), 0, 0, 3, MIDDLE, bold=True), turn=-90),
    ]
    for index, (words, picture) in enumerate(steps):
        left, width = HEADING + index * COLUMN, COLUMN - 1.5
        middle = left + width / 2
        parts += [rect(left, 1.5, width, height - 3, 3, fill=WHITE), at(middle, 14.5, picture)]
        parts.append(paragraph(translate(words), middle, 30.2, 2.1, width - 3, 4, MIDDLE))
    return "".join(parts)


def _steps() -> dict[Printed, list[Step]]:
    return {
        texts.BEGIN: [
            (texts.SEATS, _seats()),
            (texts.GUIDE, _speaking() + at(16, -1, signs.hand_of_cards(18))),
            (texts.GOAL, _loaded_donkey(-17) + _one("market", 6, 22) + _one("crown", 22, 10)),
        ],
        texts.YOUR_TURN: [
            (texts.TAP, _slope()),
            (texts.MOVE, _speaking() + _one("pear", 9, 9) + _one("basket", 20, 14)),
            (texts.DRAW, _pile(-17) + _arrow(-3) + at(16, -1, signs.hand_of_cards(18))),
        ],
        texts.THE_CARDS: [
            (texts.LOAD, _card("apple", -19) + _on_tray("apple", -2) + _arrow(8) + _one("basket", 19, 16)),
            (texts.MINUS, _card("minus", -19) + _one("basket", -1, 16) + _arrow(10) + _on_tray("plum", 20)),
            (texts.JOKER, _card("joker", -19) + _arrow(-7.5) + _joker_choices()),
        ],
        texts.THE_BRIDGE: [
            (texts.TURN_UP, _card("bridge", -19) + _one("tile-pear", -2, 14) + _arrow(8.5) + _reader(20)),
            (texts.LAY, _on_tile("donkey", "pear", -16) + _one("pear", 2, 10) + _arrow(9.5) + _one("basket", 20, 15)),
            (texts.BROKEN, _on_tile("donkey-stuck", "broken", -19) + _repair()),
        ],
        texts.GOOD_TO_KNOW: [
            (texts.SWAP, _card("orange", -16) + _one("swap", 0, 13) + _card("back", 16)),
            (texts.UNDO, at(-15, 0, signs.button("back", 17)) + _arrow(0) + at(15, 0, signs.button("ok", 17))),
            (texts.LOCK, _lock()),
        ],
    }


def _one(name: str, x: float, size: float) -> str:
    return art.centred(name, x, 0, size)


def _speaking() -> str:
    return _one("donkey-face", -17, 20) + _one("sound", -2, 9)


def _arrow(x: float) -> str:
    return _one("arrow", x, 8)


def _card(kind: str, x: float, height: float = 20) -> str:
    return _one(f"card-{kind}", x, height)


def _pile(x: float) -> str:
    return "".join(art.centred("card-back", x + offset, offset, 19) for offset in (1.4, 0, -1.4))


def _on_tray(fruit: str, x: float) -> str:
    return art.centred("tray", x, 3, 14) + art.centred(fruit, x, -0.5, 9.5)


def _on_tile(donkey: str, tile: str, x: float) -> str:
    return art.centred(f"tile-{tile}", x, 6.5, 10.5) + art.centred(donkey, x + 1, -4.6, 15)


def _loaded_donkey(x: float) -> str:
    load = art.centred("apple", x - 3.2, -5, 5) + art.centred("pannier", x - 3.2, -2.6, 9)
    return art.centred("donkey", x, 1, 22) + load


def _reader(x: float) -> str:
    return at(x, 0, signs.reader(15))


def _repair() -> str:
    return _card("bridge", -1, 15) + _arrow(8.5) + _one("tile-repaired", 20, 15)


def _seats() -> str:
    fruit = (art.centred(name, x, -5.5, 11) for name, x in (("apple", -18), ("pear", -6), ("orange", 6), ("plum", 18)))
    buttons = (at(x, 7, signs.button(name, 8.5)) for name, x in (("left", -11), ("right", 0), ("ok", 11)))
    return "".join([*fruit, rect(-24.3, -11.6, 12.6, 12.6, 2.5, stroke=INK, stroke_width=0.6), *buttons])


def _slope() -> str:
    wedge = polygon([(-25, 9), (-25, -9), (1, 9)], fill=GRASS, stroke=INK, stroke_width=0.6)
    card = at(-9.5, -3.5, _card("apple", 0, 14), turn=-55)
    discards = at(18, 3, _card("bridge", 0, 14), turn=80) + at(18, 1.5, _card("pear", 0, 14), turn=100)
    return wedge + at(-20, 3.5, signs.reader(7)) + card + at(4, 2, _arrow(0), turn=20) + discards


def _joker_choices() -> str:
    return "".join(_card(kind, x, 13) for kind, x in (("apple", 1), ("bridge", 11.3), ("minus", 21.6)))


def _lock() -> str:
    buttons = at(2, 0, signs.button("left", 13)) + at(17, 0, signs.button("right", 13))
    return at(-17, 0, signs.padlock(21)) + buttons
