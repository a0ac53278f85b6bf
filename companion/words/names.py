"""A child's name, and the rules for spelling one."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import field
from string import ascii_uppercase

from companion.frozen import frozen
from companion.game import Fruit

LETTERS = (*ascii_uppercase, *"ÆØÅÄÖÜÁÇÉÈËÍÓ")
CHARACTERS = frozenset([*LETTERS, *map(str.lower, LETTERS), *"ß'- "])  # the display's font has them all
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
    """Return the text in small letters, with a capital at its start and after each space or hyphen."""
    return re.sub("[^ -]+", lambda word: word[0].capitalize(), text)


def tidied(text: str) -> str:
    """Return a typed or spelled text as a name: with capitals, single spaces, and no sign at either end."""
    text = unicodedata.normalize("NFC", text).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    return capitalised(" ".join(text.split()).strip("'- "))
