"""The copy of the stickers, settings and games on the drive: made at power-off, and taken over by another card."""

import sqlite3
import subprocess
from pathlib import Path
from typing import NamedTuple

from companion.store import database
from companion.store.lock import lock
from companion.store.profile import SPARE

from . import config, files
from .files import Tally
from .places import SERVICE, Places
from .report import tell

FOLDER = "donkey-copy"
KEPT = "donkey-kept-{}.sqlite3"
LOG_LINES = 500


class Holdings(NamedTuple):
    games: int = 0  # that are finished
    stickers: int = 0

    def exceed(self, other: "Holdings") -> bool:
        return self.games > other.games or self.stickers > other.stickers


def save(places: Places) -> None:
    folder = places.drive / FOLDER
    own_config = files.contents(places.config)
    if own_config and own_config != files.contents(places.example_config):
        _renew(folder / "config.toml", own_config)
    else:
        (folder / "config.toml").unlink(missing_ok=True)
    if not (places.data / database.NAME).exists():
        return
    data, copy = _snapshot(places.data / database.NAME), folder / database.NAME
    if data == files.contents(copy):
        return
    Tally(places.own / "copies").add(files.digest(data))
    if copy.exists() and _would_be_a_loss(copy, places.data / database.NAME):
        copy.rename(files.unused_name(folder, KEPT))
    files.write(copy, data)


def save_log(places: Places) -> None:
    """The system keeps its log in memory only."""
    command = ["journalctl", "--boot", "--unit", f"{SERVICE}*", "--lines", str(LOG_LINES), "--no-pager", "--quiet"]
    files.write(places.drive / FOLDER / "log.txt", subprocess.run(command, capture_output=True, check=False).stdout)


def restore(places: Places) -> None:
    """Each copy is weighed once, and none that this card made."""
    known = Tally(places.own / "copies")
    offers: dict[Path, Holdings] = {}
    for copy in _on_drive(places.drive):
        if known.count(files.digest(copy.read_bytes())):
            continue
        try:
            offers[copy] = _holdings(copy)
        except sqlite3.Error:
            tell(places.drive, f'PROBLEM: "{copy.relative_to(places.drive)}" is damaged. Copy it here again.')
        except database.StoreError:
            name = copy.relative_to(places.drive)
            tell(places.drive, f'PROBLEM: "{name}" is from a newer version. Put the newest project on this drive.')
    if offers:
        best = max(offers, key=offers.__getitem__)
        marks = [files.digest(copy.read_bytes()) for copy in offers]
        _offer(places, best, offers[best])
        known.add(*marks)


def _offer(places: Places, copy: Path, offered: Holdings) -> None:
    name, in_use = copy.relative_to(places.drive), places.data / database.NAME
    if _would_be_a_loss(in_use, copy):
        if name == Path(FOLDER, database.NAME):
            name = copy.rename(files.unused_name(copy.parent, KEPT)).relative_to(places.drive)
        tell(places.drive, f'"{name}" is left alone, since this card has more stickers or games. A new card takes it.')
        return
    _put_in_place(places.data, _snapshot(copy))
    if (its_config := files.contents(copy.with_name("config.toml"))) and not config.on_drive(places.drive):
        files.write(places.drive / "config.toml", its_config)
    tell(places.drive, f'"{name}" is taken over. Stickers: {offered.stickers}. Finished games: {offered.games}.')


def _put_in_place(directory: Path, data: bytes) -> None:
    """The files that were there are kept."""
    with lock(directory):
        in_use = directory / database.NAME
        if old := [path for path in (in_use, database.journal_path(in_use), directory / SPARE) if path.exists()]:
            kept = files.unused_name(directory, "replaced-{}")
            kept.mkdir()
            for path in old:
                path.rename(kept / path.name)
        files.write(in_use, data)
        database.give_to_directory_owner(in_use)


def _on_drive(drive: Path) -> list[Path]:
    """In a folder of any name, or in none: computers number a second one."""
    found = [path for depth in ("", "*/", "*/*/") for path in drive.glob(f"{depth}donkey*.sqlite3")]
    return sorted(path for path in found if path.is_file() and path.relative_to(drive).parts[0][0] not in ".$")


def _snapshot(path: Path) -> bytes:
    """Reading through SQLite rolls back a write that was cut off."""
    with database.transaction(path, write=False) as source:
        _count(source)  # a damaged file must not replace a sound one
        return source.serialize()


def _holdings(path: Path) -> Holdings:
    with database.transaction(path, write=False) as source:
        return _count(source)


def _count(source: sqlite3.Connection) -> Holdings:
    if source.execute("PRAGMA quick_check").fetchone() != ("ok",):
        raise sqlite3.DatabaseError("the file is damaged")
    [games] = source.execute("SELECT count(*) FROM games WHERE winners != ''").fetchone()
    [stickers] = source.execute("SELECT count(*) FROM stickers").fetchone()
    return Holdings(games, stickers)


def _would_be_a_loss(old: Path, new: Path) -> bool:
    """Whether `old` has something that `new` lacks, as far as counting can tell."""
    try:
        held = _holdings(old)
    except sqlite3.Error:  # missing or damaged
        return False
    except database.StoreError:  # of a newer format
        return True
    return held.exceed(_holdings(new))


def _renew(path: Path, data: bytes) -> None:
    if files.contents(path) != data:
        files.write(path, data)
