"""Reads all records of a database file, of either format and however damaged, and replaces the file as a whole."""

import itertools
import os
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from . import database, games, spare, version_1
from .database import FILE_ERRORS, NAME, VERSION, DamageError, journal_path
from .erasing import overwriting, replacing_and_overwriting
from .merging import merge
from .page_scanner import PageScanner
from .records import TOTALS, Record, Records, by_key, from_row

FULL_CHECK_LIMIT = 4 * 2**20  # bytes, some thousand games; checking more would slow the start


class Contents(NamedTuple):
    """The records of a database file and of its spare, and the state of the file."""

    records: Records
    format: int = 0  # 0 for a file that is missing, empty or damaged
    damage: str | None = None

    @property
    def is_current(self) -> bool:
        """Whether the file is sound and of this release's format."""
        return self.format == VERSION


def spare_beside(path: Path) -> Path | None:
    """Return the path of the spare that belongs to a database file. A file that was renamed has none."""
    return path.with_name(spare.NAME) if path.name == NAME else None


def read(path: Path, for_a_start: bool = False) -> Contents:
    """Return what a database file and its spare hold. For a start, the totals may stand in for the older games.

    Raises `StoreError` for a newer format, and one of `FILE_ERRORS` if the file is out of reach.
    """
    try:
        found = _read_tables(path, for_a_start)
    except FileNotFoundError:
        found = Contents({})
    except FILE_ERRORS as error:
        if not (damage := database.describe_damage(path, error)):
            raise
        found = Contents(_read_pages(path), damage=damage)
    if not (beside := spare_beside(path)):
        return found
    second = spare.read(beside, 0 if found.is_current else version_1.write_count(path))
    # A row of version 1 has no checksum, and its spare has.
    return found._replace(records=merge(second, found.records) if found.damage else merge(found.records, second))


def _read_tables(path: Path, for_a_start: bool) -> Contents:
    size = path.stat().st_size
    with database.transaction(path, write=False) as connection:
        database.check(connection, whole=not for_a_start or size <= FULL_CHECK_LIMIT)
        if (found := database.read_version(connection)) == VERSION:
            return Contents(_select_for_a_start(connection) if for_a_start else _select_all(connection), VERSION)
        if not found:
            return Contents({})
        records, is_sound = version_1.read_tables(connection, version_1.write_count(path))
    return Contents(records, found) if is_sound else Contents(records, damage="some of its rows make no sense")


def _select_all(connection: sqlite3.Connection) -> dict[str, Record]:
    return _select(connection, "SELECT * FROM profile UNION ALL SELECT * FROM games WHERE key IS NOT ?", TOTALS)


def _select_for_a_start(connection: sqlite3.Connection) -> dict[str, Record]:
    records = _select(connection, "SELECT * FROM profile UNION ALL SELECT * FROM games WHERE number = ?", 0)
    return records | _select(connection, "SELECT * FROM games WHERE number > ?", games.parse_totals(records).up_to)


def _select(connection: sqlite3.Connection, query: str, value: str | int) -> dict[str, Record]:
    records = [from_row(row) for row in connection.execute(query, [value])]
    if not all(records):
        raise DamageError("a record's checksum is wrong")
    return by_key(filter(None, records))


def _read_pages(path: Path) -> dict[str, Record]:
    """Return the records in the pages of a damaged file, whose header may not tell its format."""
    with path.open("rb", buffering=0) as file:
        pages = PageScanner(file)
        database.refuse_newer(path, pages.version())
        found = filter(None, (from_row(columns) for _, columns in pages.rows()))
        records = by_key(sorted((each for each in found if each.key != TOTALS), key=lambda each: each.version))
        return records or version_1.read_pages(pages, version_1.write_count(path))


def to_bytes(records: Records) -> bytes:
    """Return the contents of a new database file that holds these records."""
    with closing(sqlite3.connect(":memory:")) as connection:
        database.create(connection, records.values())
        return connection.serialize()


def replace(directory: Path, contents: Contents) -> Path | None:
    """Replace the database in a state directory by a new one with these records.

    A damaged file is kept, and its new path is returned. A power cut leaves the old file or the whole new one.
    """
    path, kept = directory / NAME, None
    with overwriting(journal_path(path)), replacing_and_overwriting(path) as file:
        with closing(sqlite3.connect(file.name)) as connection:
            database.create(connection, contents.records.values())
        os.fsync(file.fileno())  # so that a full memory card fails before the old file is touched
        if contents.damage and path.exists():
            kept = _keep_damaged_file(path)
        journal_path(path).unlink(missing_ok=True)  # SQLite would roll it back into the new file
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
