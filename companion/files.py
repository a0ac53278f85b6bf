"""Reads text files as people save them, and replaces files safely."""

import codecs
import os
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

LIMIT = 2**20
UNPRINTABLE = ("Cc", "Cf", "Cs", "Zl", "Zp")  # Unicode's controls, format marks, surrogates and line breaks
BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


class FileError(Exception):
    """A file cannot be used at all. The message is meant to follow the file's name."""


def read_text(path: Path) -> str:
    """Return the text of a file in any common encoding, with plain line ends and spaces.

    Raises `FileError` if the file is unreadable, too large or not text.
    """
    try:
        with path.open("rb") as file:
            data = file.read(LIMIT + 1)
    except OSError as error:
        raise FileError(f"cannot be read: {error.strerror}") from None
    if len(data) > LIMIT:
        raise FileError("is larger than 1 MB")
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf")):
        raise FileError("is an office document; save it as plain text or CSV")
    text = _decode(data)
    if text is None or "\0" in text:
        raise FileError("is not text in UTF-8, UTF-16 or Windows-1252")
    # Files that were joined carry a BOM in the middle, and old Windows tools end one with Ctrl-Z.
    text = text.replace("\ufeff", "").replace("\u200b", "").removesuffix("\x1a")
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")


def printable(text: object) -> str:
    """Return the text with control characters escaped, so that it cannot control a terminal."""
    return "".join(ascii(char)[1:-1] if unicodedata.category(char) in UNPRINTABLE else char for char in str(text))


def _decode(data: bytes) -> str | None:
    encodings = [encoding for mark, encoding in BYTE_ORDER_MARKS.items() if data.startswith(mark)][:1]
    if not encodings and b"\0" in data[:2]:
        encodings = ["utf-16-le" if data[0] else "utf-16-be"]
    for encoding in encodings or ["utf-8", "cp1252"]:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    return None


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
