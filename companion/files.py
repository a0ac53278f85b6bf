"""Reads text files as people save them, and replaces files safely."""

import math
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

LIMIT = 2**20
ENCODINGS = ["utf_8", "utf_16", "cp1252"]
ODD_SPACES = str.maketrans({"\xa0": " ", "\u200b": "", "\ufeff": ""})  # they come along with pasted text


class FileError(Exception):
    """A file cannot be used at all. The message is meant to follow the file's name."""


def read_text(path: Path) -> str:
    """Return the text of a file in any common encoding, with plain line ends and spaces.

    Raises `FileError` if the file is unreadable, too large or not text.
    """
    from charset_normalizer import from_bytes  # slow to import, and most starts of a command read no text file

    try:
        with path.open("rb") as file:
            data = file.read(LIMIT + 1)
    except OSError as error:
        raise FileError(f"cannot be read: {error.strerror}") from None
    if len(data) > LIMIT:
        raise FileError("is larger than 1 MB")
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf")):
        raise FileError("is an office document; save it as plain text or CSV")
    # The library's own ranking and threshold judge by language, and would garble a short name or a password.
    readings = from_bytes(data, cp_isolation=ENCODINGS, threshold=math.inf)
    found = min(readings, key=lambda reading: ENCODINGS.index(reading.encoding), default=None)
    if found is None or "\0" in str(found):
        raise FileError("is not text in UTF-8, UTF-16 or Windows-1252")
    return re.sub("\r\n?", "\n", str(found)).translate(ODD_SPACES)


def printable(text: object) -> str:
    """Return the text with control characters escaped, so that it cannot control a terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in str(text))


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Open a new file that replaces `path` when the block ends.

    After an error or a power cut, `path` is either the old file or the whole new one. That does not hold on FAT.
    """
    new = path.with_name(f"{path.name}.new")
    new.unlink(missing_ok=True)
    try:
        with new.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        new.replace(path)
    finally:
        new.unlink(missing_ok=True)


def sync(directory: Path) -> None:
    """Flush a directory to disk, so that added, renamed and deleted names survive a power cut."""
    descriptor = os.open(directory, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
