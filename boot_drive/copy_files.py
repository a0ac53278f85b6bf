"""Finds and reads the copies on the drive, and remembers the configs that this memory card has copied."""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from companion.store import contents, database, spare
from companion.store.contents import Contents

from . import files
from .places import Places

FOLDER = "donkey-copy"
# Computers make "donkey (1).sqlite3" and "Copy of donkey.sqlite3" of it.
DATABASE_NAME = re.compile(r".*donkey.*\.sqlite3", re.IGNORECASE)
SPARE_NAME = re.compile(r".*spare.*\.json", re.IGNORECASE)
READ_ERRORS = (*database.FILE_ERRORS, database.StoreError)


def find(drive: Path) -> list[Path]:
    """Return the copies up to two folders deep, except hidden ones."""
    paths = [path for pattern in ("*", "*/*", "*/*/*") for path in drive.glob(pattern)]
    return copies_among(path for path in paths if not any(part[0] in ".$" for part in path.relative_to(drive).parts))


def copies_among(paths: Iterable[Path]) -> list[Path]:
    """Return those of the paths that are databases, or spares without their database."""
    return sorted(path for path in paths if _is_copy(path))


def _is_copy(path: Path) -> bool:
    if SPARE_NAME.fullmatch(path.name):
        return not (path.name == spare.NAME and path.with_name(database.NAME).exists()) and bool(spare.read(path))
    return bool(DATABASE_NAME.fullmatch(path.name)) and not path.is_dir()


def read(path: Path) -> Contents:
    """Return what a copy holds. An empty file counts as damaged. Raises one of `READ_ERRORS`."""
    if SPARE_NAME.fullmatch(path.name):
        return Contents(spare.read(path))
    found = contents.read(path)
    return found._replace(damage="it is empty") if path.exists() and not (found.format or found.damage) else found


def files_of(path: Path) -> list[Path]:
    """Return the files that make up a copy: its spare and its journal, if it has them, and then itself."""
    return [each for each in (contents.spare_beside(path), database.journal_path(path), path) if each and each.exists()]


def is_known_config(places: Places, text: bytes) -> bool:
    """Return whether this memory card has ever put this config into its copy."""
    return files.Tally(places.own / "copies").count(files.digest(text)) > 0


def remember_config(places: Places, text: bytes) -> None:
    """Remember a config for `is_known_config`. A full memory card cannot, and the config is then only kept longer."""
    with suppress(OSError):
        if not is_known_config(places, text):
            files.Tally(places.own / "copies").add(files.digest(text))
