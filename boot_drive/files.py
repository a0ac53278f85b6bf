"""Files that a power cut leaves whole."""

import hashlib
import itertools
import os
from pathlib import Path


def write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.new")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        try:
            draft.replace(path)
        except FileExistsError:  # from a FAT driver other than the kernel's
            path.unlink()
            draft.rename(path)
    finally:
        draft.unlink(missing_ok=True)
    sync(path.parent)


def sync(directory: Path) -> None:
    descriptor = os.open(directory, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def contents(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def unused_name(directory: Path, pattern: str) -> Path:
    names = (directory / pattern.format(number) for number in itertools.count(1))
    return next(name for name in names if not name.exists())


class Tally:
    """A file of marks, one a line."""

    LIMIT = 500

    def __init__(self, path: Path) -> None:
        self._path = path

    def count(self, mark: str) -> int:
        return self._marks().count(mark)

    def add(self, *marks: str) -> None:
        write(self._path, "\n".join([*self._marks(), *marks][-self.LIMIT :]).encode())

    def _marks(self) -> list[str]:
        return (contents(self._path) or b"").decode(errors="replace").split()
