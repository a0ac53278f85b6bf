"""Opens, checks and writes the SQLite file."""

import shutil
import sqlite3
import tempfile
from collections.abc import Collection, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from .records import Record, is_in_profile

NAME = "donkey.sqlite3"
VERSION = 2
COLUMNS = "key TEXT PRIMARY KEY, value TEXT, version INTEGER, number INTEGER, checksum INTEGER"
# With a table of its own, the profile shares no page with a game, so storing a move copies no name into the journal.
SCHEMA = (
    f"CREATE TABLE profile ({COLUMNS})",
    f"CREATE TABLE games ({COLUMNS})",
    "CREATE INDEX games_by_number ON games (number)",
)
WRITE_IF_CHANGED = """INSERT INTO {} VALUES (?, ?, ?, ?, ?) ON CONFLICT (key) DO UPDATE
    SET value = excluded.value, version = excluded.version, number = excluded.number, checksum = excluded.checksum
    WHERE value IS NOT excluded.value OR checksum IS NOT excluded.checksum"""
BUSY_S = 0.5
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
            found = read_version(database := stack.enter_context(_connection(path)))
        except sqlite3.OperationalError as error:
            if write or _code(error) == sqlite3.SQLITE_BUSY or not journal_path(path).exists():
                raise
            # SQLite cannot roll back an interrupted write on a read-only memory card, so it gets a copy.
            copy = Path(stack.enter_context(tempfile.TemporaryDirectory()), NAME)
            shutil.copyfile(journal_path(path), journal_path(copy))
            found = read_version(database := stack.enter_context(_connection(shutil.copyfile(path, copy))))
        refuse_newer(path, found)
        # The rollback journal stays: in WAL mode a full or read-only memory card cannot even be read.
        database.execute("PRAGMA synchronous = EXTRA")
        database.execute("PRAGMA secure_delete = ON")  # otherwise a repair could find outdated rows
        database.execute("BEGIN IMMEDIATE" if write else "BEGIN")
        yield database
        database.execute("COMMIT")


def _connection(path: Path) -> closing[sqlite3.Connection]:
    address = f"{path.absolute().as_uri()}?mode=rw"  # this also opens a read-only file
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


def write(database: sqlite3.Connection, records: Collection[Record]) -> bool:
    """Write the records, and return whether that changed the profile."""
    # This is a write even if no record has changed. So a full or read-only memory card shows before a move is lost.
    database.execute(f"PRAGMA user_version = {VERSION}")
    games = (record.to_row() for record in records if not is_in_profile(record.key))
    profile = (record.to_row() for record in records if is_in_profile(record.key))
    database.executemany(WRITE_IF_CHANGED.format("games"), games)
    return database.executemany(WRITE_IF_CHANGED.format("profile"), profile).rowcount > 0


def create(database: sqlite3.Connection, records: Collection[Record]) -> None:
    """Fill a new database with these records. Nothing is synced, and an error leaves it useless."""
    database.executescript(";".join(["PRAGMA journal_mode = OFF", "PRAGMA synchronous = OFF", *SCHEMA]))
    write(database, records)
    database.commit()


def check(database: sqlite3.Connection, whole: bool) -> None:
    """Raise one of `FILE_ERRORS` if the database is damaged. Unless `whole` is set, the games' pages are left out."""
    version = read_version(database)
    schema = {statement for (statement,) in database.execute("SELECT sql FROM sqlite_master")}
    if (schema and version < 1) or (version == VERSION and not schema.issuperset(SCHEMA)):
        raise DamageError("its version or its tables are not as they were made")
    scope = "1" if whole or version != VERSION else "profile"
    if database.execute(f"PRAGMA integrity_check({scope})").fetchone() != ("ok",):
        raise DamageError("it fails SQLite's integrity check")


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
