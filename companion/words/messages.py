"""English texts, marked for translation. The class is the context under which the catalogues file a text."""

from __future__ import annotations

from dataclasses import dataclass

from companion.game import Card, Fruit

WIRES = ("SDA", "SCL", "SCK", "MOSI", "MISO", "RST", "RES", "CS", "DC")
PINS = range(1, 41)
LINES = range(1, 100)


@dataclass(frozen=True)
class Message:
    """Of itself never translated: a language's own name, or a digit."""

    text: str


class Caption(Message):
    """One line of the display, about 25 letters, for the adult beside the child. A page's button has it too."""


class Label(Message):
    """Read on a web page, and never spoken."""


class Printed(Message):
    """On the sheets of the kit."""


class Word(Message):
    """What stands for a placeholder in a sentence."""


@dataclass(frozen=True)
class Sentence(Message):
    """Spoken, and shown on the pages. Its placeholders have few values each, so that all can be recorded beforehand."""

    player: Fruit | None = None  # Apple
    fruit: Fruit | None = None  # an apple
    card: Card | None = None  # an apple card
    count: int | None = None  # three
    winners: frozenset[Fruit] | None = None  # Apple and Pear
    wire: str | None = None  # SDA
    pin: int | None = None  # 24, of the header
    line: int | None = None  # 12, of the config
