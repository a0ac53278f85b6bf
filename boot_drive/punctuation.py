"""Undoes what editors and phones do to typed text."""

import re
import unicodedata

PLAIN = {
    "[\u2018\u2019\u201a\u2039\u203a]": "'",
    "[“”„«»]": '"',
    "(?<= )\N{EN DASH}(?= )": "-",
    "[\N{EN DASH}\N{EM DASH}]": "--",
    "…": "...",
}


def as_typed(text: str) -> str:
    """Return the text with the keyboard's own quotes, hyphens and dots in place of an editor's."""
    for pattern, plain in PLAIN.items():
        text = re.sub(pattern, plain, text)
    return text


def simplified(name: str) -> str:
    """Return a form that is the same for names that differ only in capitals, quotes, dashes or extra spaces."""
    name = unicodedata.normalize("NFKC", re.sub("[`\u00b4\u02bc]", "'", as_typed(name))).casefold()
    return " ".join(re.sub("[-\N{HYPHEN}]+", "-", name).split())
