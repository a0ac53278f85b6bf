"""The first page for the table: five rows of three pictures, each with a few words to read aloud."""

from companion.words.messages import Printed

from . import art, button_steps, signs, texts
from .drawing import CREAM, INK, SKY, WHITE, at, rect
from .lettering import MIDDLE, paragraph, text
from .sheet import WIDTH, Sheet, Translate
from .step_pictures import draw_actions

ROW, GAP, HEADING = 47, 2, 7
COLUMN = (WIDTH - HEADING) / 3
TINTS = SKY, "#e9f4c2", CREAM, "#ffe7bd", "#efe6fb"

Cell = tuple[Printed, str]  # the words, and a picture that is centred on the origin


def how_to_play_sheet(translate: Translate) -> Sheet:
    """Return the page that shows how a game is played."""
    rows = zip(_rows().items(), TINTS, strict=True)
    drawing = (at(-WIDTH / 2, index * ROW, _row(*row, tint, translate)) for index, (row, tint) in enumerate(rows))
    return Sheet(translate(texts.HOW_TO_PLAY), "", "".join(drawing))


def _row(heading: Printed, cells: list[Cell], tint: str, translate: Translate) -> str:
    height = ROW - GAP
    parts = [
        rect(0, 0, WIDTH, height, 4, fill=tint),
        at(5.2, height / 2, text(translate(heading), 0, 0, 3, MIDDLE, bold=True), turn=-90),
    ]
    for index, (words, picture) in enumerate(cells):
        left, width = HEADING + index * COLUMN, COLUMN - 1.5
        middle = left + width / 2
        parts += [rect(left, 1.5, width, height - 3, 3, fill=WHITE), at(middle, 14.5, picture)]
        parts.append(paragraph(translate(words), middle, 30.2, 2.1, width - 3, 4, MIDDLE))
    return "".join(parts)


def _rows() -> dict[Printed, list[Cell]]:
    return {
        texts.BEGIN: [
            (button_steps.SEAT.words, _seats()),
            (texts.GUIDE, _speaking() + at(16, -1, signs.hand_of_cards(18))),
            (texts.GOAL, _loaded_donkey(-17) + _picture("market", 6, 22) + _picture("crown", 22, 10)),
        ],
        texts.YOUR_TURN: [
            (texts.TAP, signs.held_card("apple", 24)),
            (texts.MOVE, _speaking() + _picture("pear", 9, 9) + _picture("basket", 20, 14)),
            (texts.DRAW, _picture("discard", -14, 22) + _picture("draw", 14, 22)),
        ],
        texts.THE_CARDS: [
            (texts.LOAD, _card("apple", -19) + _on_tray("apple", -2) + _arrow(8) + _picture("basket", 19, 16)),
            (texts.MINUS, _card("minus", -19) + _picture("basket", -1, 16) + _arrow(10) + _on_tray("plum", 20)),
            (texts.JOKER, _card("joker", -19) + _arrow(-7.5) + _joker_choices()),
        ],
        texts.THE_BRIDGE: [
            (texts.TURN_UP, _card("bridge", -19) + _picture("tile-pear", -2, 14) + _arrow(8.5) + _reader(20)),
            (
                texts.LAY,
                _on_tile("donkey", "pear", -16) + _picture("pear", 2, 10) + _arrow(9.5) + _picture("basket", 20, 15),
            ),
            (texts.BROKEN, _on_tile("donkey-stuck", "broken", -19) + _repair()),
        ],
        texts.GOOD_TO_KNOW: [
            (texts.SWAP, _card("orange", -16) + _picture("swap", 0, 13) + _card("back", 16)),
            (button_steps.AGAIN.words, _picture("crown", -19, 14) + at(9, 0, draw_actions(button_steps.AGAIN, 14))),
            (button_steps.OPEN_MENU.words, _lock()),
        ],
    }


def _picture(name: str, x: float, size: float) -> str:
    return art.centred(name, x, 0, size)


def _speaking() -> str:
    return _picture("donkey-face", -17, 20) + _picture("sound", -2, 9)


def _arrow(x: float) -> str:
    return _picture("arrow", x, 8)


def _card(kind: str, x: float, height: float = 20) -> str:
    return _picture(f"card-{kind}", x, height)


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
    return _card("bridge", -1, 15) + _arrow(8.5) + _picture("tile-repaired", 20, 15)


def _seats() -> str:
    fruit = (art.centred(name, x, -5.5, 11) for name, x in (("apple", -18), ("pear", -6), ("orange", 6), ("plum", 18)))
    frame = rect(-12.3, -11.6, 12.6, 12.6, 2.5, stroke=INK, stroke_width=0.6)
    return "".join(fruit) + frame + at(0, 7, draw_actions(button_steps.SEAT, 9.5))


def _joker_choices() -> str:
    return "".join(_card(kind, x, 13) for kind, x in (("apple", 1), ("bridge", 11.3), ("minus", 21.6)))


def _lock() -> str:
    return at(-17, 0, signs.padlock(21)) + at(10, 0, draw_actions(button_steps.OPEN_MENU, 13))
