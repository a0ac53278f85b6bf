"""The SQLite file and its format."""

from __future__ import annotations

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

NAME = "donkey.sqlite3"
VERSION = 1
SCHEMA = (
    "CREATE TABLE stickers (uid TEXT PRIMARY KEY, kind TEXT NOT NULL) WITHOUT ROWID",
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY, status TEXT NOT NULL, winners TEXT NOT NULL, result TEXT NOT NULL, play TEXT NOT NULL
    )""",
    "CREATE INDEX games_by_winners ON games (winners)",
)
BUSY_S = 0.5
CHECKED_WHOLE = 4 * 2**20  # bytes, or some thousand games; a larger file would slow the start
SQLITE_PRIMARY_CODE = 0xFF
WRITE_VERSION_AT, HIGHEST_WRITE_VERSION = 18, 2  # in SQLite's header

# The sqlite3 module raises the last two for an error text that is no UTF-8, and for a damaged size.
FAULTS = (sqlite3.Error, OSError, UnicodeDecodeError, MemoryError)


class StoreError(Exception):
    """The command cannot go on, for the cause in the message."""


class Damaged(sqlite3.DatabaseError):
    """What SQLite itself would have read past."""


@contextmanager
def transaction(path: Path, write: bool) -> Iterator[sqlite3.Connection]:
    """A connection for one transaction, so that a file that was replaced or remounted is met afresh each time."""
    with ExitStack() as stack:
        try:
            found = version(database := stack.enter_context(_connection(path, write)))
        except sqlite3.OperationalError as error:
            if write or _code(error) == sqlite3.SQLITE_BUSY or not journal(path).exists():
                raise
            # A power cut left a write half done, and a read-only card cannot roll it back. A copy can.
            copy = Path(stack.enter_context(tempfile.TemporaryDirectory()), NAME)
            shutil.copyfile(journal(path), journal(copy))
            found = version(database := stack.enter_context(_connection(shutil.copyfile(path, copy), write)))
        refuse_newer(path, found)
        # The rollback journal stays: in WAL mode a full or read-only card cannot even be read.
        database.execute("PRAGMA synchronous = EXTRA")
        database.execute("PRAGMA secure_delete = ON")  # or salvage would find what was deleted
        database.execute("BEGIN IMMEDIATE" if write else "BEGIN")
        yield database
        database.execute("COMMIT")


def _connection(path: Path, write: bool) -> closing[sqlite3.Connection]:
    address = f"{path.absolute().as_uri()}?mode={'rwc' if write else 'rw'}"  # rw also opens a read-only file
    database = sqlite3.connect(address, uri=True, timeout=BUSY_S, isolation_level=None)
    database.text_factory = lambda data: data.decode(errors="replace")
    return closing(database)


def journal(path: Path) -> Path:
    return Path(f"{path}-journal")


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & SQLITE_PRIMARY_CODE


def version(database: sqlite3.Connection) -> int:
    """0 for an empty file."""
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def refuse_newer(path: Path, found: int) -> None:
    if found > VERSION:
        raise StoreError(f"{path} has format version {found}, and this program knows version {VERSION}; upgrade it")


def create(database: sqlite3.Connection) -> None:
    for statement in *SCHEMA, f"PRAGMA user_version = {VERSION}":
        database.execute(statement)


def check(database: sqlite3.Connection, path: Path, however_large: bool = False) -> None:
    """Raises one of `FAULTS` unless the file is empty or in order."""
    schema = {statement for (statement,) in database.execute("SELECT sql FROM sqlite_master")}
    if not schema and not version(database):
        return
    if version(database) != VERSION or not schema.issuperset(SCHEMA):
        raise Damaged("its version or its tables are not as they were made")
    whole = however_large or path.stat().st_size <= CHECKED_WHOLE
    for scope in ["1"] if whole else ["stickers", "settings"]:
        if database.execute(f"PRAGMA integrity_check({scope})").fetchone() != ("ok",):
            raise Damaged("it fails SQLite's integrity check")
    uids = [str(uid) for (uid,) in database.execute("SELECT uid FROM stickers")]
    if uids != sorted(set(uids)):  # the integrity check of an older SQLite misses this
        raise Damaged("its stickers are out of order")


def damage_in(path: Path, error: Exception) -> str | None:
    """What is wrong with the file itself, or None if it is only full, read-only, busy or out of reach."""
    if isinstance(error, UnicodeDecodeError | MemoryError):
        return "SQLite can make no sense of it"
    if _code(error) == sqlite3.SQLITE_READONLY:
        with suppress(OSError, IndexError), path.open("rb") as file:
            if file.read(WRITE_VERSION_AT + 1)[WRITE_VERSION_AT] > HIGHEST_WRITE_VERSION:
                return "its header forbids writing"
    missing_table = sqlite3.SQLITE_ERROR
    codes = missing_table, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CONSTRAINT
    return str(error) if isinstance(error, Damaged | sqlite3.DataError) or _code(error) in codes else None


def hand_over(path: Path) -> None:
    """A file that is made under sudo must stay writable for the service."""
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        owner = path.parent.stat()
        os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)


def sync_directory(directory: Path) -> None:
    """Makes a rename last through a power cut, where the system can."""
    with suppress(OSError):
        descriptor = os.open(directory, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
