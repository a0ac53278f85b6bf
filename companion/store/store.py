"""Keeps the device's memory on the card."""

from __future__ import annotations

import json
import logging
import sqlite3
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from companion.dialogue.settings import Settings
from companion.dialogue.state import Memory
from companion.play.match import Match

from . import archive, games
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
        self._seen = self._stored = self._blank
        self._running: tuple[int, int] | None = None  # the stored running match: its `Memory.number` and its row
        self._unplayable: int | None = None  # the row of a running game that did not replay, until it is marked
        self._put_away: dict[int, Match] = {}  # and not yet written, by number
        self._sound = False  # the file is known to exist and to be writable
        self._unread = False  # there is a file, and nothing is written until it has been read

    def load(self) -> Memory:
        """Raises `StoreError` for a newer format. If the file cannot be read, play starts blank: see `recall`."""
        self._load()
        self._seen = self._stored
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
        if memory.number == stored.number:  # no game has been begun since
            return replace(joined, match=stored.match, wins=stored.wins)
        if stored.match:
            self._put_away[stored.number] = stored.match
        return replace(joined, wins=Counter(memory.wins) + Counter(stored.wins_so_far))

    def keep(self, memory: Memory) -> bool:
        """Whether all is stored."""
        if self._seen.match and self._seen.number != memory.number:
            self._put_away[self._seen.number] = self._seen.match
        self._seen = memory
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
            self._running, self.trouble = None, f"{self._path} cannot be read: {error}"
            self._unread = not (is_damage(error) and self._set_aside(error))

    def _try(self, memory: Memory) -> bool:
        try:
            with transaction(self._path, write=True) as database:
                running = self._write(database, memory)
        except (sqlite3.Error, OSError, StoreError) as error:
            self.trouble = f"{self._path} cannot be written: {error}"
            return is_damage(error) and self._set_aside(error) and self._try(memory)
        self._stored, self._running, self._put_away = memory, running, {}
        self._unplayable = self.trouble = None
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
        memory = Memory(archive.stickers_in(database), settings)
        wins = archive.wins_in(database)
        row = database.execute("SELECT id, status, play FROM games ORDER BY id DESC LIMIT 1").fetchone()
        if row and row[1] == games.RUNNING:
            try:
                match = games.parse(row[2])
                wins.subtract(match.game.winners)
                memory, self._running = replace(memory, match=match), (memory.number, row[0])
            except ValueError as error:
                log.warning("game %d does not replay and is set aside: %s", row[0], error)
                self._unplayable = row[0]
        return replace(memory, wins=wins)

    def _write(self, database: sqlite3.Connection, memory: Memory) -> tuple[int, int] | None:
        if not version(database):
            create(database, self._path)
            self._stored, self._running = self._blank, None
        elif not self._sound:
            # A write that changes nothing, so that a full or read-only card shows before the first move is lost.
            database.execute(f"PRAGMA user_version = {version(database)}")
            database.execute(
                "UPDATE games SET status = ?, winners = '' WHERE id = ?", [games.SET_ASIDE, self._unplayable]
            )
        self._write_stickers(database, memory)
        settings = memory.settings.named().items() - self._stored.settings.named().items()
        database.executemany("REPLACE INTO settings VALUES (?, ?)", settings)
        for number, match in self._put_away.items():
            self._write_match(database, number, match, games.PUT_AWAY)
        if not memory.match:
            return None
        if memory.match is self._stored.match:
            return self._running
        return memory.number, self._write_match(database, memory.number, memory.match, games.RUNNING)

    def _write_stickers(self, database: sqlite3.Connection, memory: Memory) -> None:
        old, new = self._stored.stickers, memory.stickers
        if new is not old:
            database.executemany("DELETE FROM stickers WHERE uid = ?", [[uid] for uid in old.keys() - new.keys()])
            database.executemany("REPLACE INTO stickers VALUES (?, ?)", new.items() - old.items())

    def _write_match(self, database: sqlite3.Connection, number: int, match: Match, status: str) -> int:
        row = self._running[1] if self._running and self._running[0] == number else None
        values = [row, status, " ".join(match.game.winners), json.dumps(match.game.summary()), games.dump(match)]
        return database.execute("REPLACE INTO games VALUES (?, ?, ?, ?, ?)", values).lastrowid or 0
