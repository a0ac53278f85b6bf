"""Reads and writes the rows of `games` that play can still change: the current match and the one before it."""

from __future__ import annotations

import logging
import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from companion.dialogue.state.memory import RESULTS_KEPT, Memory
from companion.dialogue.state.results import Progress, Result
from companion.play.match import Match

from . import match_json
from .database import PUT_AWAY, RUNNING, SET_ASIDE
from .result_columns import dump_summary, dump_winners, parse_winners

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
    taken_back = _set_aside_in_error(database)
    if last and (last[1] not in (PUT_AWAY, SET_ASIDE) or last[0] in taken_back):  # a damaged status costs no game
        rows[memory.number] = row = _replay(*last)
        memory = replace(memory, match=row.match)
    if not memory.match or not memory.match.moves:
        query = "SELECT id, status, play FROM games WHERE status = ? ORDER BY id DESC"
        before = next((row for row in database.execute(query, [PUT_AWAY]) if match_json.has_a_move(row[2])), None)
        if before and (row := _replay(*before)).match:
            rows[memory.number - 1] = row
            memory = replace(memory, previous=row.match)
    running_id = rows[memory.number].id if memory.number in rows else None
    results, older_games = _read_results(database, taken_back, running_id)
    return replace(memory, results=results, older_games=older_games), rows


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
            values = [old.id if old else None, status, dump_winners(match), dump_summary(match), match_json.dump(match)]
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


def _set_aside_in_error(database: sqlite3.Connection) -> dict[int, Match]:
    """Return the games, by id, that an older release has set aside and that this one can replay."""
    matches = {}
    for row_id, play in database.execute("SELECT id, play FROM games WHERE winners = '' AND status = ?", [SET_ASIDE]):
        with suppress(ValueError):
            matches[row_id] = match_json.parse(play)
    return matches


def _read_results(
    database: sqlite3.Connection, taken_back: Mapping[int, Match], running_id: int | None
) -> tuple[tuple[Result, ...], Progress]:
    """Return the latest results, and what all earlier games add up to. For those, only the index is read."""
    winners = dict(database.execute("SELECT id, winners FROM games WHERE winners > ''").fetchall())
    winners |= {row_id: dump_winners(match) for row_id, match in taken_back.items() if match.game.is_over}
    winners.pop(running_id, None)
    parsed = {}
    for text in set(winners.values()):
        with suppress(ValueError, AttributeError):
            parsed[text] = parse_winners(text)
    ids = sorted(row_id for row_id, text in winners.items() if text in parsed)
    latest = []
    for row_id in ids[-RESULTS_KEPT:]:
        result = parsed[winners[row_id]]
        with suppress(ValueError, TypeError):  # a damaged row still counts
            (play,) = database.execute("SELECT play FROM games WHERE id = ?", [row_id]).fetchone()
            result = match_json.with_seats(result, play)
        latest.append(result)
    return tuple(latest), Progress().after(parsed[winners[row_id]] for row_id in ids[:-RESULTS_KEPT])
