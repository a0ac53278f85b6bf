"""All that one database file holds, as a value that can be compared, merged and written out."""

from __future__ import annotations

import sqlite3
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from . import game_merge, profile, salvage
from .database import FILE_ERRORS, NAME, RUNNING, check, create, describe_damage, read_version, transaction
from .game_merge import StoredGame
from .profile import Profile

# SQLite counts the writes to a file, and its header has that number in two places.
WRITE_COUNT, WRITE_COUNT_AGAIN = slice(24, 28), slice(92, 96)
ALL_GAMES = """SELECT id, CAST(status AS TEXT), CAST(winners AS TEXT), CAST(result AS TEXT), CAST(play AS TEXT)
    FROM games ORDER BY id"""


@dataclass(frozen=True)
class Snapshot:
    """The profile and the games of a database. Two snapshots are equal if those are."""

    profile: Profile = field(default_factory=Profile)
    games: tuple[StoredGame, ...] = ()
    writes: int = field(default=0, compare=False)  # copies inherit it, so it tells their age without a clock
    is_damaged: bool = field(default=False, compare=False)

    @property
    def finished_games(self) -> int:
        """The number of games that were played to their end."""
        return sum(game.is_finished for game in self.games)

    def merged_with(self, older: Snapshot) -> Snapshot:
        """Return all that either snapshot holds. Where they disagree, this one wins."""
        games = game_merge.merge(self.games, older.games)
        return Snapshot(self.profile.merged_with(older.profile), games, max(self.writes, older.writes))

    def continues(self, other: Snapshot) -> bool:
        """Return whether this is a later state of `other`: it has all its games, and more games or more writes."""
        if not game_merge.missing(other.games, among=()):
            return False  # no game has a move, so nothing shows that the two are related
        if game_merge.missing(other.games, among=self.games):
            return False
        return bool(game_merge.missing(self.games, among=other.games)) or self.writes > other.writes

    def has_lost_part_of(self, earlier: Snapshot) -> bool:
        """Return whether something that `earlier` holds is gone, other than by the family's own doing.

        A family can make the device forget a sticker, and can undo an unfinished game until it is gone.
        """
        if self.is_damaged or not (self.games or self.profile.stickers):
            return self.merged_with(earlier) != self
        if earlier.profile.stickers and not self.profile.stickers:
            return True
        if earlier.profile.children.ids - self.profile.children.ids:
            return True
        lacking = game_merge.missing(earlier.games, among=self.games)
        return any(game.is_finished or game.status != RUNNING or not self.games for game in lacking)

    def to_bytes(self) -> bytes:
        """Return the contents of a new database file that holds this snapshot."""
        with closing(sqlite3.connect(":memory:")) as database:
            create(database)
            profile.write(database, Profile(), self.profile)
            database.executemany("INSERT INTO games VALUES (?, ?, ?, ?, ?)", self.games)
            database.commit()
            data = bytearray(database.serialize())
        data[WRITE_COUNT] = data[WRITE_COUNT_AGAIN] = self.writes.to_bytes(4)
        return bytes(data)


def read(path: Path, use_spare: bool = True) -> Snapshot:
    """Return all that can be read from a database file, and from its spare if it has one.

    A damaged file is salvaged. Raises `StoreError` for a newer format, and one of `FILE_ERRORS` if it is out of reach.
    """
    spare = profile.read_spare(path.parent) if use_spare and path.name == NAME else Profile()
    if not path.exists():
        return Snapshot(spare)
    try:
        with transaction(path, write=False) as database:
            check(database, path, however_large=True)
            if not read_version(database):
                return Snapshot(spare, is_damaged=True)
            found, games = _read_tables(database)
        return Snapshot(found.filled_from(spare), games, _read_write_count(path))
    except FILE_ERRORS as error:
        if not describe_damage(path, error):
            raise
    with salvage.open_in_memory(path, spare) as database:
        return Snapshot(*_read_tables(database), _read_write_count(path), is_damaged=True)


def _read_tables(database: sqlite3.Connection) -> tuple[Profile, tuple[StoredGame, ...]]:
    return profile.read(database), tuple(map(StoredGame._make, database.execute(ALL_GAMES)))


def _read_write_count(path: Path) -> int:
    """Return the count from the header, or 0 if the header is damaged there."""
    try:
        with path.open("rb") as file:
            header = file.read(WRITE_COUNT_AGAIN.stop)
    except OSError:
        return 0
    return int.from_bytes(header[WRITE_COUNT]) if header[WRITE_COUNT] == header[WRITE_COUNT_AGAIN] else 0
