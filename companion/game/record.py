"""Games as text, one entry a line."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from typing import TypeVar

from .journey import Journey
from .moves import (
    Bridge,
    Crow,
    Fix,
    FixArrive,
    FixAway,
    FixBack,
    FixBasket,
    FixTurn,
    FruitFromAFriend,
    Happening,
    Holds,
    LateOrder,
    Load,
    Minus,
    Move,
    Shoo,
    Snack,
    Sneeze,
    Swap,
    SwapHand,
)
from .pieces import FACES, Card, Fruit, HouseRules
from .rules import DEFAULT_RULES, Game

Word = TypeVar("Word", bound=str)

LONGEST_ENTRY = 200


class RecordError(ValueError):
    """The error for a record that is wrong.

    `line` counts from 1, and is 0 for the record as a whole. `legal` has the moves that could have stood there.
    """

    def __init__(self, reason: str, line: int, legal: tuple[Move, ...] = ()) -> None:
        super().__init__(reason)
        self.line = line
        self.legal = legal


def write_record(game: Game) -> str:
    """Return the record of a game, which `read_record` can read again.

    >>> print(write_record(Game.start(["plum", "pear"]).play(SwapHand(Fruit.PLUM))), end="")
    players plum pear
    plum swap-hand
    """
    rules = [f"{name}={value}" for name, value in game.rules.named().items() if value != DEFAULT_RULES.named()[name]]
    lines = [" ".join(["players", *game.players])]
    if isinstance(game, Journey):
        lines.append(f"together {write_wish(game)}")
    elif rules:
        lines.append(" ".join(["rules", *rules]))
    return "".join(f"{line}\n" for line in [*lines, *(after.last_move for after in game.history)])


def read_record(text: str) -> Game:
    """Check each move of a record, and return the game at its end. Raises `RecordError`.

    >>> read_record("players plum pear\\nplum play bridge pear").basket[Fruit.PEAR]
    1
    """
    entries = _entries(text)
    number, words = next(entries, (0, []))
    with _as_record_error(number):
        players = _players(words)
        if len(players) != 1:  # one player is enough if a journey follows
            Game.start(players)
    second = next(entries, None)
    if second and second[1][0] == "together":
        with _as_record_error(second[0]):
            game: Game = read_wish(players, " ".join(second[1][1:]))
        return _play_all(game, entries)
    with _as_record_error(number):
        game = Game.start(players)
    if second and second[1][0] == "rules":
        with _as_record_error(second[0], game):
            game = Game.start(players, _rules(second[1][1:]))
        return _play_all(game, entries)
    return _play_all(game, chain([second], entries) if second else entries)


def read_move(line: str, on_a_journey: bool = False) -> Move:
    """Return the move on one line of a record, legal or not. Raises ValueError."""
    return _move(_words(line), on_a_journey)


def write_wish(journey: Journey) -> str:
    """Return the wish and the daylight with which a journey began, as they follow `together` in a record."""
    first = journey.first_position
    wished = [f"{fruit}={count}" for fruit, count in first.wish.items() if count]
    return " ".join([*wished, f"daylight={first.daylight}"])


def read_wish(players: Iterable[Fruit | str], text: str) -> Journey:
    """Return the journey that begins with the text that follows `together` in a record. Raises ValueError."""
    counts: dict[str, int] = {}
    for word in text.split():
        name, _, count = word.partition("=")
        if _one_of([*Fruit, "daylight"], name, "part of a journey") in counts:
            raise ValueError(f"{name} is given twice")
        counts[name] = _count(count)
    if "daylight" not in counts:
        raise ValueError("'together' needs the daylight, as in 'together apple=3 pear=2 daylight=22'")
    daylight = counts.pop("daylight")
    return Journey.set_out(players, counts, daylight)


def _entries(text: str) -> Iterator[tuple[int, list[str]]]:
    """Yield the number and the words of each line that has an entry."""
    for number, line in enumerate(text.split("\n"), 1):
        with _as_record_error(number):
            words = _words(line)
        if words:
            yield number, words


@contextmanager
def _as_record_error(line: int, game: Game | None = None) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise RecordError(str(error), line, game.legal_moves() if game else ()) from error


def _players(words: list[str]) -> list[Fruit]:
    if not words:
        raise ValueError("the record is empty; it begins with a line such as 'players apple pear'")
    if words[0] != "players":
        raise ValueError("a record begins with a line such as 'players apple pear'")
    return [_fruit(word) for word in words[1:]]


def _play_all(game: Game, entries: Iterable[tuple[int, list[str]]]) -> Game:
    for number, words in entries:
        with _as_record_error(number, game):
            if words[0] == "players":
                raise ValueError("'players' comes only once")
            if words[0] in ("rules", "together"):
                raise ValueError("'rules' comes at most once, and before any move; so does 'together', in its place")
            game = game.play(_move(words, isinstance(game, Journey)))
    return game


def _words(line: str) -> list[str]:
    entry = " ".join(line.partition("#")[0].lower().split())
    if len(entry) > LONGEST_ENTRY:
        raise ValueError(f"an entry has at most {LONGEST_ENTRY} characters, not counting a comment")
    words = re.sub(" ?= ?", "=", entry).split()
    return ["minus" if word == "-1" else word for word in words] if {"play", "swap"} & set(words) else words


def _rules(words: list[str]) -> HouseRules:
    rules, named = DEFAULT_RULES, set()
    for word in words:
        name, _, value = word.partition("=")
        rules = rules.changed(name, value)
        if name in named:
            raise ValueError(f"the house rule {name} is given twice")
        named.add(name)
    return rules


def _move(words: list[str], on_a_journey: bool) -> Move:
    if on_a_journey and (move := _journey_move(words)):
        return move
    match words:
        case ["donkey", *rest]:
            return _happening(rest)
        case ["fix", *rest] if fix := _fix(rest):
            return fix
        case [player, "play", "joker", *card]:
            return _played(_fruit(player), card, joker=True)
        case [player, "play", *card]:
            return _played(_fruit(player), card, joker=False)
        case [player, "swap", card]:
            return Swap(_fruit(player), _one_of(Card, card, "card"))
        case [player, "swap-hand"]:
            return SwapHand(_fruit(player))
        case [player, "holds", count]:
            return Holds(_fruit(player), _count(count))
    raise ValueError(f"{' '.join(words)!r:.60} is no move")


def _journey_move(words: list[str]) -> Move | None:
    """Return the move, if it is one that only a journey has."""
    match words:
        case [player, "play", "minus"] | [player, "play", "joker", "minus"]:
            return Shoo(_fruit(player), joker="joker" in words)
        case [player, "swap", card]:
            return Snack(_fruit(player), _one_of(Card, card, "card"))
        case [player, "swap", card, tile]:
            return Snack(_fruit(player), _one_of(Card, card, "card"), _one_of(FACES, tile, "tile"))
    return None


def _happening(words: list[str]) -> Happening:
    match words:
        case ["crow"]:
            return Crow()
        case ["sneeze", fruit]:
            return Sneeze(_fruit(fruit))
        case ["order", fruit]:
            return LateOrder(_fruit(fruit))
        case ["gift", fruit]:
            return FruitFromAFriend(_fruit(fruit))
    raise ValueError("'donkey' is followed by 'crow', 'sneeze FRUIT', 'order FRUIT' or 'gift FRUIT'")


def _fix(words: list[str]) -> Fix | None:
    match words:
        case ["basket", player, count]:
            return FixBasket(_fruit(player), _count(count))
        case ["turn", player]:
            return FixTurn(_fruit(player))
        case ["away", player]:
            return FixAway(_fruit(player))
        case ["back", player]:
            return FixBack(_fruit(player))
        case ["arrive"]:
            return FixArrive()
    return None


def _played(player: Fruit, words: list[str], joker: bool) -> Move:
    match words:
        case ["bridge"]:
            return Bridge(player, None, joker)
        case ["bridge", tile]:
            return Bridge(player, _one_of(FACES, tile, "tile"), joker)
        case ["minus", victim]:
            return Minus(player, _fruit(victim), joker)
        case ["minus"]:
            raise ValueError("'minus' is followed by whose fruit goes back")
        case [card] if fruit := _one_of(Card, card, "card").fruit:
            return Load(player, fruit, joker)
    raise ValueError(f"'{'joker' if joker else 'play'}' is followed by a fruit, 'bridge TILE' or 'minus FRUIT'")


def _fruit(word: str) -> Fruit:
    return _one_of(Fruit, word, "fruit")


def _one_of(choices: Iterable[Word], word: str, what: str) -> Word:
    for choice in choices:
        if choice == word:
            return choice
    raise ValueError(f"{word!r:.40} is no {what}; there are {', '.join(choices)}")


def _count(word: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", word):
        raise ValueError(f"{word!r:.40} is no count")
    return int(word)
