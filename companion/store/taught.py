"""What a family has taught the device: stickers and settings. They are in the database and in a spare file."""

from __future__ import annotations

import json
import logging
import re
import sqlite3
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from companion.files import replacing
from companion.memory.adjustments import Adjustments
from companion.memory.settings import Settings
from companion.play.stickers import KINDS, Stickers

from .database import hand_over, sync_directory

log = logging.getLogger(__name__)

SPARE = "spare.json"


@dataclass(frozen=True)
class Taught:
    stickers: Stickers = field(default_factory=dict)
    settings: Mapping[str, str] = field(default_factory=dict)  # those that were chosen, a later release's included

    def filled_from(self, spare: Taught) -> Taught:
        """With what it has lost, so that damage which nothing detects costs no sticker either."""
        valid = {name: value for name, value in self.settings.items() if is_setting(name, value)}
        return Taught({**spare.stickers, **self.stickers}, {**self.settings, **spare.settings, **valid})

    def applied_to(self, settings: Settings) -> Settings:
        for name, value in self.settings.items():
            try:
                settings = settings.changed(name, value)
            except ValueError:
                log.warning("the stored setting %.60r is not known and is left out", f"{name}={value}")
        return settings


def is_sticker(uid: object, kind: object) -> bool:
    return kind in KINDS and isinstance(uid, str) and bool(re.fullmatch("(?:[0-9A-F]{2})+", uid))


def is_setting(name: str, value: str) -> bool:
    try:
        Settings().changed(name, value)
    except ValueError:
        return False
    return True


def read(database: sqlite3.Connection) -> Taught:
    stickers = {}
    for uid, kind in database.execute("SELECT uid, kind FROM stickers"):
        if is_sticker(uid, kind):
            stickers[uid] = kind
        else:
            log.warning("the stored sticker %.60r of kind %.60r is damaged and left out", uid, kind)
    settings = {str(name): str(value) for name, value in database.execute("SELECT name, value FROM settings")}
    return Taught(stickers, settings)


def write(database: sqlite3.Connection, old: Taught, new: Taught) -> None:
    forgotten = old.stickers.keys() - new.stickers.keys()
    database.executemany("DELETE FROM stickers WHERE uid = ?", [[uid] for uid in forgotten])
    database.executemany("REPLACE INTO stickers VALUES (?, ?)", sorted(new.stickers.items() - old.stickers.items()))
    database.executemany("REPLACE INTO settings VALUES (?, ?)", sorted(new.settings.items() - old.settings.items()))


def read_spare(directory: Path) -> Taught:
    """Empty if it is missing or damaged."""
    try:
        spare = json.loads((directory / SPARE).read_bytes())
        found = Taught(dict(spare["stickers"]), dict(spare["settings"]))
        if spare["crc32"] != _checksum(found):
            raise ValueError("its checksum is wrong")
    except (FileNotFoundError, NotADirectoryError):
        return Taught()
    except (OSError, KeyError, TypeError, ValueError, RecursionError) as error:
        log.warning("%s is not used: %s", directory / SPARE, error)
        return Taught()
    return Taught({uid: kind for uid, kind in found.stickers.items() if is_sticker(uid, kind)}, found.settings)


def stored_adjustments(directory: Path) -> Adjustments:
    """From the spare, for whoever drives the parts without opening the database."""
    return read_spare(directory).applied_to(Settings()).adjustments


def write_spare(directory: Path, taught: Taught) -> None:
    """Raises OSError, and the old one is then still whole."""
    spare = {"stickers": dict(taught.stickers), "settings": dict(taught.settings), "crc32": _checksum(taught)}
    with replacing(directory / SPARE) as file:
        file.write(json.dumps(spare, indent=1, sort_keys=True).encode("ascii"))
        hand_over(Path(file.name))
    sync_directory(directory)


def _checksum(taught: Taught) -> int:
    return zlib.crc32(json.dumps([dict(taught.stickers), dict(taught.settings)], sort_keys=True).encode())
