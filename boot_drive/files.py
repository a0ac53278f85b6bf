"""Files on the Pi's own file system. Write to the boot drive with `fat` instead."""

import hashlib
import itertools
from collections.abc import Iterator
from pathlib import Path

from companion.files import replacing, sync

MAX_COPY_KB = 50_000  # about 23,000 games


def write(path: Path, data: bytes, mode: int = 0o644) -> None:
    """Replace a file so that a power cut leaves the old one or the new one. This is not safe on FAT."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as file:
        Path(file.name).chmod(mode)
        file.write(data)
    sync(path.parent)


def contents(path: Path) -> bytes | None:
    """Return the bytes in a file, or None if there is no such file."""
    return path.read_bytes() if path.is_file() else None


def can_be_read(path: Path) -> bool:
    """Return whether a file exists, is no larger than a copy may be, and has no bad sector."""
    try:
        return path.stat().st_size <= MAX_COPY_KB * 1000 and path.read_bytes() is not None
    except OSError:
        return False


def digest(data: bytes) -> str:
    """Return the SHA-256 of the data, in hex."""
    return hashlib.sha256(data).hexdigest()


def numbered_paths(directory: Path, pattern: str, first: int = 1) -> Iterator[Path]:
    """Yield paths without end, with a rising number in place of the `{}` in the pattern."""
    return (directory / pattern.format(number) for number in itertools.count(first))


class Tally:
    """A file that counts how often each word, such as a digest, was added. It holds the last `LIMIT` words."""

    LIMIT = 500

    def __init__(self, path: Path) -> None:
        self._path = path

    def count(self, word: str) -> int:
        """Return how often the word was added."""
        return self._words().count(word)

    def add(self, *words: str) -> None:
        """Add the words, and save the file."""
        self._save([*self._words(), *words])

    def _words(self) -> list[str]:
        return (contents(self._path) or b"").decode(errors="replace").split()

    def _save(self, words: list[str]) -> None:
        write(self._path, "\n".join(words[-self.LIMIT :]).encode())
