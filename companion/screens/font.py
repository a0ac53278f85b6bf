"""Renders words and numbers as pictures."""

from functools import lru_cache

from companion.dialogue.view import View
from companion.words.catalogue import translate
from companion.words.messages import Message

from .compose import enlarged, row
from .sprites import Picture, sheet, sheet_picture


def has_glyph(character: str) -> bool:
    """Return whether the display's font can draw a character."""
    return character == " " or character in sheet("font")


@lru_cache(maxsize=128)
def text(words: str) -> Picture:
    """Return one line of text as a picture, with "?" for each character that the font lacks."""
    names = (("space" if character == " " else character) if has_glyph(character) else "?" for character in words)
    return row(*(sheet_picture("font", name) for name in names), gap=1)


@lru_cache(maxsize=32)
def large_text(words: str, room: int) -> Picture:
    """Return one line of text at twice the size, or as `short_text` does if `room` is too narrow for that."""
    picture = text(words)
    if 2 * picture.width > room:
        return short_text(words, room)
    return picture.resize((2 * picture.width, 2 * picture.height))  # smoothing would turn a D into an O


def short_text(words: str, room: int) -> Picture:
    """Return one line of text, cut short with a full stop if it is wider than `room`."""
    return text(words) if text(words).width <= room else short_text(f"{words[:-2]}.", room)


def caption(view: View, message: Message) -> Picture:
    """Return a message as a picture, translated into the view's language."""
    return text(translate(message, view.settings.language, view.names))


@lru_cache(maxsize=32)
def number(value: int | str) -> Picture:
    """Return a number, or "?", as a picture in large digits."""
    return row(*(sheet_picture("digits", digit) for digit in str(value)), gap=1)


@lru_cache(maxsize=16)
def large_number(value: int | str) -> Picture:
    """Return a number, or "?", as high as a large fruit."""
    return enlarged(number(value))
