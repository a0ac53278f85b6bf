"""Loads and saves the device's memory."""

from __future__ import annotations

import logging
import sqlite3
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from pathlib import Path

from companion.dialogue.settings import Settings
from companion.dialogue.state import Memory
from companion.play.match import Match

from . import game_rows, kept_files, profile, salvage
from .database import (
    FILE_ERRORS,
    NAME,
    StoreError,
    check,
    create,
    describe_damage,
    give_to_directory_owner,
    read_version,
    transaction,
)
from .profile import Profile

log = logging.getLogger(__name__)


class FileState(Enum):
    """What the store knows about its database file, which decides what the next `save` does."""

    UNREADABLE = auto()  # `load` could not read it: try to read it again, and write nothing
    READ_LATE = auto()  # it has been read since: write nothing before `merge_late_read`
    DAMAGED = auto()  # replace it by a salvaged file, which is then NEW
    NEW = auto()  # it was just created or salvaged, and may lack any row: write everything
    UNTESTED = auto()  # nothing was written yet, or the last write failed: write even if nothing has changed
    IN_SYNC = auto()  # the last write succeeded: write only what has changed


class Store:
    """The database in a state directory. Call `load` once, and `save` after each step.

    `save` writes what has changed since the last successful write, so it catches up after a failure.
    The caller must hold the directory's lock, and call from one thread at a time.
    """

    def __init__(self, directory: Path, language: str = "en") -> None:
        self.last_error: str | None = None  # why the last `save` failed
        self.is_new = False  # `load` found no sticker, setting or game
        self.directory, self._path = directory, directory / NAME
        self._state = FileState.UNTESTED
        self._damage: str | None = None  # what is wrong with a damaged file, for the log
        self._defaults = Settings(language=language)
        self._stored = Memory(settings=self._defaults)  # as last read or written
        self._settings_at_start = self._defaults
        self._profile = self._in_the_database = self._in_the_spare = Profile()
        self._rows: game_rows.GameRows = {}
        self._queued: dict[int, Match] = {}  # the matches for the next write, by number
        self._warned_of_spare = False
        self._erased: frozenset[str] = frozenset()  # the removed children that no kept file holds

    def load(self) -> Memory:
        """Return the stored memory, without changing any file. Raises `StoreError` for a newer format.

        If the database cannot be read for now, return the spare's stickers and settings: see `merge_late_read`.
        """
        self._in_the_spare = profile.read_spare(self.directory)
        self._read(None)
        if self._read_file():
            self._state = self._state_before_a_write()
        else:
            self._state, self.is_new = FileState.UNREADABLE, False
        self._settings_at_start = self._stored.settings
        return self._stored

    def queue_games(self, memory: Memory) -> None:
        """Queue the games of this memory for the next `save`, whose own memory may no longer have them."""
        self._queued = {number: match for number, match in self._queued.items() if number < memory.number}
        if memory.previous:
            self._queued[memory.number - 1] = memory.previous
        if memory.match:
            self._queued[memory.number] = memory.match

    def save(self, memory: Memory) -> bool:
        """Write the memory to the database, and return whether all of it is now stored."""
        self.queue_games(memory)
        match self._state:
            case FileState.UNREADABLE:
                with suppress(StoreError):
                    if self._read_file():
                        self._state = FileState.READ_LATE
            case FileState.READ_LATE:
                pass
            case FileState.IN_SYNC if memory is self._stored:
                pass
            case _:
                if self._write(memory) is FileState.DAMAGED:
                    self._write(memory)
        return self._state is FileState.IN_SYNC

    def merge_late_read(self, memory: Memory) -> Memory | None:
        """Return `memory` merged with a database that `load` could not read and `save` has read since.

        Return None at all other times. This touches no file, so it never waits.
        """
        if self._state is not FileState.READ_LATE:
            return None
        self._state = self._state_before_a_write()
        stored, settings = self._stored, self._stored.settings
        for name, value in memory.settings.named().items() - self._settings_at_start.named().items():
            settings = settings.changed(name, value)
        merged = replace(memory, stickers={**memory.stickers, **stored.stickers}, settings=settings)
        merged = replace(merged, older_games=stored.older_games)
        merged = replace(merged, children=memory.children.merged_with(stored.children))
        if not memory.match and not memory.previous:  # no game has been begun since the start
            return replace(merged, match=stored.match, previous=stored.previous, results=stored.results)
        ended = stored.put_away()
        self._rows = {number - ended.number: row for number, row in self._rows.items()}
        if ended.previous:
            self._queued[-1] = ended.previous
        previous = memory.previous if memory.number else ended.previous
        return replace(merged, previous=previous, results=ended.results + memory.results, older_games=ended.older_games)

    def _state_before_a_write(self) -> FileState:
        return FileState.DAMAGED if self._damage else FileState.UNTESTED

    def _read_file(self) -> bool:
        """Read the database, salvaged if necessary, and return whether that worked."""
        try:
            try:
                if self._path.exists():
                    with transaction(self._path, write=False) as database:
                        check(database, self._path)
                        self._read(database if read_version(database) else None)
            except FILE_ERRORS as error:
                if not (damage := describe_damage(self._path, error)):
                    raise
                with salvage.open_in_memory(self._path, self._in_the_spare) as database:
                    self._read(database)
                self._damage = damage
        except FILE_ERRORS as error:
            self.last_error = f"{self._path} cannot be read: {error}"
            return False
        return True

    def _read(self, database: sqlite3.Connection | None) -> None:
        found = profile.read(database) if database else Profile()
        whole = found.filled_from(self._in_the_spare)
        memory = Memory(whole.stickers, whole.applied_to(self._defaults), children=whole.children)
        self._stored, self._rows = game_rows.read(database, memory) if database else (memory, {})
        self._profile, self._in_the_database = whole, found
        self.is_new = whole == Profile() and not (database and database.execute("SELECT 1 FROM games").fetchone())

    def _write(self, memory: Memory) -> FileState:
        """Try to write the memory once, and return the state that this leads to."""
        chosen = dict(memory.settings.named().items() - self._stored.settings.named().items())
        wanted = Profile(memory.stickers, {**self._profile.settings, **chosen}, memory.children)
        try:
            if self._state is FileState.DAMAGED:
                self._replace_damaged_file()
            with transaction(self._path, write=True) as database:
                self._prepare(database)
                spare_error = self._write_spare(wanted)  # first, or it could bring a forgotten sticker back
                profile.write(database, self._in_the_database, wanted)
                rewrite_all = self._state is FileState.NEW
                rows = game_rows.write(database, self._rows, self._queued, memory.number, rewrite_all)
        except (*FILE_ERRORS, StoreError) as error:
            self.last_error = f"{self._path} cannot be written: {error}"
            # A NEW file is not replaced again, or a dying memory card would fill up with damaged files.
            if self._state in (FileState.UNTESTED, FileState.IN_SYNC):
                self._damage = describe_damage(self._path, error)
                self._state = self._state_before_a_write()
            return self._state
        if spare_error and not self._warned_of_spare:
            log.warning("the second copy of the stickers and settings cannot be written: %s", spare_error)
        self._warned_of_spare = bool(spare_error)
        self._stored, self._rows, self._queued = memory, rows, {}
        self._profile = self._in_the_database = wanted
        self._state, self.last_error = FileState.IN_SYNC, None
        self.queue_games(memory)
        self._erase_from_kept_files(memory.children.removed)
        return self._state

    def _erase_from_kept_files(self, removed: frozenset[str]) -> None:
        if removed != self._erased:
            with suppress(OSError):  # the next write tries again
                kept_files.erase_from_damaged_files(self.directory, removed)
                self._erased = removed

    def _replace_damaged_file(self) -> None:
        if self._path.exists():
            kept = salvage.replace_file(self._path)
            message = "%s is damaged (%s). All that can be read is carried over, and the file is kept as %s"
            log.warning(message, self._path, self._damage, kept.name)
        self._state, self._damage, self._erased = FileState.NEW, None, frozenset()

    def _prepare(self, database: sqlite3.Connection) -> None:
        if not read_version(database):
            create(database)
            give_to_directory_owner(self._path)
            self._state = FileState.NEW
        elif self._state is not FileState.IN_SYNC:
            # This write changes nothing. It shows a full or read-only memory card before the first move is lost.
            database.execute(f"PRAGMA user_version = {read_version(database)}")
        if self._state is FileState.NEW:
            self._in_the_database, self._in_the_spare = profile.read(database), profile.read_spare(self.directory)

    def _write_spare(self, wanted: Profile) -> OSError | None:
        """Update the spare file. An error is returned, not raised, since the game must still be stored."""
        if wanted != self._in_the_spare:
            try:
                profile.write_spare(self.directory, wanted)
            except OSError as error:
                return error
            self._in_the_spare = wanted
        return None
