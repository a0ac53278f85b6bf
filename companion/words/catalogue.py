"""Translates messages with the gettext catalogues in locale/."""

import gettext
from collections.abc import Collection
from functools import cache
from pathlib import Path

from companion.game import Fruit

from .languages import SOURCE
from .messages import Message, Sentence
from .names import Names
from .vocabulary import AMOUNTS, AND, COUNTS, NO_NAME, ONE_CARD, ONE_FRUIT, PLAYERS

LOCALE = Path(__file__).with_name("locale")


def translate(message: Message, language: str, names: Names | None = None) -> str:
    """Return the text of a message in a language, with a sentence's placeholders filled in.

    A player who is in `names` is called by that name, and any other by their fruit.
    """
    called: dict[Message, str] = {PLAYERS[fruit]: name.written for fruit, name in (names or {}).items()}
    text = called.get(message) or template(message, language)
    if not isinstance(message, Sentence):
        return text
    filled = text.format(**placeholder_words(message, language, names))
    return filled[0].upper() + filled[1:]


def template(message: Message, language: str) -> str:
    """Return the text of a message in a language, with its placeholders unfilled."""
    return _catalogue(language).pgettext(context(type(message)), message.text)


def context(kind: type[Message]) -> str:
    """Return the gettext context under which the catalogues keep this class of message."""
    return kind.__name__.lower()


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    if language == SOURCE:
        return gettext.NullTranslations()
    with (LOCALE / f"{language}.mo").open("rb") as file:
        return gettext.GNUTranslations(file)


def placeholder_words(sentence: Sentence, language: str, names: Names | None = None) -> dict[str, object]:
    """Return the words that fill each placeholder of a sentence."""
    words: dict[str, object] = {"wire": sentence.wire, "pin": sentence.pin, "line": sentence.line}
    words["stickers"] = sentence.stickers
    words["cards"] = sentence.cards
    words["letter"] = sentence.letter
    words["name"] = sentence.name.written if sentence.name else translate(NO_NAME, language)
    if sentence.player:
        words["player"] = translate(PLAYERS[sentence.player], language, names)
    if sentence.fruit:
        words["fruit"] = translate(ONE_FRUIT[sentence.fruit], language)
    if sentence.card:
        words["card"] = translate(ONE_CARD[sentence.card], language)
    if sentence.count is not None:
        words["count"] = translate(COUNTS[sentence.count], language)
    if sentence.amount:
        fruit, count = sentence.amount
        amount = translate(AMOUNTS[fruit][min(count, 2)], language)
        words["amount"] = amount.format(count=translate(COUNTS[count], language))
    if sentence.winners:
        words["winners"] = _join_players(sentence.winners, language, names)
    return words


def _join_players(players: Collection[Fruit], language: str, names: Names | None) -> str:
    *others, last = (translate(PLAYERS[fruit], language, names) for fruit in Fruit if fruit in players)
    return f"{', '.join(others)} {translate(AND, language)} {last}"
