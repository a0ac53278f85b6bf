"""Reads and writes the rows of `games` that play can still change: the current match and the one before it."""

from __future__ import annotations

import json
import logging
import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from companion.memory.memory import RESULTS_KEPT, Memory, Result
from companion.play.match import Match

from . import match_json
from .database import PUT_AWAY, RUNNING, SET_ASIDE

log = logging.getLogger(__name__)


class GameRow(NamedTuple):
    """The id and status of the row in which a match is stored."""

    id: int
    status: str
    match: Match | None  # None if it does not replay


GameRows = Mapping[int, GameRow]  # by `Memory.number`


def read(database: sqlite3.Connection, memory: Memory) -> tuple[Memory, GameRows]:
    """Return the memory with the stored games and results added, and the rows of those games."""
    rows = {}
    last = database.execute("SELECT id, status, play FROM games ORDER BY id DESC LIMIT 1").fetchone()
    if last and last[1] not in (PUT_AWAY, SET_ASIDE):  # a damaged status does not cost the game
        rows[memory.number] = row = _replay(*last)
        memory = replace(memory, match=row.match)
    if not memory.match or not memory.match.moves:
        query = "SELECT id, status, play FROM games WHERE status = ? ORDER BY id DESC"
        before = next((row for row in database.execute(query, [PUT_AWAY]) if match_json.has_a_move(row[2])), None)
        if before and (row := _replay(*before)).match:
            rows[memory.number - 1] = row
            memory = replace(memory, previous=row.match)
    return replace(memory, results=_read_results(database)), rows


def write(
    database: sqlite3.Connection, rows: GameRows, matches: Mapping[int, Match], current: int, rewrite_all: bool
) -> GameRows:
    """Write `matches` to the table, with number `current` as the running game, and return their rows.

    Set `rewrite_all` for a new or salvaged file, where a row may be missing or have another id.
    """
    written = _remove_outdated(database, rows, matches, current)
    if rewrite_all:
        database.execute("DELETE FROM games WHERE status = ?", [RUNNING])
        written.pop(current, None)
    for number, match in sorted(matches.items()):
        status = RUNNING if number == current else PUT_AWAY
        old = written.get(number)
        if rewrite_all or not old or old.match is not match or old.status != status:
            summary = json.dumps(match.game.summary())
            values = [old.id if old else None, status, " ".join(match.game.winners), summary, match_json.dump(match)]
            cursor = database.execute("REPLACE INTO games VALUES (?, ?, ?, ?, ?)", values)
            written[number] = GameRow(cursor.lastrowid or 0, status, match)
    return {number: row for number, row in written.items() if number >= current - 1}


def _remove_outdated(
    database: sqlite3.Connection, rows: GameRows, matches: Mapping[int, Match], current: int
) -> dict[int, GameRow]:
    """Delete or set aside the rows that no longer hold a match, and return the others."""
    left = {}
    for number, row in rows.items():
        dropped = number >= current and number not in matches
        brought_back = number == current and row.status != RUNNING  # it gets a new row, as it must be the last
        if not row.match:
            database.execute("UPDATE games SET status = ?, winners = '' WHERE id = ?", [SET_ASIDE, row.id])
        elif dropped or brought_back:
            database.execute("DELETE FROM games WHERE id = ?", [row.id])
        else:
            left[number] = row
    return left


def _replay(row_id: int, status: str, play: str) -> GameRow:
    try:
        return GameRow(row_id, status, match_json.parse(play))
    except ValueError as error:
        log.warning("game %d does not replay and is set aside: %s", row_id, error)
        return GameRow(row_id, status, None)


def _read_results(database: sqlite3.Connection) -> tuple[Result, ...]:
    query = "SELECT winners, play FROM games WHERE status = ? AND winners != '' ORDER BY id DESC LIMIT ?"
    results = []
    for winners, play in database.execute(query, [PUT_AWAY, RESULTS_KEPT]):
        with suppress(ValueError):
            results.append(match_json.parse_result(winners, play))
    return tuple(reversed(results))
