"""Opens, creates and checks the SQLite file."""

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
RUNNING, PUT_AWAY, SET_ASIDE = "running", "put-away", "set-aside"  # the values of `games.status`
BUSY_S = 0.5
FULL_CHECK_LIMIT = 4 * 2**20  # bytes, some thousand games; checking more would slow the start
SQLITE_PRIMARY_CODE = 0xFF
WRITE_VERSION_AT, HIGHEST_WRITE_VERSION = 18, 2  # in SQLite's header

# The sqlite3 module raises the last two for an error text that is not UTF-8, and for a damaged size.
FILE_ERRORS = (sqlite3.Error, OSError, UnicodeDecodeError, MemoryError)


class StoreError(Exception):
    """Stored data cannot be used. The message tells the user why."""


class DamageError(sqlite3.DatabaseError):
    """The file has damage for which SQLite itself raises no error."""


@contextmanager
def transaction(path: Path, write: bool) -> Iterator[sqlite3.Connection]:
    """Open the database for one transaction, and commit it when the block ends.

    Each has a new connection, so a file that was replaced or remounted is noticed.
    """
    with ExitStack() as stack:
        try:
            found = read_version(database := stack.enter_context(_connection(path, write)))
        except sqlite3.OperationalError as error:
            if write or _code(error) == sqlite3.SQLITE_BUSY or not journal_path(path).exists():
                raise
            # SQLite cannot roll back an interrupted write on a read-only memory card, so it gets a copy.
            copy = Path(stack.enter_context(tempfile.TemporaryDirectory()), NAME)
            shutil.copyfile(journal_path(path), journal_path(copy))
            found = read_version(database := stack.enter_context(_connection(shutil.copyfile(path, copy), write)))
        refuse_newer(path, found)
        # The rollback journal stays: in WAL mode a full or read-only memory card cannot even be read.
        database.execute("PRAGMA synchronous = EXTRA")
        database.execute("PRAGMA secure_delete = ON")  # otherwise salvage would bring deleted rows back
        database.execute("BEGIN IMMEDIATE" if write else "BEGIN")
        yield database
        database.execute("COMMIT")


def _connection(path: Path, write: bool) -> closing[sqlite3.Connection]:
    address = f"{path.absolute().as_uri()}?mode={'rwc' if write else 'rw'}"  # rw also opens a read-only file
    database = sqlite3.connect(address, uri=True, timeout=BUSY_S, isolation_level=None)
    database.text_factory = lambda data: data.decode(errors="replace")
    return closing(database)


def journal_path(path: Path) -> Path:
    """Return the path of the rollback journal that belongs to a database file."""
    return Path(f"{path}-journal")


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & SQLITE_PRIMARY_CODE


def read_version(database: sqlite3.Connection) -> int:
    """Return the database's format version, or 0 for an empty file."""
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def refuse_newer(path: Path, found: int) -> None:
    """Raise `StoreError` if the format version `found` is newer than this program knows."""
    if found > VERSION:
        raise StoreError(f"{path} has format version {found}, and this program knows version {VERSION}; upgrade it")


def create(database: sqlite3.Connection) -> None:
    """Create the tables in an empty database, and set its format version."""
    for statement in *SCHEMA, f"PRAGMA user_version = {VERSION}":
        database.execute(statement)


def check(database: sqlite3.Connection, path: Path, however_large: bool = False) -> None:
    """Raise one of `FILE_ERRORS` if the database is damaged. An empty file passes."""
    schema = {statement for (statement,) in database.execute("SELECT sql FROM sqlite_master")}
    if not schema and not read_version(database):
        return
    if read_version(database) != VERSION or not schema.issuperset(SCHEMA):
        raise DamageError("its version or its tables are not as they were made")
    whole = however_large or path.stat().st_size <= FULL_CHECK_LIMIT
    for scope in ["1"] if whole else ["stickers", "settings"]:
        if database.execute(f"PRAGMA integrity_check({scope})").fetchone() != ("ok",):
            raise DamageError("it fails SQLite's integrity check")
    uids = [str(uid) for (uid,) in database.execute("SELECT uid FROM stickers")]
    if uids != sorted(set(uids)):  # the integrity check of an older SQLite misses this
        raise DamageError("its stickers are out of order")


def describe_damage(path: Path, error: Exception) -> str | None:
    """Return the damage that caused the error, or None if the file is only full, read-only, busy or missing."""
    if isinstance(error, UnicodeDecodeError | MemoryError):
        return "SQLite can make no sense of it"
    if _code(error) == sqlite3.SQLITE_READONLY:
        with suppress(OSError, IndexError), path.open("rb") as file:
            if file.read(WRITE_VERSION_AT + 1)[WRITE_VERSION_AT] > HIGHEST_WRITE_VERSION:
                return "its header forbids writing"
    missing_table = sqlite3.SQLITE_ERROR
    codes = missing_table, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CONSTRAINT
    return str(error) if isinstance(error, DamageError | sqlite3.DataError) or _code(error) in codes else None


def give_to_directory_owner(path: Path) -> None:
    """Give a file that root has made to the owner of its directory, so that the service can write to it."""
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        owner = path.parent.stat()
        os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)


def sync_directory(directory: Path) -> None:
    """Flush a directory to disk, so that a rename in it survives a power cut. Errors are ignored."""
    with suppress(OSError):
        descriptor = os.open(directory, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
