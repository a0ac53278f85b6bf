"""The second page for the table. Each row shows what went wrong on the left, and what to do on the right."""

from . import art, button_steps, signs, texts
from .button_steps import ButtonStep
from .drawing import DARK_WOOD, INK, WHITE, WOOD, at, line, polygon, rect
from .how_to_play import GAP, ROW, TINTS, Cell
from .lettering import MIDDLE, paragraph, text
from .sheet import WIDTH, Sheet, Translate
from .step_pictures import draw_actions

TROUBLE_WIDTH = 58
REMEDY_WIDTH = WIDTH - TROUBLE_WIDTH - 1.5


def mistakes_sheet(translate: Translate) -> Sheet:
    """Return the page that shows how to put each kind of mistake right."""
    rows = [
        ((texts.WRONG_CARD, _wrong_card()), _buttons(button_steps.UNDO)),
        ((texts.WRONG_CARD_LOCKED, _wrong_card_locked()), _buttons(button_steps.UNDO_LOCKED)),
        ((texts.WRONG_CHILD, _donkey_says("donkey-face", _wrong_child())), _buttons(button_steps.MISSED)),
        ((texts.SAYS_A_COUNT, _donkey_says("donkey-face", _three())), (texts.COUNT, _three_in_the_basket())),
        ((texts.SAYS_NO, _donkey_says("donkey-sulk", art.centred("cancel", 0, 0, 15))), (texts.REFUSED, _kept_card())),
    ]
    drawn = (at(-WIDTH / 2, index * ROW, _row(*row, TINTS[index], translate)) for index, row in enumerate(rows))
    return Sheet(translate(texts.MISTAKES), "", "".join(drawn))


def _row(trouble: Cell, remedy: Cell, tint: str, translate: Translate) -> str:
    height = ROW - GAP
    parts = [rect(0, 0, WIDTH, height, 4, fill=tint), rect(TROUBLE_WIDTH, 1.5, REMEDY_WIDTH, height - 3, 3, fill=WHITE)]
    for (words, picture), left, width in (trouble, 0, TROUBLE_WIDTH), (remedy, TROUBLE_WIDTH, REMEDY_WIDTH):
        middle = left + width / 2
        parts += [at(middle, 17, picture), paragraph(translate(words), middle, 36, 2.3, width - 4, 2, MIDDLE)]
    return "".join(parts)


def _buttons(step: ButtonStep) -> Cell:
    return step.words, draw_actions(step, 22)


def _wrong_card() -> str:
    return art.centred("card-apple", 0, 0, 25) + art.centred("cancel", 9, 7, 13)


def _wrong_card_locked() -> str:
    return at(-11, 0, _wrong_card()) + at(15, 0, signs.padlock(20))


def _donkey_says(face: str, picture: str) -> str:
    return art.centred(face, -16, 0, 22) + art.centred("sound", 0, 0, 8) + at(15, 0, picture)


def _wrong_child() -> str:
    return art.centred("pear", 0, 0, 18) + art.centred("question", 6, -7, 10)


def _three() -> str:
    return text("3", -4, 4.5, 9, MIDDLE, bold=True) + art.centred("apple", 5, 0, 11)


def _three_in_the_basket() -> str:
    counted = (
        art.centred("apple", x, -2, 12) + text(str(count), x, -9, 3.5, MIDDLE, bold=True)
        for count, x in enumerate((-10.5, 0, 10.5), start=1)
    )
    basket = polygon([(-18, 1), (18, 1), (14, 13), (-14, 13)], fill=WOOD, stroke=INK, stroke_width=1)
    weave = (line([(x, 1), (0.8 * x, 13)], stroke=DARK_WOOD, stroke_width=0.8) for x in (-11, -4, 4, 11))
    rim = rect(-19.5, 0, 39, 4, 2, fill=DARK_WOOD, stroke=INK, stroke_width=1)
    return "".join([*counted, basket, *weave, rim])


def _kept_card() -> str:
    hand = at(27, -2, signs.hand_of_cards(24)) + art.centred("hand", 27, 8, 13)
    return art.centred("card-minus", -24, 0, 24) + art.centred("arrow", -2, 0, 10) + hand
