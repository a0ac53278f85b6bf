"""The cards and the tiles, which have a sticker inside."""

from collections import Counter

from companion.game import Card
from companion.play.dealer import ASSUMED_CARDS, ASSUMED_TILES
from companion.play.stickers import TILES

from . import art, fruit, paper, texts
from .drawing import CREAM, INK, WHITE, at, circle, cropped, dots, rect
from .sheet import Sheet, Translate

CARD_WIDTH, CARD_HEIGHT = 44, 68  # for "Mini European" sleeves
CARD_ROWS, CARDS_ON_A_SHEET = 3, 6
MARGIN = 2.5  # white all round, so that a crooked cut marks no card
TILE = 38
TILE_ROWS = 5

PANEL_WIDTH, PANEL_HEIGHT = CARD_WIDTH - 2 * MARGIN, CARD_HEIGHT - 2 * MARGIN


def card_sheets(translate: Translate) -> list[Sheet]:
    """Return the sheets with all the cards. Blank cards fill up the last one."""
    fronts = [(kind, _front(Card(kind))) for kind in Counter(ASSUMED_CARDS).elements()]
    blanks = CARDS_ON_A_SHEET - len(fronts) % CARDS_ON_A_SHEET
    fronts += [("blank", _panel(WHITE))] * blanks
    cards = [paper.two_sided_piece(f"card-{kind}", CARD_WIDTH, CARD_HEIGHT, front, _back()) for kind, front in fronts]
    return [
        Sheet(
            translate(texts.CARDS),
            translate(texts.CARD_STEPS),
            paper.arrange_in_strips(cards[first : first + CARDS_ON_A_SHEET], CARD_WIDTH, CARD_HEIGHT, CARD_ROWS, gap=8),
        )
        for first in range(0, len(cards), CARDS_ON_A_SHEET)
    ]


def tile_sheet(translate: Translate) -> Sheet:
    """Return the sheet with all the tiles and a blank one."""
    fronts = [(kind, _tile_front(kind)) for kind in Counter(ASSUMED_TILES).elements()]
    fronts.append(("tile-blank", _slab(WHITE)))
    # Every back is the repaired side, or the broken tile would be known in the stack.
    back = art.picture("tile-repaired", 1, 1, TILE - 2) + paper.sticker_spot(TILE / 2, TILE / 2, WHITE)
    tiles = [paper.two_sided_piece(kind, TILE, TILE, front, back) for kind, front in fronts]
    return Sheet(
        translate(texts.TILES),
        translate(texts.TILE_STEPS),
        paper.arrange_in_strips(tiles, TILE, TILE, TILE_ROWS, gap=12),
    )


def _front(card: Card) -> str:
    """Draw a card's front. The picture is repeated in the corner, where it shows in a hand of cards."""
    if card.fruit:
        border = fruit.border(card.fruit, MARGIN + 2, MARGIN + 2, PANEL_WIDTH - 4, PANEL_HEIGHT - 4)
        large = art.centred(card, CARD_WIDTH / 2, CARD_HEIGHT / 2 + 1, 31)
        return _panel(art.card_colour(card), border, large, art.picture(card, MARGIN + 3.6, MARGIN + 3.6, 9.5))
    # The art's cards are squatter than a sleeve, so their picture stands at the foot of a taller panel.
    scale = PANEL_WIDTH / 82
    whole = art.picture(f"card-{card}", 0, 0, 100, 140)
    picture = cropped(PANEL_WIDTH, 114 * scale, (9, 17, 82, 114), whole)
    top = 38 if card is Card.BRIDGE else 28  # under its sun
    corner = at(MARGIN + 2, MARGIN + 2, cropped(11, 11 * (104 - top) / 80, (10, top, 80, 104 - top), whole))
    return _panel(art.card_colour(card), at(MARGIN, MARGIN + PANEL_HEIGHT - 114 * scale, picture), corner)


def _back() -> str:
    x, y, mint = CARD_WIDTH / 2, CARD_HEIGHT / 2, "#8fd3c6"
    large = dots([(x + across, y + down) for across in (-10, 0, 10) for down in (-26, 26)], 2.6, mint)
    small = dots([(x + across, y + down) for across in (-15, -5, 5, 15) for down in (-20, 20)], 1.8, mint)
    medallion = circle(x, y, 31, fill=mint) + paper.sticker_spot(x, y) + art.centred("donkey-face", x, y, 20)
    return _panel(art.card_colour("back"), large, small, medallion)


def _panel(tint: str, *children: str) -> str:
    box = MARGIN, MARGIN, PANEL_WIDTH, PANEL_HEIGHT, 3.3
    return rect(*box, fill=tint) + "".join(children) + rect(*box, stroke=INK, stroke_width=0.7)


def _tile_front(kind: str) -> str:
    if not (shown := TILES[kind].fruit):
        return art.picture(kind, 1, 1, TILE - 2)
    return _slab(CREAM) + fruit.border(shown, 5, 5, TILE - 10, TILE - 10) + art.centred(shown, TILE / 2, TILE / 2, 23)


def _slab(fill: str) -> str:
    return rect(2.1, 2.1, TILE - 4.2, TILE - 4.2, 5, fill=fill, stroke=INK, stroke_width=1.4)
