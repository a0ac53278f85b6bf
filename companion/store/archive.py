"""Reading what is stored. It takes no lock and changes nothing."""

import json
import logging
import re
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from companion.game import Fruit
from companion.play.match import Match
from companion.play.stickers import KINDS, Stickers

from . import games
from .database import NAME, StoreError, transaction, version

log = logging.getLogger(__name__)
Found = TypeVar("Found")

# A game that was begun and has no move is nobody's past game.
PLAYED = f"""status != '{games.SET_ASIDE}' AND play NOT LIKE '%"moves":[]%'"""


def stickers(directory: Path) -> Stickers:
    return _read(directory, stickers_in) or {}


def results(directory: Path) -> dict[int, dict[str, Any]]:
    """The `game` object of each game that has a move, by its id."""
    query = f"SELECT id, result FROM games WHERE {PLAYED} ORDER BY id"
    found = {}
    for number, text in _read(directory, lambda database: database.execute(query).fetchall()) or ():
        try:
            result = json.loads(text)
            if not all(Fruit(player) in result["basket"] for player in [*result["players"], *result["winners"]]):
                raise ValueError("a player without a basket")
            found[number] = result
        except (KeyError, TypeError, ValueError):
            log.warning("game %d is left out: its result is damaged", number)
    return found


def match(directory: Path, number: int | None) -> Match:
    """The game with this id, or the last one that has a move."""
    query = f"SELECT id, play FROM games WHERE id = ?1 OR (?1 IS NULL AND {PLAYED}) ORDER BY id DESC LIMIT 1"
    row = _read(directory, lambda database: database.execute(query, [number]).fetchone())
    if not row:
        raise StoreError("no game has been played yet" if number is None else f"there is no game {number}")
    try:
        return games.parse(row[1])
    except ValueError as error:
        raise StoreError(f"game {row[0]} does not replay: {error}") from None


def stickers_in(database: sqlite3.Connection) -> dict[str, str]:
    found = {}
    for uid, kind in database.execute("SELECT uid, kind FROM stickers"):
        if kind in KINDS and re.fullmatch("(?:[0-9A-F]{2})+", str(uid)):
            found[uid] = kind
        else:
            log.warning("the stored sticker %r of kind %r is damaged and left out", uid, kind)
    return found


def _read(directory: Path, reading: Callable[[sqlite3.Connection], Found]) -> Found | None:
    """None where nothing has been stored yet."""
    path = directory / NAME
    try:
        path.stat()
        with transaction(path, write=False) as database:
            return reading(database) if version(database) else None
    except FileNotFoundError:
        log.warning("Nothing is stored in %s.", directory)
        return None
    except OSError as error:
        raise StoreError(f"{path} cannot be read: {error.strerror}") from None
    except sqlite3.Error as error:
        raise StoreError(f"{path} cannot be read: {error}") from None
