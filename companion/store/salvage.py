"""Copies all that can be read from a damaged file into a new database."""

from __future__ import annotations

import itertools
import os
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from . import profile
from .database import RUNNING, create, give_to_directory_owner, journal_path, refuse_newer, sync_directory, transaction
from .page_scanner import PageScanner


class _Game(NamedTuple):
    status: str
    winners: str
    result: str
    play: str


@contextmanager
def open_in_memory(path: Path) -> Iterator[sqlite3.Connection]:
    """Open an in-memory database with all that can be read from the file and the spare beside it.

    No file is changed. Raises `StoreError` for a newer format.
    """
    with closing(sqlite3.connect(":memory:")) as database:
        create(database)
        _copy_readable_rows(path, database)
        yield database


def replace_file(path: Path) -> Path:
    """Replace a damaged file by a salvaged one, and return the path at which the damaged one is kept.

    After a power cut, `path` is either the damaged file or the whole new one.
    """
    new = path.with_name(f"{path.name}.new")
    new.unlink(missing_ok=True)
    try:
        with transaction(new, write=True) as database:
            create(database)
        with transaction(new, write=True) as database:  # separate, so that a full disk fails early
            _copy_readable_rows(path, database)
        give_to_directory_owner(new)
        kept = _keep_damaged_file(path)
        new.replace(path)
    finally:
        new.unlink(missing_ok=True)
    sync_directory(path.parent)
    return kept


def _keep_damaged_file(path: Path) -> Path:
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in itertools.count(1))
    kept = next(name for name in names if not name.exists())
    if journal_path(path).exists():
        journal_path(path).rename(journal_path(kept))
    try:
        os.link(path, kept)
    except OSError:  # the file system has no links
        path.rename(kept)
    return kept


def _copy_readable_rows(path: Path, database: sqlite3.Connection) -> None:
    with path.open("rb", buffering=0) as file:
        pages = PageScanner(file)
        refuse_newer(path, pages.version())
        for columns in pages.rows_without_id():
            match columns:
                case [str(uid), str(kind)] if profile.is_sticker(uid, kind):
                    database.execute("REPLACE INTO stickers VALUES (?, ?)", columns)
                case [str(name), str(value)] if re.fullmatch("[a-z][a-z-]*", name) and value.isprintable():
                    database.execute("REPLACE INTO settings VALUES (?, ?)", columns)
        database.executemany("INSERT INTO games VALUES (?, ?, ?, ?, ?)", _numbered(_games(pages)))
    # The spare is applied last, since only it has a checksum.
    profile.write(database, profile.Profile(), profile.read_spare(path.parent))


def _games(pages: PageScanner) -> list[tuple[int, _Game]]:
    """Return the games with their ids, oldest first. Of two states of one game, the later one is taken."""
    states: dict[tuple[int, str], list[_Game]] = {}
    for row_id, columns in pages.rows():
        match columns:
            case [None, str(status), str(winners), str(result), str(play)] if "players" in result + play:
                beginning = play.partition('"moves"')[0]
                states.setdefault((row_id, beginning), []).append(_Game(status, winners, result, play))
    return [(row_id, max(found, key=_progress)) for (row_id, _), found in sorted(states.items())]


def _progress(game: _Game) -> tuple[bool, int]:
    return game.status != RUNNING, len(game.play)


def _numbered(found: list[tuple[int, _Game]]) -> Iterator[tuple[object, ...]]:
    """Yield the games as rows. An id changes only to keep the ids unique and the running game last."""
    last = 0
    for row_id, game in sorted(found, key=lambda row: row[1].status == RUNNING):
        last = max(row_id, last + 1)
        yield last, *game
