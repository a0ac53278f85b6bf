"""Finds the copies of the database on the drive, and remembers which of them this memory card knows."""

import re
from contextlib import suppress
from pathlib import Path

from . import fat, files
from .files import Tally
from .places import Places

FOLDER = "donkey-copy"
# Computers make "donkey (1).sqlite3" and "Copy of donkey.sqlite3" of it.
COPY_NAME = re.compile(r".*donkey.*\.sqlite3", re.IGNORECASE)
KEPT_NUMBER = re.compile(r"-kept-(\d+)", re.IGNORECASE)


def find(drive: Path) -> list[Path]:
    """Return the copies up to two folders deep, except hidden ones."""
    paths = [path for pattern in ("*", "*/*", "*/*/*") for path in drive.glob(pattern)]
    named = [path for path in paths if COPY_NAME.fullmatch(path.name) and not path.is_dir()]
    return sorted(path for path in named if not any(part[0] in ".$" for part in path.relative_to(drive).parts))


def read_identity(path: Path) -> bytes:
    """Return the bytes by which a copy is known: its contents, or its name and size if it has a bad sector."""
    try:
        return path.read_bytes()
    except OSError:
        return ascii((path.name, path.stat().st_size)).encode()


def kept_name(path: Path) -> str:
    """Return the pattern of the names under which a file is kept when a newer one takes its place."""
    path = fat.final_path(path)
    return f"{path.stem}-kept-{{}}{path.suffix}"


def kept_number(path: Path) -> int | None:
    """Return the N of a `donkey-kept-N`, or None for any other name."""
    found = KEPT_NUMBER.search(path.name)
    return int(found[1]) if found else None


class KnownFiles:
    """The files on the drive that this memory card has written or merged.

    A full or read-only memory card cannot remember them. That is no error: an unknown file is only treated with more
    care, and that is when the copy matters most.
    """

    def __init__(self, places: Places) -> None:
        self._drive = places.drive
        self._contents = Tally(places.own / "copies")
        self._in_place = Tally(places.own / "copies-in-place")

    def has_seen(self, data: bytes) -> bool:
        """Return whether a file with these contents was ever known, under any name."""
        return self._contents.count(files.digest(data)) > 0

    def is_in_place(self, path: Path, data: bytes) -> bool:
        """Return whether this file has been lying there since it became known, and so was not just dragged there."""
        return self._in_place.count(self._fingerprint(path, data)) > 0

    def add_contents(self, data: bytes) -> None:
        """Remember the contents of a file."""
        with suppress(OSError):
            if not self.has_seen(data):
                self._contents.add(files.digest(data))

    def add(self, path: Path, data: bytes) -> None:
        """Remember a copy and its place."""
        self.add_contents(data)
        with suppress(OSError):
            if not self.is_in_place(path, data):
                self._in_place.add(self._fingerprint(path, data))

    def forget_removed(self) -> None:
        """Note which copies have left the drive, so that one which comes back counts as dragged there."""
        with suppress(OSError):
            self._in_place.keep_only(*(self._fingerprint(path, read_identity(path)) for path in find(self._drive)))

    def _fingerprint(self, path: Path, data: bytes) -> str:
        name = ascii(fat.final_path(path).relative_to(self._drive).as_posix())
        return files.digest(name.encode() + data)
