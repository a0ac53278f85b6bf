"""All that is stored apart from the games: stickers, settings and children. It is in the database and in a spare."""

from __future__ import annotations

import json
import logging
import re
import sqlite3
import zlib
from collections.abc import Mapping
from dataclasses import field, replace
from pathlib import Path

from companion.dialogue.settings import Settings
from companion.dialogue.state.children import Children
from companion.files import replacing
from companion.frozen import frozen
from companion.play.stickers import KINDS, Stickers

from . import child_rows
from .database import give_to_directory_owner, sync_directory

log = logging.getLogger(__name__)

SPARE = "spare.json"


@frozen
class Profile:
    """The stickers, settings and children that a family has taught the device."""

    stickers: Stickers = field(default_factory=dict)
    settings: Mapping[str, str] = field(default_factory=dict)  # only those that were changed, known or not
    children: Children = field(default_factory=Children)

    @property
    def setting_rows(self) -> dict[str, str]:
        """The rows of the table `settings`, which also holds the children."""
        return {**self.settings, **child_rows.dump(self.children)}

    def filled_from(self, spare: Profile) -> Profile:
        """Return this profile with everything that it lacks taken from `spare`.

        So even damage that no check finds costs no sticker. A setting with an invalid value counts as lacking.
        """
        valid = {name: value for name, value in self.settings.items() if is_setting(name, value)}
        settings = {**self.settings, **spare.settings, **valid}
        return Profile({**spare.stickers, **self.stickers}, settings, self.children.merged_with(spare.children))

    def merged_with(self, older: Profile) -> Profile:
        """Return all that either profile holds. Where they disagree, this one wins.

        A first start that is under way ends if `older` has been through it.
        """
        merged = self.filled_from(older)
        if older.settings.get("first-start") != "done":
            return merged
        settings = {**merged.settings, "first-start": "done"}
        if self.settings.get("first-start") == "language" and "language" in older.settings:
            settings["language"] = older.settings["language"]  # ours is only the device's guess so far
        return replace(merged, settings=settings)

    def applied_to(self, settings: Settings) -> Settings:
        """Return `settings` with the stored values applied. An unknown one is logged and left out."""
        for name, value in self.settings.items():
            try:
                settings = settings.changed(name, value)
            except ValueError:
                log.warning("the stored setting %.60r is not known and is left out", f"{name}={value}")
        return settings


def is_sticker(uid: object, kind: object) -> bool:
    """Return whether these are a valid UID and a known kind of sticker."""
    return kind in KINDS and isinstance(uid, str) and bool(re.fullmatch("(?:[0-9A-F]{2})+", uid))


def is_setting(name: str, value: str) -> bool:
    """Return whether this release knows a setting with this name and value."""
    try:
        Settings().changed(name, value)
    except ValueError:
        return False
    return True


def read(database: sqlite3.Connection) -> Profile:
    """Return the profile in the database. A damaged sticker is logged and left out."""
    stickers = {}
    for uid, kind in database.execute("SELECT uid, kind FROM stickers"):
        if is_sticker(uid, kind):
            stickers[uid] = kind
        else:
            log.warning("the stored sticker %.60r of kind %.60r is damaged and left out", uid, kind)
    settings = {str(name): str(value) for name, value in database.execute("SELECT name, value FROM settings")}
    return Profile(stickers, *child_rows.split(settings))


def write(database: sqlite3.Connection, old: Profile, new: Profile) -> None:
    """Change the profile in the database from `old` to `new`."""
    forgotten = old.stickers.keys() - new.stickers.keys()
    database.executemany("DELETE FROM stickers WHERE uid = ?", [[uid] for uid in forgotten])
    database.executemany("REPLACE INTO stickers VALUES (?, ?)", sorted(new.stickers.items() - old.stickers.items()))
    changed = new.setting_rows.items() - old.setting_rows.items()
    database.executemany("REPLACE INTO settings VALUES (?, ?)", sorted(changed))


def read_spare(directory: Path) -> Profile:
    """Return the profile in the spare file, or an empty one if the file is missing or damaged."""
    try:
        spare = json.loads((directory / SPARE).read_bytes())
        stickers, rows = dict(spare["stickers"]), dict(spare["settings"])
        if spare["crc32"] != _checksum(stickers, rows):
            raise ValueError("its checksum is wrong")
    except (FileNotFoundError, NotADirectoryError):
        return Profile()
    except (OSError, KeyError, TypeError, ValueError, RecursionError) as error:
        log.warning("%s is not used: %s", directory / SPARE, error)
        return Profile()
    return Profile({uid: kind for uid, kind in stickers.items() if is_sticker(uid, kind)}, *child_rows.split(rows))


def stored_settings(directory: Path) -> Settings:
    """Return the settings from the spare file, without opening the database."""
    return read_spare(directory).applied_to(Settings())


def write_spare(directory: Path, profile: Profile) -> None:
    """Replace the spare file. If this raises OSError, the old file is still whole."""
    with replacing(directory / SPARE) as file:
        file.write(dump_spare(profile))
        give_to_directory_owner(Path(file.name))
    sync_directory(directory)


def dump_spare(profile: Profile) -> bytes:
    """Return the contents of a spare file that holds this profile."""
    stickers, rows = dict(profile.stickers), profile.setting_rows
    spare = {"stickers": stickers, "settings": rows, "crc32": _checksum(stickers, rows)}
    return json.dumps(spare, indent=1, sort_keys=True).encode("ascii")


def _checksum(stickers: dict[str, str], rows: dict[str, str]) -> int:
    return zlib.crc32(json.dumps([stickers, rows], sort_keys=True).encode())
