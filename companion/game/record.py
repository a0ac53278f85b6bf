"""Games as text, one entry a line."""

import re
from collections.abc import Iterable
from typing import TypeVar

from .moves import (
    Bridge,
    Fix,
    FixArrive,
    FixAway,
    FixBack,
    FixBasket,
    FixTurn,
    Holds,
    Load,
    Minus,
    Move,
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
    lines = [" ".join(["players", *game.players]), *([" ".join(["rules", *rules])] if rules else [])]
    return "".join(f"{line}\n" for line in [*lines, *(after.last_move for after in game.history)])


def read_record(text: str) -> Game:
    """Check each move of a record, and return the game at its end. Raises `RecordError`.

    >>> read_record("players plum pear\\nplum play bridge pear").basket[Fruit.PEAR]
    1
    """
    game, entries = None, 0
    for number, line in enumerate(text.split("\n"), 1):
        try:
            if not (words := _words(line)):
                continue
            game = _enter(game, words, entries)
        except ValueError as error:
            raise RecordError(str(error), number, game.legal_moves() if game else ()) from error
        entries += 1
    if not game:
        raise RecordError("the record is empty; it begins with a line such as 'players apple pear'", 0)
    return game


def read_move(line: str) -> Move:
    """Return the move on one line of a record, legal or not. Raises ValueError."""
    return _move(_words(line))


def _words(line: str) -> list[str]:
    entry = " ".join(line.partition("#")[0].lower().split())
    if len(entry) > LONGEST_ENTRY:
        raise ValueError(f"an entry has at most {LONGEST_ENTRY} characters, not counting a comment")
    words = re.sub(" ?= ?", "=", entry).split()
    return ["minus" if word == "-1" else word for word in words] if "play" in words else words


def _enter(game: Game | None, words: list[str], entries: int) -> Game:
    first, *rest = words
    if not game:
        if first != "players":
            raise ValueError("a record begins with a line such as 'players apple pear'")
        return Game.start(map(_fruit, rest))
    if first == "players":
        raise ValueError("'players' comes only once")
    if first != "rules":
        return game.play(_move(words))
    if entries > 1:
        raise ValueError("'rules' comes at most once, and before any move")
    return Game.start(game.players, _rules(rest))


def _rules(words: list[str]) -> HouseRules:
    rules, named = DEFAULT_RULES, set()
    for word in words:
        name, _, value = word.partition("=")
        rules = rules.changed(name, value)
        if name in named:
            raise ValueError(f"the house rule {name} is given twice")
        named.add(name)
    return rules


def _move(words: list[str]) -> Move:
    match words:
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
