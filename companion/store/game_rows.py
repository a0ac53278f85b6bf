"""The rows of the `games` table that play can still change: the current match and the one before it."""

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

from . import games

log = logging.getLogger(__name__)


class Row(NamedTuple):
    id: int
    status: str
    match: Match | None  # None if it does not replay


Rows = Mapping[int, Row]  # by `Memory.number`


def read(database: sqlite3.Connection, memory: Memory) -> tuple[Memory, Rows]:
    """The memory with its games, and where they are."""
    rows = {}
    last = database.execute("SELECT id, status, play FROM games ORDER BY id DESC LIMIT 1").fetchone()
    if last and last[1] not in (games.PUT_AWAY, games.SET_ASIDE):  # a damaged status does not cost the game
        rows[memory.number] = row = _replayed(*last)
        memory = replace(memory, match=row.match)
    if not memory.match or not memory.match.moves:
        query = "SELECT id, status, play FROM games WHERE status = ? ORDER BY id DESC"
        before = next((row for row in database.execute(query, [games.PUT_AWAY]) if games.has_a_move(row[2])), None)
        if before and (row := _replayed(*before)).match:
            rows[memory.number - 1] = row
            memory = replace(memory, previous=row.match)
    return replace(memory, results=_results(database)), rows


def write(database: sqlite3.Connection, rows: Rows, matches: Mapping[int, Match], current: int, all_anew: bool) -> Rows:
    """Makes the table hold `matches`, of which number `current` is running. Returns the rows to remember.

    `all_anew` is for a new or salvaged file, where a row may be missing and the running game may have another id.
    """
    written = _clear(database, rows, matches, current)
    if all_anew:
        database.execute("DELETE FROM games WHERE status = ?", [games.RUNNING])
        written.pop(current, None)
    for number, match in sorted(matches.items()):
        status = games.RUNNING if number == current else games.PUT_AWAY
        old = written.get(number)
        if all_anew or not old or old.match is not match or old.status != status:
            summary = json.dumps(match.game.summary())
            values = [old.id if old else None, status, " ".join(match.game.winners), summary, games.dump(match)]
            cursor = database.execute("REPLACE INTO games VALUES (?, ?, ?, ?, ?)", values)
            written[number] = Row(cursor.lastrowid or 0, status, match)
    return {number: row for number, row in written.items() if number >= current - 1}


def _clear(database: sqlite3.Connection, rows: Rows, matches: Mapping[int, Match], current: int) -> dict[int, Row]:
    """Takes away the rows that are in the way, and returns the others."""
    left = {}
    for number, row in rows.items():
        dropped = number >= current and number not in matches
        brought_back = number == current and row.status != games.RUNNING  # it gets a new row, as it must be the last
        if not row.match:
            database.execute("UPDATE games SET status = ?, winners = '' WHERE id = ?", [games.SET_ASIDE, row.id])
        elif dropped or brought_back:
            database.execute("DELETE FROM games WHERE id = ?", [row.id])
        else:
            left[number] = row
    return left


def _replayed(row_id: int, status: str, play: str) -> Row:
    try:
        return Row(row_id, status, games.parse(play))
    except ValueError as error:
        log.warning("game %d does not replay and is set aside: %s", row_id, error)
        return Row(row_id, status, None)


def _results(database: sqlite3.Connection) -> tuple[Result, ...]:
    query = "SELECT winners, play FROM games WHERE status = ? AND winners != '' ORDER BY id DESC LIMIT ?"
    results = []
    for winners, play in database.execute(query, [games.PUT_AWAY, RESULTS_KEPT]):
        with suppress(ValueError):
            results.append(games.result(winners, play))
    return tuple(reversed(results))
