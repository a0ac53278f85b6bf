"""Translates messages with the gettext catalogues in locale/."""

import gettext
from collections.abc import Collection
from functools import cache
from pathlib import Path

from companion.game import Fruit

from .languages import SOURCE
from .messages import Message, Sentence
from .vocabulary import AMOUNTS, AND, COUNTS, ONE_CARD, ONE_FRUIT, PLAYERS

LOCALE = Path(__file__).with_name("locale")


def translate(message: Message, language: str) -> str:
    """Return the text of a message in a language, with a sentence's placeholders filled in."""
    text = _catalogue(language).pgettext(context(type(message)), message.text)
    return _fill_placeholders(text, message, language) if isinstance(message, Sentence) else text


def context(kind: type[Message]) -> str:
    """Return the gettext context under which the catalogues keep this class of message."""
    return kind.__name__.lower()


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    if language == SOURCE:
        return gettext.NullTranslations()
    with (LOCALE / f"{language}.mo").open("rb") as file:
        return gettext.GNUTranslations(file)


def _fill_placeholders(text: str, sentence: Sentence, language: str) -> str:
    words: dict[str, object] = {"wire": sentence.wire, "pin": sentence.pin, "line": sentence.line}
    words["stickers"] = sentence.stickers
    if sentence.player:
        words["player"] = translate(PLAYERS[sentence.player], language)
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
        words["winners"] = _join_players(sentence.winners, language)
    filled = text.format(**words)
    return filled[0].upper() + filled[1:]


def _join_players(players: Collection[Fruit], language: str) -> str:
    *others, last = (translate(PLAYERS[fruit], language) for fruit in Fruit if fruit in players)
    return f"{', '.join(others)} {translate(AND, language)} {last}"
