"""Loads and saves the device's memory."""

import logging
from contextlib import ExitStack, suppress
from pathlib import Path

from companion.dialogue.state import Memory

from . import contents, database, spare, trial
from .changes import Changes
from .contents import Contents
from .database import FILE_ERRORS, NAME, StoreError
from .erasing import erase_names, overwriting
from .records import TOTALS, is_in_profile

log = logging.getLogger(__name__)


class Store:
    """The database in a state directory. Call `load` once, and `save` after each step.

    `save` writes what has changed since the last successful write, so it catches up after a failure.
    The caller must hold the directory's lock, and call from one thread at a time.
    """

    def __init__(self, directory: Path, language: str = "en") -> None:
        self.last_error: str | None = None  # why the last `save` failed
        self.is_new = False  # `load` found no sticker, setting or game
        self.directory, self._path, self._language = directory, directory / NAME, language
        self._changes = Changes({}, language)
        self._is_unread = False  # `load` could not read the file, so nothing is written before `merge_late_read`
        self._read_late: Contents | None = None
        self._to_replace: Contents | None = None  # what the file holds, if it is missing, damaged or of an old format
        self._was_replaced = False  # and no write has succeeded since
        self._spare_error: OSError | None = None
        self._has_a_removal = False  # a child was removed since the file was last replaced

    def load(self) -> Memory:
        """Return the stored memory, without changing any file. Raises `StoreError` for a newer format.

        If the database cannot be read for now, return the spare's stickers and settings: see `merge_late_read`.
        """
        found = self._read()
        records = found.records if found else spare.read(self.directory / spare.NAME)
        self._is_unread = found is None
        self.is_new = found is not None and not any(record.value for record in records.values() if record.key != TOTALS)
        self._changes = Changes(records, self._language)
        return self._changes.memory

    def queue(self, memory: Memory) -> None:
        """Queue this memory for the next `save`, whose own memory may no longer have its games."""
        self._has_a_removal |= memory.children.removed != self._changes.memory.children.removed
        self._changes.add(memory)

    def save(self, memory: Memory) -> bool:
        """Write the memory to the database, and return whether all of it is now stored."""
        self.queue(memory)
        if self._is_unread:
            with suppress(StoreError):
                self._read_late = self._read_late or self._read()
            return False
        if self._to_replace and trial.is_on_trial():
            self.last_error = f"{self._path} keeps its format until the upgrade is proven"
            return not self._changes.has_changed
        try:
            if self._changes.unwritten:
                self._write()
        except (*FILE_ERRORS, StoreError) as error:
            self.last_error = f"{self._path} cannot be written: {error}"
            return False
        self.last_error = None
        return True

    def merge_late_read(self, *memories: Memory) -> Memory | None:
        """Return the last of these memories, merged with a database that only a `save` has been able to read.

        Return None at all other times. This touches no file, so it never waits.
        """
        if not self._read_late:
            return None
        for memory in memories:
            self.queue(memory)
        self._changes = self._changes.made_again_on(self._read_late.records, self._language)
        self._is_unread, self._read_late = False, None
        return self._changes.memory

    def _read(self) -> Contents | None:
        try:
            found = contents.read(self._path, for_a_start=True)
        except FILE_ERRORS as error:
            self.last_error = f"{self._path} cannot be read: {error}"
            return None
        self._to_replace = None if found.is_current else found
        return found

    def _write(self) -> None:
        """Write the unwritten records. A file that turns out to be missing or damaged is replaced."""
        try:
            self._replace_file_if_needed()
            self._write_records()
        except FILE_ERRORS as error:
            damage = database.describe_damage(self._path, error)
            is_gone = not self._path.exists() or not self._path.stat().st_size
            # A new file is not replaced again, or a dying memory card would fill up with damaged files.
            if self._to_replace or not (is_gone or (damage and not self._was_replaced)):
                raise
            self._to_replace = contents.read(self._path)._replace(damage=None if is_gone else damage)
            self._changes.unwritten |= self._changes.records  # for the spare, which may be gone too
            self._write()

    def _replace_file_if_needed(self) -> None:
        if self._has_a_removal and not self._to_replace:  # SQLite can leave old bytes in the unused part of a page
            self._to_replace = contents.read(self._path)
        if found := self._to_replace:
            records = {**found.records, **self._changes.records}
            if kept := contents.replace(self.directory, found._replace(records=records)):
                message = "%s is damaged (%s). All that can be read is carried over, and the file is kept as %s"
                log.warning(message, self._path, found.damage, kept.name)
            children = self._changes.memory.children
            for path in self.directory.glob(f"{NAME}.damaged-*") if children.removed else ():
                with suppress(OSError):
                    erase_names(path, but_of=children.by_id)
            self._to_replace, self._has_a_removal, self._was_replaced = None, False, True

    def _write_records(self) -> None:
        unwritten = self._changes.unwritten
        with ExitStack() as after_the_commit, database.transaction(self._path, write=True) as connection:
            if database.write(connection, unwritten.values()):  # the journal now has the profile's old pages
                after_the_commit.enter_context(overwriting(database.journal_path(self._path)))
            if self._spare_error or any(map(is_in_profile, unwritten)):
                self._write_spare()
        self._changes.mark_written()
        self._was_replaced = False

    def _write_spare(self) -> None:
        """Update the spare. An error is only logged, since the game must still be stored."""
        try:
            spare.write(self.directory, self._changes.records)
            self._spare_error = None
        except OSError as error:
            if not self._spare_error:
                log.warning("the second copy of the stickers and settings cannot be written: %s", error)
            self._spare_error = error
