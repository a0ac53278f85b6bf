"""The kit's PDFs, and the sheets in each."""

from dataclasses import dataclass
from functools import partial
from hashlib import sha256

from companion.words import catalogue

from . import texts
from .bridge import bridge_sheets
from .cards import card_sheets, tile_sheet
from .cover import cover_sheet
from .donkey import donkey_sheet
from .fruit import fruit_sheet, tray_sheet
from .how_to_play import how_to_play_sheet
from .journey import journey_sheet
from .labels import label_sheet
from .lid import lid_sheet
from .mistakes import mistakes_sheet
from .own_cards import own_card_sheet
from .reader_stand import discard_sheet, stand_sheet
from .sheet import Sheet, sheet_svg


@dataclass(frozen=True)
class Booklet:
    """The contents of one PDF in one language."""

    name: str
    language: str
    title: str
    headings: list[str]
    pages: list[str]  # one SVG for each page

    @property
    def file_name(self) -> str:
        """The name of the PDF file, such as "box.en.pdf"."""
        return f"{self.name}.{self.language}.pdf"

    @property
    def fingerprint(self) -> str:
        """A hash of the title and the drawings. It does not depend on the version of Chromium."""
        return sha256("\n".join([self.title, *self.pages]).encode()).hexdigest()


def booklets(language: str) -> list[Booklet]:
    """Draw all of the kit's booklets in one language."""
    translate = partial(catalogue.translate, language=language)

    def bind(name: str, title: str, sheets: list[Sheet]) -> Booklet:
        pages = [sheet_svg(sheet, index + 1, len(sheets), translate) for index, sheet in enumerate(sheets)]
        return Booklet(name, language, title, [sheet.title for sheet in sheets], pages)

    game = [cover_sheet(translate), *card_sheets(translate), tile_sheet(translate), *bridge_sheets(translate)]
    game += [tray_sheet(translate), fruit_sheet(translate), donkey_sheet(translate), own_card_sheet(translate)]
    box = [lid_sheet(translate), stand_sheet(translate), discard_sheet(translate), label_sheet(translate)]
    return [
        bind("game", translate(texts.GAME), game),
        bind("box", translate(texts.BOX), box),
        bind("how-to-play", translate(texts.HOW_TO_PLAY), [how_to_play_sheet(translate), mistakes_sheet(translate)]),
        bind("journey", translate(texts.JOURNEY), [journey_sheet(translate)]),
    ]
