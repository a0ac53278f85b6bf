"""Describes players, cards, tiles and numbers as choices."""

from companion.game import Card, Fruit
from companion.play.stickers import CARDS
from companion.words.messages import Caption, Message, Sentence
from companion.words.vocabulary import PLAYERS

from .model import Choice

KINDS = {
    "apple": (Caption("Apple card"), Sentence("Apple card.")),
    "pear": (Caption("Pear card"), Sentence("Pear card.")),
    "orange": (Caption("Orange card"), Sentence("Orange card.")),
    "plum": (Caption("Plum card"), Sentence("Plum card.")),
    "bridge": (Caption("Bridge card"), Sentence("Bridge card.")),
    "minus": (Caption("Minus card"), Sentence("Minus card.")),
    "joker": (Caption("Joker"), Sentence("Joker.")),
    "tile-apple": (Caption("Apple tile"), Sentence("Apple tile.")),
    "tile-pear": (Caption("Pear tile"), Sentence("Pear tile.")),
    "tile-orange": (Caption("Orange tile"), Sentence("Orange tile.")),
    "tile-plum": (Caption("Plum tile"), Sentence("Plum tile.")),
    "tile-broken": (Caption("Broken tile"), Sentence("Broken tile.")),
}


def icon_of(kind: str | Card) -> str:
    """Return the name of the icon for a kind of card or tile."""
    return f"card-{kind}" if kind in CARDS else kind


def piece(kind: str) -> Choice:
    """Return the choice that describes a kind of card or tile."""
    return Choice(icon_of(kind), *KINDS[kind], obvious=True)


def player(option: str) -> Choice:
    """Return the choice that describes the player with this fruit."""
    fruit = Fruit(option)
    return Choice(fruit, PLAYERS[fruit], Sentence("{player}.", player=fruit), obvious=True)


def count(option: str) -> Choice:
    """Return the choice that describes a number."""
    return Choice(option, Message(""), Sentence("{count}.", count=int(option)), obvious=True)
