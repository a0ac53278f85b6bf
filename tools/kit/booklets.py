"""Which sheets make which PDF."""

from dataclasses import dataclass
from functools import partial
from hashlib import sha256

from companion.words.catalogue import translate

from . import texts
from .bridge import bridge_sheets
from .cards import card_sheets, tile_sheet
from .cover import cover_sheet
from .donkey import donkey_sheet
from .fruit import fruit_sheet, tray_sheet
from .how_to_play import how_to_play_sheet
from .labels import label_sheet
from .lid import lid_sheet
from .sheet import Sheet, svg
from .slope import discard_sheet, slope_sheet


@dataclass(frozen=True)
class Booklet:
    name: str
    language: str
    title: str
    headings: list[str]
    pages: list[str]  # an SVG each

    @property
    def file_name(self) -> str:
        return f"{self.name}.{self.language}.pdf"

    @property
    def fingerprint(self) -> str:
        """Of all that is drawn, and of nothing that Chromium does with it."""
        return sha256("\n".join([self.title, *self.pages]).encode()).hexdigest()


def booklets(language: str) -> list[Booklet]:
    say = partial(translate, language=language)

    def bound(name: str, title: str, sheets: list[Sheet]) -> Booklet:
        pages = [svg(sheet, index + 1, len(sheets), say) for index, sheet in enumerate(sheets)]
        return Booklet(name, language, title, [sheet.title for sheet in sheets], pages)

    game = [cover_sheet(say), *card_sheets(say), tile_sheet(say), *bridge_sheets(say)]
    game += [tray_sheet(say), fruit_sheet(say), donkey_sheet(say)]
    return [
        bound("game", say(texts.GAME), game),
        bound("box", say(texts.BOX), [lid_sheet(say), slope_sheet(say), discard_sheet(say), label_sheet(say)]),
        bound("how-to-play", say(texts.HOW_TO_PLAY), [how_to_play_sheet(say)]),
    ]
