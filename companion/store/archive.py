"""Reads stored data for commands that only look at it. It takes no lock and writes nothing."""

import logging
import sqlite3
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeVar

from companion.play.match import Match
from companion.play.stickers import Stickers

from . import match_json, profile, salvage
from .database import FILE_ERRORS, NAME, SET_ASIDE, StoreError, check, describe_damage, read_version, transaction
from .result_columns import parse_summary

log = logging.getLogger(__name__)
Found = TypeVar("Found")
Table = Literal["stickers", "games"]


class UnreadableError(StoreError):
    """The database exists, but what was asked for cannot be read from it."""


def read_stickers(directory: Path) -> Stickers:
    """Return all stored stickers, from the database and the spare."""
    spare = profile.read_spare(directory)
    try:
        found = _read(directory, "stickers", profile.read) or profile.Profile()
    except UnreadableError as error:
        if not spare.stickers:
            raise
        log.warning("%s. These stickers are from %s.", error, profile.SPARE)
        return spare.stickers
    return found.filled_from(spare).stickers


def read_language(directory: Path) -> str | None:
    """Return the language that the family chose, or None if there is none or it cannot be read.

    It is quick and logs nothing, so it can be called beside a running game.
    """
    try:
        with transaction(directory / NAME, write=False) as database:
            row = database.execute("SELECT value FROM settings WHERE name = 'language'").fetchone()
    except (*FILE_ERRORS, StoreError):
        return None
    return row[0] if row and profile.is_setting("language", row[0]) else None


class PastGame(NamedTuple):
    """A stored game's JSON `game` object, with the names of its players."""

    game: dict[str, Any]
    names: dict[str, str]  # by fruit


def read_history(directory: Path) -> dict[int, PastGame]:
    """Return each game that has a move, by the game's id."""

    def find(database: sqlite3.Connection) -> dict[int, PastGame]:
        children = profile.read(database).filled_from(profile.read_spare(directory)).children
        plays = dict(database.execute("SELECT id, play FROM games"))
        found = {}
        for number, game in _results(database).items():
            names = children.names(match_json.parse_children(plays[number]))
            found[number] = PastGame(game, {fruit: name.written for fruit, name in names.items()})
        return found

    return _read(directory, "games", find) or {}


def read_results(directory: Path) -> dict[int, dict[str, Any]]:
    """Return the JSON `game` object of each game that has a move, by the game's id."""
    return {number: past.game for number, past in read_history(directory).items()}


def read_match(directory: Path, number: int | None) -> Match:
    """Return the game with this id, or the last game with a move if `number` is None."""

    def find(database: sqlite3.Connection) -> Any:
        if number is not None:
            return database.execute("SELECT id, play FROM games WHERE id = ?", [number]).fetchone()
        for row_id, play, status in database.execute("SELECT id, play, status FROM games ORDER BY id DESC"):
            if match_json.has_a_move(play) and (status != SET_ASIDE or match_json.replays(play)):
                return row_id, play
        return None

    if not (row := _read(directory, "games", find)):
        raise StoreError("no game has been played yet" if number is None else f"there is no game {number}")
    try:
        return match_json.parse(row[1])
    except ValueError as error:
        raise StoreError(f"game {row[0]} does not replay: {error}") from None


def _results(database: sqlite3.Connection) -> dict[int, dict[str, Any]]:
    found = {}
    for number, status, result, play in database.execute("SELECT id, status, result, play FROM games ORDER BY id"):
        if not match_json.has_a_move(play):
            continue
        try:
            summary = None if status == SET_ASIDE else parse_summary(result)
            found[number] = summary or match_json.parse(play).game.summary()
        except ValueError:
            cause = "it did not replay and was set aside" if status == SET_ASIDE else "it is damaged"
            log.warning("game %d is left out: %s", number, cause)
    return found


def _read(directory: Path, table: Table, reading: Callable[[sqlite3.Connection], Found]) -> Found | None:
    """Call `reading` on the database, salvaged if necessary. Return None if nothing is stored yet."""
    path = directory / NAME
    try:
        path.stat()
        try:
            with transaction(path, write=False) as database:
                check(database, path, however_large=True)
                return reading(database) if read_version(database) else None
        except FILE_ERRORS as error:
            if not (damage := describe_damage(path, error)):
                raise
            with salvage.open_in_memory(path, profile.read_spare(directory)) as database:
                _warn_of_losses(database, table, path, damage)
                return reading(database)
    except FileNotFoundError:
        if not (directory / profile.SPARE).exists():
            log.warning("Nothing is stored in %s.", directory)
        return None
    except FILE_ERRORS as error:
        raise UnreadableError(f"{path} cannot be read: {getattr(error, 'strerror', None) or error}") from None


def _warn_of_losses(salvaged: sqlite3.Connection, table: Table, path: Path, damage: str) -> None:
    if not salvaged.execute(f"SELECT 1 FROM {table}").fetchone():
        raise UnreadableError(f"{path} is damaged ({damage}), and no {table} can be read in it") from None
    if table == "stickers":
        log.warning("%s is damaged (%s). These stickers can still be read, or have a second copy.", path, damage)
        return
    ids = [row_id for (row_id,) in salvaged.execute("SELECT id FROM games ORDER BY id")]
    gaps = [(before + 1, after - 1) for before, after in pairwise([0, *ids]) if after - before > 1]
    lost = [f"game {first}" if first == last else f"games {first} to {last}" for first, last in gaps]
    lost.append(f"any game after {ids[-1]}")
    log.warning("%s is damaged (%s). What cannot be read is left out: %s.", path, damage, ", ".join(lost))
