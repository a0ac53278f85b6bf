"""Finds the family's language, and holds a message in every language."""

from __future__ import annotations

import json
from contextlib import suppress
from typing import NamedTuple

from companion.words.system_language import local_language, system_language

from .places import Places


class Text(NamedTuple):
    """A text for a parent, in each language that the device speaks."""

    en: str
    da: str
    de: str

    @classmethod
    def untranslated(cls, text: str) -> Text:
        """Return a message that has the same text in every language."""
        return cls(text, text, text)

    def format(self, **values: object) -> Text:
        """Return the message with its placeholders filled in."""
        return Text(*(text.format(**values) for text in self))

    def for_family(self, places: Places) -> str:
        """Return the text in the family's language."""
        return self[self._fields.index(family_language(places))]


def family_language(places: Places) -> str:
    """Return the language that the device speaks, or that of the time zone while nothing is stored.

    It reads the store's spare file by itself, since the first installation cannot count on the store's imports.
    """
    with suppress(OSError, ValueError, KeyError, TypeError, RecursionError):
        settings = dict(json.loads((places.data / "spare.json").read_bytes())["settings"])
        stored = settings.get("language", system_language())  # a default is not stored
        if stored in Text._fields:
            return str(stored)
    return local_language()
