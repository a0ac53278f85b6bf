"""Turns the changes of the device's memory into changed records. It touches no file."""

from __future__ import annotations

import os

from companion.dialogue.state import Memory
from companion.play.match import Match

from . import games, profile
from .merging import join_children, merge
from .records import GAME, RUNNING, Record, Records, by_key, is_in_profile

KEY_BYTES = 8


class Changes:
    """A memory, the records that play can still change, and those of them that are not written yet."""

    def __init__(self, stored: Records, language: str, number: int = 0) -> None:
        """Make the memory from stored records, with `number` as its `Memory.number`."""
        stored = join_children(stored)
        recalled = games.RecalledGames(stored)
        settings, children = profile.read_settings(stored, language), profile.read_children(stored)
        self.memory = recalled.added_to(
            Memory(profile.read_stickers(stored), settings, number=number, children=children)
        )
        self.records = {key: record for key, record in stored.items() if is_in_profile(key) or key == RUNNING}
        self._matches: dict[int, tuple[str, Match]] = {}  # the key and the match, by `Memory.number`
        place = recalled.last.number + 1 if recalled.last else 1
        if recalled.last and self.memory.previous:
            self.records[recalled.last.key] = recalled.last
            self._matches[number - 1] = recalled.last.key, self.memory.previous
        if recalled.running and self.memory.match:
            # After a merge it may not be the last. That is no change, which could beat a move on another memory card.
            place = max(place, recalled.running.number)
            self.records[recalled.running.key] = recalled.running._replace(number=place)
            self._matches[number] = recalled.running.key, self.memory.match
        self._first_place = place - number  # a game's stored number is this plus its `Memory.number`
        self._changed: set[str] = set()
        # The database may lack what came from the spare. Writing a record that it has costs nothing.
        self.unwritten = by_key([*self.records.values(), recalled.new_totals()])

    @property
    def has_changed(self) -> bool:
        """Whether any record has changed since it was stored."""
        return bool(self._changed)

    def add(self, memory: Memory) -> None:
        """Change the records so that they hold this memory, which follows the last one."""
        if memory is self.memory:
            return
        old, new = profile.dump(self.memory), profile.dump(memory)
        for key in sorted(old.keys() | new.keys()):
            if old.get(key) != new.get(key):
                self._set(key, new.get(key, ""))
        if memory.children.removed != self.memory.children.removed:
            for record in join_children(self.records).values():
                self._set(record.key, record.value)
        was_running = self._running_key()
        self.memory = memory
        self._add_matches()
        if self._running_key() != was_running:
            self._set(RUNNING, self._running_key())

    def mark_written(self) -> None:
        """Note that all records are stored, and let go of the games that play can no longer change."""
        self.unwritten, self._changed = {}, set()
        in_play = {key for key, _ in self._matches.values()}
        self.records = {key: each for key, each in self.records.items() if not key.startswith(GAME) or key in in_play}

    def made_again_on(self, stored: Records, language: str) -> Changes:
        """Return these changes as if they had been made to the stored records, which were unknown until now."""
        has_begun_a_game = bool(self.memory.match or self.memory.previous)
        last = max((record.number for record, _ in games.played(stored)), default=0)
        again = {}
        for key in self._changed if has_begun_a_game else filter(is_in_profile, self._changed):
            record = stored.get(key, self.records[key]).changed(self.records[key].value)
            again[key] = record._replace(number=last + record.number) if key.startswith(GAME) else record
        joined = Changes(merge(again, stored), language, self.memory.number)
        joined.unwritten = {key: again[key] for key in again if key.startswith(GAME)} | joined.unwritten
        joined._changed = set(again)
        return joined

    def _running_key(self) -> str:
        return self._matches[self.memory.number][0] if self.memory.number in self._matches else ""

    def _add_matches(self) -> None:
        now = self.memory.number
        matches = {now - 1: self.memory.previous, now: self.memory.match}
        for number, (key, old) in list(self._matches.items()):
            match = matches.get(number)
            # Another seed is another game. It needs its own key, since a copy of the old one may be played on.
            is_dropped = match.seed != old.seed if match else number >= now
            if is_dropped:
                self._set(key, "")
            if is_dropped or number < now - 1:
                del self._matches[number]
        for number, match in matches.items():
            key, known = self._matches.get(number) or (GAME + os.urandom(KEY_BYTES).hex(), None)
            if match and match is not known:
                self._set(key, games.dump(match), self._first_place + number)
                self._matches[number] = key, match

    def _set(self, key: str, value: str, number: int = 0) -> None:
        old = self.records.get(key)
        if not old or old.value != value:
            self.records[key] = self.unwritten[key] = (old or Record(key, number=number)).changed(value)
            self._changed.add(key)
