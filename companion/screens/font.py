"""Words and numbers as pictures."""

from functools import lru_cache

from companion.dialogue.view import View
from companion.words.catalogue import translate
from companion.words.messages import Message

from .compose import row
from .sprites import Picture, cut, sheet


def has_glyph(character: str) -> bool:
    return character == " " or character in sheet("font")


@lru_cache(maxsize=128)
def text(words: str) -> Picture:
    names = (("space" if character == " " else character) if has_glyph(character) else "?" for character in words)
    return row(*(cut("font", name) for name in names), gap=1)


def caption(view: View, message: Message) -> Picture:
    return text(translate(message, view.settings.language))


@lru_cache(maxsize=32)
def number(value: int | str) -> Picture:
    """In large digits. "?" is one too."""
    return row(*(cut("digits", digit) for digit in str(value)), gap=1)


def tiny_number(value: int) -> Picture:
    return row(*(cut("digits", f"tiny-{digit}") for digit in str(value)), gap=1)
