"""Merges the games of two databases, so that each game is there once and in the order of play.

Rows are compared as text. So a game that this release cannot replay is merged like any other.
"""

from __future__ import annotations

import json
import re
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from . import match_json
from .database import PUT_AWAY, RUNNING, SET_ASIDE
from .result_columns import MARKS

SEED = re.compile(r'"seed": ?(\d{1,20})')
LOWEST_RANDOM_SEED = 2**24  # a device draws 48 bits, so a lower seed was typed in and may be used twice


class StoredGame(NamedTuple):
    """A row of the `games` table."""

    id: int
    status: str
    winners: str
    result: str
    play: str

    @property
    def is_finished(self) -> bool:
        """Whether the game was played to its end."""
        return bool(self.winners)

    @property
    def texts(self) -> tuple[str, ...]:
        """All columns but the id, which may differ between two databases."""
        return self.status, self.winners, self.result, self.play

    @property
    def opening(self) -> str:
        """The part of `play` before the moves, which never changes."""
        return self.play.partition('"moves"')[0]


Games = Sequence[StoredGame]


def merge(newer: Games, older: Games) -> tuple[StoredGame, ...]:
    """Return the games of both lists, each once.

    A game that only `older` has follows the game that it follows there. If there is none, it comes first.
    """
    pairs = _pair(newer, older)
    best = list(newer)
    added_after: dict[int, list[StoredGame]] = defaultdict(list)
    place = -1
    for index, game in enumerate(older):
        if index in pairs:
            place = pairs[index]
            best[place] = _better(newer[place], game)
        elif not newer or match_json.has_a_move(game.play):
            added_after[place].append(game)
    merged = list(added_after[-1])
    in_play = []
    for place, game in enumerate(best):
        if game.status == RUNNING and not game.is_finished and place == len(best) - 1:
            in_play.append(game)
        else:
            merged.append(game)
        merged += added_after[place]
    merged += in_play
    return with_rising_ids([*map(_put_away, merged[:-1]), *merged[-1:]])


def missing(games: Games, among: Games) -> list[StoredGame]:
    """Return those of `games` that have a move, and that `among` lacks or holds only damaged."""
    pairs = _pair(among, games)
    found = []
    for index, game in enumerate(games):
        if index not in pairs:
            if match_json.has_a_move(game.play):
                found.append(game)
        elif (other := among[pairs[index]]).texts != game.texts and _health(other) < _health(game):
            found.append(game)
    return found


def with_rising_ids(games: Iterable[StoredGame]) -> tuple[StoredGame, ...]:
    """Return the games in the same order. An id changes only if it is not higher than the one before it."""
    numbered: list[StoredGame] = []
    last = 0
    for game in games:
        last = max(game.id, last + 1)
        numbered.append(game._replace(id=last))
    return tuple(numbered)


def _put_away(game: StoredGame) -> StoredGame:
    return game._replace(status=PUT_AWAY) if game.status == RUNNING else game


def _better(newer: StoredGame, older: StoredGame) -> StoredGame:
    """Choose between two states of one game: an undamaged one, then a finished one, then the newer one."""
    if newer.texts == older.texts:
        return newer
    if newer.play == older.play and newer.status == SET_ASIDE:  # by a release that could not replay it
        return older._replace(id=newer.id)
    best = max(newer, older, key=lambda game: (_health(game), game.is_finished, match_json.has_a_move(game.play)))
    return best._replace(id=newer.id)


def _health(game: StoredGame) -> tuple[bool, ...]:
    """Return a value that is higher for a row that is less damaged."""
    winners_are_players = all(winner in MARKS or f'"{winner}"' in game.opening for winner in game.winners.split())
    return (
        match_json.replays(game.play),
        _moves(game) is not None,
        game.status in (RUNNING, PUT_AWAY, SET_ASIDE),
        winners_are_players,
    )


def _pair(newer: Games, older: Games) -> dict[int, int]:
    """Find the games that are in both lists. Return each one's index in `newer` by its index in `older`."""
    pairs: dict[int, int] = {}

    def pair_by(key: Callable[[StoredGame], object], test: Callable[[StoredGame, StoredGame], bool]) -> None:
        candidates: dict[object, deque[int]] = defaultdict(deque)
        for place in sorted(set(range(len(newer))) - set(pairs.values())):
            candidates[key(newer[place])].append(place)
        for index, game in enumerate(older):
            if index not in pairs and (value := key(game)) is not None:
                found = next((place for place in candidates[value] if test(newer[place], game)), None)
                if found is not None:
                    pairs[index] = found
                    candidates[value].remove(found)

    pair_by(lambda game: game.play, lambda *_: True)
    pair_by(_random_seed, lambda *_: True)
    pair_by(lambda game: game.id, _differ_by_damage)
    pair_by(lambda game: game.opening, _differ_by_play)
    return pairs


def _random_seed(game: StoredGame) -> int | None:
    found = SEED.search(game.play)
    return int(found[1]) if found and int(found[1]) >= LOWEST_RANDOM_SEED else None


def _differ_by_damage(one: StoredGame, other: StoredGame) -> bool:
    """Return whether two rows with the same id are one game, with a flipped bit or a ruined end."""
    if _differ_by_one_bit(one.play, other.play):
        return (
            bool(_random_seed(one) or _random_seed(other))
            or not match_json.replays(one.play)
            or not match_json.replays(other.play)
        )
    if _moves(one) is not None and _moves(other) is not None:
        return False
    # A damaged size cuts the row short, or moves the borders between its columns.
    shorter, longer = sorted(("".join(one.texts), "".join(other.texts)), key=len)
    return one.opening == other.opening or longer.startswith(shorter)


def _differ_by_one_bit(one: str, other: str) -> bool:
    if len(one) != len(other):
        return False
    flips = [ord(a) ^ ord(b) for a, b in zip(one, other, strict=True) if a != b]
    # A flip of the highest bit leaves no UTF-8, and is read as the replacement character.
    return len(flips) == 1 and (flips[0].bit_count() == 1 or "\ufffd" in one + other)


def _differ_by_play(one: StoredGame, other: StoredGame) -> bool:
    """Return whether two rows with the same opening are one game, before and after some moves or undos."""
    if RUNNING not in (one.status, other.status):
        return False
    agree = [a == b for a, b in zip(_moves(one) or [], _moves(other) or [], strict=False)]
    return bool(agree) and (all(agree) or (agree[0] and one.id == other.id))


def _moves(game: StoredGame) -> list[Any] | None:
    try:
        return list(json.loads(game.play)["moves"])
    except (LookupError, TypeError, ValueError, RecursionError):
        return None
