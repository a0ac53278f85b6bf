"""Reading what is stored. It takes no lock and changes nothing."""

import json
import logging
import sqlite3
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from typing import Any, Literal, TypeVar

from companion.game import Fruit
from companion.play.match import Match
from companion.play.stickers import Stickers

from . import games, salvage, taught
from .database import FAULTS, NAME, StoreError, check, damage_in, transaction, version

log = logging.getLogger(__name__)
Found = TypeVar("Found")
Table = Literal["stickers", "games"]


class Unreadable(StoreError):
    pass


def stickers(directory: Path) -> Stickers:
    spare = taught.read_spare(directory)
    try:
        found = _read(directory, "stickers", taught.read) or taught.Taught()
    except Unreadable as error:
        if not spare.stickers:
            raise
        log.warning("%s. These stickers are from %s.", error, taught.SPARE)
        return spare.stickers
    return found.filled_from(spare).stickers


def language(directory: Path) -> str | None:
    """The one that was chosen, if that can be read. It is quick and silent, for asking beside a running game."""
    try:
        with transaction(directory / NAME, write=False) as database:
            row = database.execute("SELECT value FROM settings WHERE name = 'language'").fetchone()
    except (*FAULTS, StoreError):
        return None
    return row[0] if row and taught.is_setting("language", row[0]) else None


def results(directory: Path) -> dict[int, dict[str, Any]]:
    """The `game` object of each game that has a move, by its id."""
    return _read(directory, "games", _results) or {}


def match(directory: Path, number: int | None) -> Match:
    """The game with this id, or the last one that has a move."""

    def find(database: sqlite3.Connection) -> Any:
        if number is not None:
            return database.execute("SELECT id, play FROM games WHERE id = ?", [number]).fetchone()
        rows = database.execute("SELECT id, play FROM games WHERE status != ? ORDER BY id DESC", [games.SET_ASIDE])
        return next((row for row in rows if games.has_a_move(row[1])), None)

    if not (row := _read(directory, "games", find)):
        raise StoreError("no game has been played yet" if number is None else f"there is no game {number}")
    try:
        return games.parse(row[1])
    except ValueError as error:
        raise StoreError(f"game {row[0]} does not replay: {error}") from None


def _results(database: sqlite3.Connection) -> dict[int, dict[str, Any]]:
    found = {}
    for number, status, result, play in database.execute("SELECT id, status, result, play FROM games ORDER BY id"):
        if status == games.SET_ASIDE:
            log.warning("game %d is left out: it did not replay and was set aside", number)
        elif games.has_a_move(play):
            try:
                found[number] = _summary(result) or games.parse(play).game.summary()
            except ValueError:
                log.warning("game %d is left out: it is damaged", number)
    return found


def _summary(text: str) -> dict[str, Any] | None:
    """None if it is damaged."""
    try:
        summary: dict[str, Any] = json.loads(text)
        json.dumps(summary, allow_nan=False)
        counts = [summary["basket"][Fruit(player)] for player in [*summary["players"], *summary["winners"]]]
    except (LookupError, TypeError, ValueError, RecursionError):
        return None
    return summary if all(isinstance(count, int) for count in counts) else None


def _read(directory: Path, table: Table, reading: Callable[[sqlite3.Connection], Found]) -> Found | None:
    """None where nothing has been stored yet."""
    path = directory / NAME
    try:
        path.stat()
        try:
            with transaction(path, write=False) as database:
                check(database, path, however_large=True)
                return reading(database) if version(database) else None
        except FAULTS as error:
            if not (damage := damage_in(path, error)):
                raise
            with salvage.in_memory(path) as database:
                _tell_what_is_lost(database, table, path, damage)
                return reading(database)
    except FileNotFoundError:
        if not (directory / taught.SPARE).exists():
            log.warning("Nothing is stored in %s.", directory)
        return None
    except FAULTS as error:
        raise Unreadable(f"{path} cannot be read: {getattr(error, 'strerror', None) or error}") from None


def _tell_what_is_lost(salvaged: sqlite3.Connection, table: Table, path: Path, damage: str) -> None:
    if not salvaged.execute(f"SELECT 1 FROM {table}").fetchone():
        raise Unreadable(f"{path} is damaged ({damage}), and no {table} can be read in it") from None
    if table == "stickers":
        log.warning("%s is damaged (%s). These stickers can still be read, or have a second copy.", path, damage)
        return
    ids = [row_id for (row_id,) in salvaged.execute("SELECT id FROM games ORDER BY id")]
    gaps = [(before + 1, after - 1) for before, after in pairwise([0, *ids]) if after - before > 1]
    lost = [f"game {first}" if first == last else f"games {first} to {last}" for first, last in gaps]
    lost.append(f"any game after {ids[-1]}")
    log.warning("%s is damaged (%s). What cannot be read is left out: %s.", path, damage, ", ".join(lost))
