"""All that a damaged file still holds, in a new database."""

from __future__ import annotations

import itertools
import os
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from . import games, taught
from .database import create, hand_over, journal, refuse_newer, sync_directory, transaction
from .pages import Pages


class _Game(NamedTuple):
    status: str
    winners: str
    result: str
    play: str


@contextmanager
def in_memory(path: Path) -> Iterator[sqlite3.Connection]:
    """Changes nothing on the card. Raises `StoreError` for a newer format."""
    with closing(sqlite3.connect(":memory:")) as database:
        create(database)
        _carry_over(path, database)
        yield database


def replace_file(path: Path) -> Path:
    """Returns where the damaged file is kept. After a power cut, either it or the whole new one is in its place."""
    new = path.with_name(f"{path.name}.new")
    new.unlink(missing_ok=True)
    try:
        with transaction(new, write=True) as database:
            create(database)
        with transaction(new, write=True) as database:  # apart, so that a full card fails before the long part
            _carry_over(path, database)
        hand_over(new)
        kept = _keep(path)
        new.replace(path)
    finally:
        new.unlink(missing_ok=True)
    sync_directory(path.parent)
    return kept


def _keep(path: Path) -> Path:
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in itertools.count(1))
    kept = next(name for name in names if not name.exists())
    if journal(path).exists():
        journal(path).rename(journal(kept))
    try:
        os.link(path, kept)
    except OSError:  # the file system has no links
        path.rename(kept)
    return kept


def _carry_over(path: Path, database: sqlite3.Connection) -> None:
    with path.open("rb", buffering=0) as file:
        pages = Pages(file)
        refuse_newer(path, pages.version())
        for columns in pages.rows_without_id():
            match columns:
                case [str(uid), str(kind)] if taught.is_sticker(uid, kind):
                    database.execute("REPLACE INTO stickers VALUES (?, ?)", columns)
                case [str(name), str(value)] if re.fullmatch("[a-z][a-z-]*", name) and value.isprintable():
                    database.execute("REPLACE INTO settings VALUES (?, ?)", columns)
        database.executemany("INSERT INTO games VALUES (?, ?, ?, ?, ?)", _numbered(_games(pages)))
    taught.write(database, taught.Taught(), taught.read_spare(path.parent))  # last, as its checksum vouches for it


def _games(pages: Pages) -> list[tuple[int, _Game]]:
    """Oldest first. A freed page may hold an earlier state of a game, which gives way to the later one."""
    states: dict[tuple[int, str], list[_Game]] = {}
    for row_id, columns in pages.rows():
        match columns:
            case [None, str(status), str(winners), str(result), str(play)] if "players" in result + play:
                beginning = play.partition('"moves"')[0]
                states.setdefault((row_id, beginning), []).append(_Game(status, winners, result, play))
    return [(row_id, max(found, key=_progress)) for (row_id, _), found in sorted(states.items())]


def _progress(game: _Game) -> tuple[bool, int]:
    return game.status != games.RUNNING, len(game.play)


def _numbered(found: list[tuple[int, _Game]]) -> Iterator[tuple[object, ...]]:
    """Each keeps its id unless that is damaged: no two have the same, and the running game has the last."""
    last = 0
    for row_id, game in sorted(found, key=lambda row: row[1].status == games.RUNNING):
        last = max(row_id, last + 1)
        yield last, *game
