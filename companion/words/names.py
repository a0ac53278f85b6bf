"""A child's name, and the rules for spelling one."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import field
from string import ascii_uppercase

from companion.frozen import frozen
from companion.game import Fruit

LETTERS = (*ascii_uppercase, *"ÆØÅÄÖÜÁÇÉÈÊËÍÏÓÔ")  # those that the buttons offer
CAPITALS = (*LETTERS, *"ÀÂÃĀĂĄĆČĎĐÐĒĖĘĚĞĢÌÎĪĮĶĻĽŁÑŃŅŇÒÕŐŒŘŚŞȘŠŤȚÞÙÚÛŪŮŰŲÝŸŹŻŽ")
CHARACTERS = frozenset([*CAPITALS, *map(str.lower, CAPITALS), *"İ\N{LATIN SMALL LETTER DOTLESS I}ß'- "])
APOSTROPHES = re.compile("[`\u00b4\u02bc\u2018\u2019]")  # what keyboards give in place of the straight one
LONGEST_NAME = 12  # characters


@frozen
class Name:
    """A child's name as it is written, with a second spelling if the voices say the first one wrongly."""

    # Left out of the repr, so that no error message carries a name into the log.
    written: str = field(repr=False)
    by_sound: str | None = field(default=None, repr=False)

    @property
    def spoken(self) -> str:
        """The spelling that a voice is given."""
        return self.by_sound or self.written

    @property
    def clip(self) -> str:
        """The text of the name's clip."""
        return f"{self.spoken}."


Names = Mapping[Fruit, Name]  # of the players who have one


def capitalised(text: str) -> str:
    """Return the text with a capital at its start, after each space or hyphen, and after an O' or the like."""
    return re.sub(r"(^|[ -])(\w')?\w", lambda start: start[0].title(), text)


def tidied(text: str) -> str:
    """Return a typed or spelled text as a name: with single spaces, no sign at either end, and at least one capital."""
    text = APOSTROPHES.sub("'", unicodedata.normalize("NFC", text))
    text = " ".join(text.split()).strip("'- ")
    return capitalised(text) if text.islower() else text
