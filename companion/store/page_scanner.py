"""Reads rows directly from the pages of a damaged SQLite file (https://www.sqlite.org/fileformat2.html).

SQLite finds a row through the header, the schema and the parent pages, and stops at the first error. This module
needs none of them. It tries each cell in each layout, so the caller must tell real rows from garbage.
"""

from __future__ import annotations

import itertools
import os
from collections.abc import Iterator
from contextlib import suppress
from typing import BinaryIO

PAGE = 4096
MAGIC = b"SQLite format 3\0"
LEAF_HEADER, INTERIOR_HEADER = 8, 12
POINTER = 4  # to another page
MOST_IN_A_CELL = PAGE - 35
LEAST_IN_A_CELL = (PAGE - 12) * 32 // 255 - 23
FIRST_TEXT_TYPE = 13
INTEGER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}  # by serial type
CONSTANTS = {0: None, 8: 0, 9: 1}  # the serial types that take no bytes

Columns = list[str | int | None]


class PageScanner:
    """A reader of everything that looks like a row in a database file."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._count = -(-file.seek(0, os.SEEK_END) // PAGE)

    def version(self) -> int:
        """Return the format version in the file's header, or 0 if there is no header."""
        header = self._page(1)
        return int.from_bytes(header[60:64], signed=True) if header.startswith(MAGIC) else 0

    def rows(self) -> Iterator[tuple[int, Columns]]:
        """Yield the id and the columns of each row in the tables that have a row id."""
        for page in self._tree_pages():
            for at in _cells(page, LEAF_HEADER):
                with suppress(IndexError, ValueError):
                    size, at = _varint(page, at)
                    row_id, at = _varint(page, at)
                    yield row_id, _columns(self._payload(page, at, size))

    def rows_without_id(self) -> Iterator[Columns]:
        """Yield the columns of each row in the WITHOUT ROWID tables, whose interior pages hold rows too."""
        for page in self._tree_pages():
            in_an_interior_page = (at + POINTER for at in _cells(page, INTERIOR_HEADER))
            for at in itertools.chain(_cells(page, LEAF_HEADER), in_an_interior_page):
                with suppress(IndexError, ValueError):
                    size, at = _varint(page, at)
                    yield _columns(page[at : at + size])

    def _tree_pages(self) -> Iterator[bytes]:
        """Yield the pages that may hold rows. Page 1 is the schema, and free and overflow pages begin with 0."""
        return (page for page in map(self._page, range(2, self._count + 1)) if page[0])

    def _page(self, number: int) -> bytes:
        """Return one page, filled with zeros where it cannot be read."""
        data = b""
        with suppress(OSError):
            self._file.seek((number - 1) * PAGE)
            data = self._file.read(PAGE)
        return data.ljust(PAGE, b"\0")

    def _payload(self, page: bytes, at: int, size: int) -> bytes:
        if size <= MOST_IN_A_CELL:
            return page[at : at + size]
        here = LEAST_IN_A_CELL + (size - LEAST_IN_A_CELL) % (PAGE - POINTER)
        end = at + (here if here <= MOST_IN_A_CELL else LEAST_IN_A_CELL)
        parts, number, seen = [page[at:end]], int.from_bytes(page[end : end + POINTER]), set()
        while 1 < number <= self._count and number not in seen:
            seen.add(number)
            rest = self._page(number)
            parts.append(rest[POINTER:])
            number = int.from_bytes(rest[:POINTER])
        return b"".join(parts)[:size]


def _cells(page: bytes, header: int) -> Iterator[int]:
    """Yield the offset of each cell. The page's count may be too low, so plausible pointers after it count too."""
    count, content = int.from_bytes(page[3:5]), int.from_bytes(page[5:7])
    for index, at in enumerate(range(header, PAGE, 2)):
        cell = int.from_bytes(page[at : at + 2])
        if index >= count and not content <= cell < PAGE:
            return
        if at < cell < PAGE:
            yield cell


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """Return the variable-length integer at this offset, and the offset after it."""
    number = 0
    for end in range(at, at + 8):
        number = number << 7 | data[end] & 0x7F
        if data[end] < 0x80:
            return number, end + 1
    raise ValueError("no size or id is that large")


def _columns(row: bytes) -> Columns:
    """Decode a row. Raises ValueError for anything but text, integers and NULL, which is all that the tables hold."""
    header_size, at = _varint(row, 0)
    columns: Columns = []
    start = header_size
    while at < header_size:
        serial_type, at = _varint(row, at)
        if serial_type in CONSTANTS:
            columns.append(CONSTANTS[serial_type])
        elif size := INTEGER_SIZES.get(serial_type):
            columns.append(int.from_bytes(row[start : start + size], signed=True))
            start += size
        elif serial_type >= FIRST_TEXT_TYPE and serial_type % 2:
            size = (serial_type - FIRST_TEXT_TYPE) // 2
            columns.append(row[start : start + size].decode(errors="replace"))
            start += size
        else:
            raise ValueError("no table has a column of this type")
    return columns
