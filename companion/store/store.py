"""Keeps the device's memory on the card."""

from __future__ import annotations

import logging
import sqlite3
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from companion.dialogue.settings import Settings
from companion.dialogue.state import Memory
from companion.play.match import Match

from . import archive, game_rows
from .database import NAME, StoreError, create, is_damage, set_aside, transaction, version

log = logging.getLogger(__name__)


class Store:
    """Load once, then `keep` after each step. It writes what differs from the last good write, so it catches up.

    Whoever uses it holds the lock on the directory.
    """

    def __init__(self, directory: Path, language: str = "en") -> None:
        self.trouble: str | None = None  # why the last `keep` failed
        self._path = directory / NAME
        self._blank = Memory(settings=Settings(language=language))
        self._stored = self._blank
        self._rows: game_rows.Rows = {}
        self._matches: dict[int, Match] = {}  # that may not be written yet, by number
        self._sound = False  # the file is known to exist and to be writable
        self._unread = False  # there is a file, and nothing is written until it has been read

    def load(self) -> Memory:
        """Raises `StoreError` for a newer format. If the file cannot be read, play starts blank: see `recall`."""
        self._load()
        return self._stored

    def recall(self, memory: Memory) -> Memory | None:
        """Once a file that `load` could not read can be read: what it holds, joined with what has happened since."""
        if not self._unread:
            return None
        with suppress(StoreError):
            self._load()
        if self._unread:
            return None
        stored, settings = self._stored, self._stored.settings
        for name, value in memory.settings.named().items() - self._blank.settings.named().items():
            settings = settings.changed(name, value)
        joined = replace(memory, stickers={**memory.stickers, **stored.stickers}, settings=settings)
        if not memory.match and not memory.previous:  # no game has been begun since
            return replace(joined, match=stored.match, previous=stored.previous, results=stored.results)
        ended = stored.put_away()
        self._rows = {number - ended.number: row for number, row in self._rows.items()}
        if ended.previous:
            self._matches[-1] = ended.previous
        previous = memory.previous if memory.number else ended.previous
        return replace(joined, previous=previous, results=ended.results + memory.results)

    def keep(self, memory: Memory) -> bool:
        """Whether all is stored."""
        self._matches = {number: match for number, match in self._matches.items() if number < memory.number}
        if memory.previous:
            self._matches[memory.number - 1] = memory.previous
        if memory.match:
            self._matches[memory.number] = memory.match
        if not self._unread and (memory is not self._stored or not self._sound):
            self._sound = self._try(memory)
        return self._sound

    def _load(self) -> None:
        try:
            if self._path.exists():
                with transaction(self._path, write=False) as database:
                    self._stored = self._read(database) if version(database) else self._blank
            self._unread = False
        except (sqlite3.Error, OSError) as error:
            self._rows, self.trouble = {}, f"{self._path} cannot be read: {error}"
            self._unread = not (is_damage(error) and self._set_aside(error))

    def _try(self, memory: Memory) -> bool:
        try:
            with transaction(self._path, write=True) as database:
                rows = self._write(database, memory)
        except (sqlite3.Error, OSError, StoreError) as error:
            self.trouble = f"{self._path} cannot be written: {error}"
            return is_damage(error) and self._set_aside(error) and self._try(memory)
        self._stored, self._rows, self.trouble = memory, rows, None
        self._matches = {memory.number: memory.match} if memory.match else {}
        return True

    def _set_aside(self, damage: Exception) -> bool:
        try:
            if not self._path.stat().st_size:
                return False
            log.warning("%s is damaged (%s); it is kept as %s", self._path, damage, set_aside(self._path).name)
        except OSError:
            return False
        return True

    def _read(self, database: sqlite3.Connection) -> Memory:
        settings = self._blank.settings
        for name, value in database.execute("SELECT name, value FROM settings"):
            try:
                settings = settings.changed(name, value)
            except ValueError as error:
                log.warning("a stored setting is left out: %s", error)
        memory, self._rows = game_rows.read(database, Memory(archive.stickers_in(database), settings))
        return memory

    def _write(self, database: sqlite3.Connection, memory: Memory) -> game_rows.Rows:
        if not version(database):
            create(database, self._path)
            self._stored, self._rows = self._blank, {}
        elif not self._sound:
            # A write that changes nothing, so that a full or read-only card shows before the first move is lost.
            database.execute(f"PRAGMA user_version = {version(database)}")
        self._write_stickers(database, memory)
        settings = memory.settings.named().items() - self._stored.settings.named().items()
        database.executemany("REPLACE INTO settings VALUES (?, ?)", settings)
        return game_rows.write(database, self._rows, self._matches, memory.number)

    def _write_stickers(self, database: sqlite3.Connection, memory: Memory) -> None:
        old, new = self._stored.stickers, memory.stickers
        if new is not old:
            database.executemany("DELETE FROM stickers WHERE uid = ?", [[uid] for uid in old.keys() - new.keys()])
            database.executemany("REPLACE INTO stickers VALUES (?, ?)", new.items() - old.items())
