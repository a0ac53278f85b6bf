"""Classes that mark English texts for translation. A text's class is its context in the catalogues."""

from __future__ import annotations

from companion.frozen import frozen
from companion.game import Card, Fruit

from .names import Name

WIRES = ("SDA", "SCL", "SCK", "MOSI", "MISO", "RST", "RES", "CS", "DC")
PINS = range(1, 41)
LINES = range(1, 100)
STICKER_COUNTS = range(1, 56)


@frozen
class Message:
    """A text to show or say. A plain `Message`, such as a digit or a language's own name, is never translated."""

    text: str


class Caption(Message):
    """One line of about 25 letters on the display, for the adult beside the child. Web buttons show it too."""


class Label(Message):
    """A text that is shown on a web page and never spoken."""


class Printed(Message):
    """A text on the printed sheets of the kit."""


class Word(Message):
    """A word or phrase that fills a placeholder in a sentence."""


@frozen
class Sentence(Message):
    """A text that is spoken, and shown on the web pages.

    Each placeholder has few possible values, so that every form of the sentence can be recorded in advance.
    A child's name is a clip of its own, so `{player}`, `{winners}` and `{name}` stand at the start or at the end.
    """

    player: Fruit | None = None  # Apple, or the name of the child who plays it
    name: Name | None = None  # Freja, who need not be playing
    letter: str | None = None  # of a name; or those of a typed name that are refused, which only a page says
    fruit: Fruit | None = None  # an apple
    card: Card | None = None  # an apple card
    count: int | None = None  # three
    amount: tuple[Fruit, int] | None = None  # three apples
    winners: frozenset[Fruit] | None = None  # Apple and Pear
    wire: str | None = None  # SDA
    pin: int | None = None  # 24, of the header
    line: int | None = None  # 12, of the config
    stickers: int | None = None  # 14, never before a full stop: a Danish or German voice would say "the 14th"
    cards: int | None = None  # the same from 2 up, since a voice would not inflect a 1
