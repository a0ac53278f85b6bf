"""Lists every sentence that the device can say."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import combinations, product
from string import Formatter
from typing import Any

from companion.game import Card, Fruit

from .catalogue import translate
from .extraction import PACKAGE, messages_in
from .messages import LINES, PINS, STICKER_COUNTS, WIRES, Sentence
from .names import LETTERS
from .respelling import respell
from .speech import WHO, words_around_the_name
from .vocabulary import AND, COUNTS

VALUES: dict[str, Iterable[Any]] = {
    "player": Fruit,
    "name": [None],
    "letter": LETTERS,
    "fruit": Fruit,
    "card": Card,
    "count": range(len(COUNTS)),
    "amount": list(product(Fruit, range(len(COUNTS)))),
    "winners": [frozenset(winners) for size in (2, 3, 4) for winners in combinations(Fruit, size)],
    "wire": WIRES,
    "pin": PINS,
    "line": LINES,
    "stickers": STICKER_COUNTS,
    "cards": STICKER_COUNTS[1:],
}


def every_sentence(language: str) -> list[str]:
    """Return every sentence in a language, once for each combination of its placeholders' values.

    A sentence that can hold a child's name is also there without it, since the name is a clip of its own.
    """
    sentences = [message for message in messages_in(PACKAGE) if isinstance(message, Sentence)]
    forms = [form for sentence in sentences for form in _forms(sentence)]
    whole = [translate(form, language) for form in forms]
    parts = [part for form in forms if WHO.search(form.text) for part in words_around_the_name(form, language) if part]
    return list(dict.fromkeys([*whole, *parts, translate(AND, language)]))


def every_clip(language: str) -> list[str]:
    """Return the text of every clip in a language: each sentence, respelled for the voices."""
    return list(dict.fromkeys(respell(text, language) for text in every_sentence(language)))


def placeholders(text: str) -> set[str]:
    """Return the names of the placeholders in a text."""
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def _forms(sentence: Sentence) -> Iterator[Sentence]:
    names = sorted(placeholders(sentence.text))
    for values in product(*(VALUES[name] for name in names)):
        yield replace(sentence, **dict(zip(names, values, strict=True)))
