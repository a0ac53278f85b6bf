"""The cover of the printed game."""

from collections.abc import Mapping

from companion.play.dealer import ASSUMED_CARDS, ASSUMED_TILES, BOX

from . import art, texts
from .drawing import INK, RED, SKY, at, cropped, rect
from .lettering import MIDDLE, paragraph, text
from .sheet import WIDTH, Sheet, Translate

LEFT = -WIDTH / 2


def cover_sheet(translate: Translate) -> Sheet:
    """Return the cover, which lists the materials and the number of each card and tile."""
    cards = {f"card-{kind}": count for kind, count in ASSUMED_CARDS.items()}
    drawing = [
        at(LEFT, 2, _scene()),
        text(translate(texts.GAME), 0, 19, 9, MIDDLE, bold=True, ink=RED),
        text(translate(texts.PLAYERS), 0, 27.5, 3.2, MIDDLE),
        paragraph(translate(texts.YOU_NEED).format(stickers=len(BOX)), LEFT, 119, 2.8, WIDTH, 4),
        _counted(cards, 138, 22, 30.8),
        _counted(ASSUMED_TILES, 181, 19, 19),
        paragraph(translate(texts.ASSUMED), 0, 215, 2.4, WIDTH, 1, MIDDLE),
        paragraph(translate(texts.OWN_ART), 0, 223, 2.4, WIDTH, 2, MIDDLE),
    ]
    return Sheet(translate(texts.A_GAME_TO_MAKE), "", "".join(drawing))


def _scene() -> str:
    height = 108
    load = [art.picture(name, x, 30, 32) for name, x in (("pear", 48), ("plum", 82), ("apple", 65))]
    donkey = art.picture("donkey", 0, 0, 200, 180), *load, art.picture("pannier", 42, 24, 76)
    landscape = art.picture("landscape", 0, 0, 1200, 390) + at(455, -82, *donkey, scale=1.32)
    view = 0, 400 - 1200 * height / WIDTH, 1200, 1200 * height / WIDTH
    picture = rect(0, 0, WIDTH, height, fill=SKY) + cropped(WIDTH, height, view, landscape)
    return picture + rect(0, 0, WIDTH, height, 1, stroke=INK, stroke_width=0.8)


def _counted(mix: Mapping[str, int], y: float, width: float, height: float) -> str:
    middles = [(index - (len(mix) - 1) / 2) * 27 for index in range(len(mix))]
    return "".join(
        art.picture(name, x - width / 2, y, width, height) + text(str(count), x, y + height + 6, 4, MIDDLE, bold=True)
        for x, (name, count) in zip(middles, mix.items(), strict=True)
    )
