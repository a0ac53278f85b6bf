"""Copies all that can be read from a damaged file into a new database."""

from __future__ import annotations

import itertools
import os
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

from . import profile
from .database import RUNNING, create, give_to_directory_owner, journal_path, refuse_newer, sync_directory, transaction
from .game_merge import StoredGame, with_rising_ids
from .page_scanner import PageScanner
from .profile import Profile


@contextmanager
def open_in_memory(path: Path, spare: Profile) -> Iterator[sqlite3.Connection]:
    """Open an in-memory database with all that can be read from the file and its spare.

    No file is changed. Raises `StoreError` for a newer format.
    """
    with closing(sqlite3.connect(":memory:")) as database:
        create(database)
        _copy_readable_rows(path, spare, database)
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
            _copy_readable_rows(path, profile.read_spare(path.parent), database)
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


def _copy_readable_rows(path: Path, spare: Profile, database: sqlite3.Connection) -> None:
    with path.open("rb", buffering=0) as file:
        pages = PageScanner(file)
        refuse_newer(path, pages.version())
        for columns in pages.rows_without_id():
            match columns:
                case [str(uid), str(kind)] if profile.is_sticker(uid, kind):
                    database.execute("REPLACE INTO stickers VALUES (?, ?)", columns)
                case [str(name), str(value)] if re.fullmatch("[a-z][a-z-]*", name) and value.isprintable():
                    database.execute("REPLACE INTO settings VALUES (?, ?)", columns)
        database.executemany("INSERT INTO games VALUES (?, ?, ?, ?, ?)", _games(pages))
    # The spare is applied last, since all of it has a checksum.
    children = spare.children.merged_with(profile.read(database).children)  # a removal counts, wherever it stands
    profile.write(database, Profile(), replace(spare, children=children))


def _games(pages: PageScanner) -> tuple[StoredGame, ...]:
    """Return the games, oldest first and the running one last. Of two states of one game, the later one is taken."""
    states: dict[tuple[int, str], list[StoredGame]] = {}
    for row_id, columns in pages.rows():
        match columns:
            case [None, str(status), str(winners), str(result), str(play)] if "players" in result + play:
                game = StoredGame(row_id, status, winners, result, play)
                states.setdefault((row_id, game.opening), []).append(game)
    latest = [max(found, key=_progress) for _, found in sorted(states.items())]
    return with_rising_ids(sorted(latest, key=lambda game: game.status == RUNNING))


def _progress(game: StoredGame) -> tuple[bool, int]:
    return game.status != RUNNING, len(game.play)
