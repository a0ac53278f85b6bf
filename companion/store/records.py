"""The record, in which everything is stored: a key, a value, a version and a checksum."""

from __future__ import annotations

import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

# A key is one of these prefixes with a UID, a name or an id, or it is one of the two words below.
STICKER, SETTING, CHILD, FRUIT, HEAD_START, GAME = "sticker/", "setting/", "child/", "fruit/", "head-start/", "game/"
RUNNING = "running"  # its value is the key of the running game
TOTALS = "totals"  # what the older games add up to; it only saves time, and is never merged or copied

ABOVE_VERSION_1 = 2**32  # a record from a file of format version 1 has a lower version than any change since


class Record(NamedTuple):
    """One stored thing. What was forgotten or removed stays as a record with an empty value."""

    key: str
    value: str = ""
    version: int = 0
    number: int = 0  # a game's place in the order of play

    def changed(self, value: str) -> Record:
        """Return the record with this value and the next version."""
        return self._replace(value=value, version=max(self.version, ABOVE_VERSION_1) + 1)

    def to_row(self) -> tuple[str, str, int, int, int]:
        """Return the fields and their checksum."""
        return *self, zlib.crc32(f"{self.key} {self.value} {self.version} {self.number}".encode())


Records = Mapping[str, Record]  # by key


def from_row(row: Sequence[object]) -> Record | None:
    """Return the record in a row, or None if the row is damaged."""
    match row:
        case [str(key), str(value), int(version), int(number), checksum]:
            record = Record(key, value, version, number)
            return record if record.to_row()[-1] == checksum else None
    return None


def by_key(records: Iterable[Record]) -> dict[str, Record]:
    """Return the records by their keys."""
    return {record.key: record for record in records}


def value_of(records: Records, key: str) -> str:
    """Return the value of the record with this key, or "" if there is none."""
    return records[key].value if key in records else ""


def with_prefix(records: Records, prefix: str) -> Iterator[tuple[str, str]]:
    """Yield the rest of the key and the value of each record whose key has this prefix."""
    return ((key.removeprefix(prefix), record.value) for key, record in records.items() if key.startswith(prefix))


def is_in_profile(key: str) -> bool:
    """Return whether a key belongs to the profile, which is all that is stored apart from the games."""
    return not key.startswith(GAME) and key not in (RUNNING, TOTALS)
