"""Keeps the device's memory on the card."""

from __future__ import annotations

import logging
import sqlite3
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from companion.memory.memory import Memory
from companion.memory.settings import Settings
from companion.play.match import Match

from . import game_rows, salvage, taught
from .database import FAULTS, NAME, StoreError, check, create, damage_in, hand_over, transaction, version
from .taught import Taught

log = logging.getLogger(__name__)


class Store:
    """Load once, then `keep` after each step. It writes what differs from the last good write, so it catches up.

    Whoever uses it holds the lock on the directory, and calls it from one thread at a time.
    """

    def __init__(self, directory: Path, language: str = "en") -> None:
        self.trouble: str | None = None  # why the last `keep` failed
        self.is_new = False  # `load` found no sticker, setting or game
        self.directory, self._path = directory, directory / NAME
        self._defaults = Settings(language=language)
        self._stored = Memory(settings=self._defaults)  # as last read or written
        self._taught = self._in_the_database = self._in_the_spare = Taught()
        self._rows: game_rows.Rows = {}
        self._matches: dict[int, Match] = {}  # that may not be written yet, by number
        self._writable = False  # the last write went well
        self._write_all = False  # the file is a new one, which may lack any row
        self._damage: str | None = None  # the file must be replaced before the next write
        self._stand_in: Memory | None = None  # what `load` gave for a file that it could not read, until `recall`
        self._unread = False
        self._spare_fails = False

    def load(self) -> Memory:
        """Changes nothing. Raises `StoreError` for a newer format.

        If the file cannot be read for now, play starts with the spare's stickers and settings: see `recall`.
        """
        self._in_the_spare = taught.read_spare(self.directory)
        self._read(None)
        self._read_file()
        if self._unread:
            self._stand_in, self.is_new = self._stored, False
        return self._stored

    def note(self, memory: Memory) -> None:
        """Leaves its games for the next `keep` to write, although they may be over by then."""
        self._matches = {number: match for number, match in self._matches.items() if number < memory.number}
        if memory.previous:
            self._matches[memory.number - 1] = memory.previous
        if memory.match:
            self._matches[memory.number] = memory.match

    def keep(self, memory: Memory) -> bool:
        """Whether all is stored. A file that `load` could not read is not written before `recall` has given it."""
        self.note(memory)
        if self._unread:
            with suppress(StoreError):
                self._read_file()
        if not self._stand_in and (memory is not self._stored or not self._writable):
            self._writable = self._try(memory)
            if self._damage and not self._writable:
                self._writable = self._try(memory)
        return self._writable

    def recall(self, memory: Memory) -> Memory | None:
        """Once `keep` has read what `load` could not: that, joined with what has happened since. It never waits."""
        if self._unread or not self._stand_in:
            return None
        stored, settings = self._stored, self._stored.settings
        for name, value in memory.settings.named().items() - self._stand_in.settings.named().items():
            settings = settings.changed(name, value)
        self._stand_in = None
        joined = replace(memory, stickers={**memory.stickers, **stored.stickers}, settings=settings)
        if not memory.match and not memory.previous:  # no game has been begun since
            return replace(joined, match=stored.match, previous=stored.previous, results=stored.results)
        ended = stored.put_away()
        self._rows = {number - ended.number: row for number, row in self._rows.items()}
        if ended.previous:
            self._matches[-1] = ended.previous
        previous = memory.previous if memory.number else ended.previous
        return replace(joined, previous=previous, results=ended.results + memory.results)

    def _read_file(self) -> None:
        try:
            try:
                if self._path.exists():
                    with transaction(self._path, write=False) as database:
                        check(database, self._path)
                        self._read(database if version(database) else None)
            except FAULTS as error:
                if not (damage := damage_in(self._path, error)):
                    raise
                with salvage.in_memory(self._path) as database:
                    self._read(database)
                self._damage = damage
            self._unread = False
        except FAULTS as error:
            self._unread, self.trouble = True, f"{self._path} cannot be read: {error}"

    def _read(self, database: sqlite3.Connection | None) -> None:
        found = taught.read(database) if database else Taught()
        whole = found.filled_from(self._in_the_spare)
        memory = Memory(whole.stickers, whole.applied_to(self._defaults))
        self._stored, self._rows = game_rows.read(database, memory) if database else (memory, {})
        self._taught, self._in_the_database = whole, found
        self.is_new = whole == Taught() and not (database and database.execute("SELECT 1 FROM games").fetchone())

    def _try(self, memory: Memory) -> bool:
        chosen = dict(memory.settings.named().items() - self._stored.settings.named().items())
        wanted = Taught(memory.stickers, {**self._taught.settings, **chosen})
        try:
            if self._damage:
                self._replace_the_damaged_file()
            with transaction(self._path, write=True) as database:
                self._prepare(database)
                spare_trouble = self._write_spare(wanted)  # first, or it would bring a forgotten sticker back
                taught.write(database, self._in_the_database, wanted)
                rows = game_rows.write(database, self._rows, self._matches, memory.number, self._write_all)
        except (*FAULTS, StoreError) as error:
            self.trouble = f"{self._path} cannot be written: {error}"
            if not self._damage and not self._write_all:  # or a dying card would fill up with damaged files
                self._damage = damage_in(self._path, error)
            return False
        if spare_trouble and not self._spare_fails:
            log.warning("the second copy of the stickers and settings cannot be written: %s", spare_trouble)
        self._spare_fails = bool(spare_trouble)
        self._stored, self._rows, self._matches = memory, rows, {}
        self._taught = self._in_the_database = wanted
        self._write_all, self.trouble = False, None
        self.note(memory)
        return True

    def _replace_the_damaged_file(self) -> None:
        if self._path.exists():
            kept = salvage.replace_file(self._path)
            message = "%s is damaged (%s). All that can be read is carried over, and the file is kept as %s"
            log.warning(message, self._path, self._damage, kept.name)
        self._damage, self._write_all = None, True

    def _prepare(self, database: sqlite3.Connection) -> None:
        if not version(database):
            create(database)
            hand_over(self._path)
            self._write_all = True
        elif not self._writable:
            # A write that changes nothing, so that a full or read-only card shows before the first move is lost.
            database.execute(f"PRAGMA user_version = {version(database)}")
        if self._write_all:
            self._in_the_database, self._in_the_spare = taught.read(database), taught.read_spare(self.directory)

    def _write_spare(self, wanted: Taught) -> OSError | None:
        """Its failure does not keep the game from being stored."""
        if wanted != self._in_the_spare:
            try:
                taught.write_spare(self.directory, wanted)
            except OSError as error:
                return error
            self._in_the_spare = wanted
        return None
