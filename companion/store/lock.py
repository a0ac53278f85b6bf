"""Lets only one process use a state directory. The system releases the lock however the process ends."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .database import StoreError

if sys.platform == "win32":
    import msvcrt

    def _open(directory: Path) -> int:
        return os.open(directory / "lock", os.O_RDWR | os.O_CREAT)

    def _take(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _open(directory: Path) -> int:
        return os.open(directory, os.O_RDONLY)  # needs no new file, so it works on a full or read-only disk

    def _take(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


class Locked(StoreError):
    """Another process is using the state directory."""


@contextmanager
def lock(directory: Path) -> Iterator[None]:
    """Create the directory if necessary, and lock it for the block. Raises `Locked` if it is in use."""
    try:
        directory.mkdir(parents=True, exist_ok=True)
        descriptor = _open(directory)
    except OSError as error:
        raise StoreError(f"{directory} cannot be the state directory: {error.strerror}") from None
    try:
        try:
            _take(descriptor)
        except OSError:
            raise Locked(f"another stubborn-donkey is using {directory}") from None
        yield
    finally:
        os.close(descriptor)
