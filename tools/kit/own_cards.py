"""The children's own cards, to write a name on and to draw on."""

from . import art, paper, texts
from .cards import CARD_HEIGHT, CARD_ROWS, CARD_WIDTH, MARGIN
from .drawing import INK, SOFT_INK, WHITE, circle, line, rect
from .sheet import Sheet, Translate

TINTS = "#ffc9d9", "#ffe680", "#bfe6a8", "#b5dcf7", "#ffcf9e", "#d9c7f2"
INSET = MARGIN + 3


def own_card_sheet(translate: Translate) -> Sheet:
    """Return the sheet of own cards. Their backs differ from the deck's, so that none is shuffled into it."""
    cards = [paper.two_sided_piece("own-card", CARD_WIDTH, CARD_HEIGHT, _front(tint), _back(tint)) for tint in TINTS]
    strips = paper.arrange_in_strips(cards, CARD_WIDTH, CARD_HEIGHT, CARD_ROWS, gap=8)
    return Sheet(translate(texts.OWN_CARDS), translate(texts.OWN_CARD_STEPS), strips)


def _panel(tint: str) -> str:
    width, height = CARD_WIDTH - 2 * MARGIN, CARD_HEIGHT - 2 * MARGIN
    return rect(MARGIN, MARGIN, width, height, 3.3, fill=tint, stroke=INK, stroke_width=0.7)


def _front(tint: str) -> str:
    width = CARD_WIDTH - 2 * INSET
    for_a_drawing = rect(INSET, INSET, width, 41, 2, fill=WHITE)
    for_the_name = rect(INSET, 49, width, 13.5, 2, fill=WHITE)
    rule = line([(INSET + 2, 59.5), (CARD_WIDTH - INSET - 2, 59.5)], stroke=SOFT_INK, stroke_width=0.25)
    return _panel(tint) + for_a_drawing + for_the_name + rule


def _back(tint: str) -> str:
    x, y = CARD_WIDTH / 2, CARD_HEIGHT / 2
    return _panel(tint) + circle(x, y, 31, fill=WHITE) + paper.sticker_spot(x, y) + art.centred("children", x, y, 16)
