"""Finds the family's language, and holds a message in every language."""

from __future__ import annotations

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
    """Return the language that the device speaks, or that of the time zone while nothing is stored."""
    with suppress(ImportError):  # the first installation has no libraries, and nothing is stored then
        from companion.store import merging, records, spare

        if found := spare.read(places.data / spare.NAME):
            stored = records.value_of(found, merging.LANGUAGE) or system_language()  # a default is not stored
            if stored in Text._fields:
                return stored
    return local_language()
