"""Reads and writes lists of stickers as CSV."""

from __future__ import annotations

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from itertools import islice

from companion.play.stickers import CARDS, KINDS, Stickers, is_random, with_colons

DELIMITERS = ",;\t"
UID_BYTES = (4, 7, 10)
DECIMAL_ID_DIGITS = range(9, 13)  # four bytes as a number have up to ten, and with their check byte mostly twelve
LONGEST_KIND = 100
KIND_HEADERS = ("kind", "slags", "art", "type", "typ")
ENGLISH = {
    "æble": "apple", "pære": "pear", "appelsin": "orange", "blomme": "plum", "bro": "bridge",
    "brostykke": "tile", "ødelagt": "broken", "aeble": "apple", "paere": "pear", "oedelagt": "broken",
    "apfel": "apple", "birne": "pear", "pflaume": "plum", "brücke": "bridge", "bruecke": "bridge",
    "brückenteil": "tile", "brueckenteil": "tile", "stufe": "tile", "kaputt": "broken",
}  # fmt: skip
DASHES = "\\-\u2010-\u2015\u2212"  # word processors and spreadsheets replace the plain one
MOST_FALSE_HEADERS = 1000  # lines above the header that have the word uid
AS_TEXT = "format the column as text and type it again, with colons between the bytes"


class ListError(ValueError):
    """A sticker list has a mistake on the line with the number `line`."""

    def __init__(self, reason: str, line: int) -> None:
        super().__init__(reason)
        self.line = line


def write_stickers(stickers: Stickers) -> str:
    """Return the stickers as CSV text, sorted by UID."""
    return "uid,kind\n" + "".join(f"{with_colons(uid)},{kind}\n" for uid, kind in sorted(stickers.items()))


def read_stickers(text: str) -> dict[str, str]:
    """Return the kind of each UID in a CSV text. Raises `ListError` at the first wrong line."""
    stickers: dict[str, str] = {}
    lines: dict[str, int] = {}
    for line, uid_cell, kind_cell in _entries(text):
        try:
            uid, kind = _uid(uid_cell), _kind(kind_cell)
        except ValueError as error:
            raise ListError(str(error), line) from None
        if stickers.setdefault(uid, kind) != kind:
            raise ListError(f"{with_colons(uid)} is {kind} here, but {stickers[uid]} on line {lines[uid]}", line)
        lines.setdefault(uid, line)
    return stickers


def _entries(text: str) -> Iterator[tuple[int, str, str]]:
    lines = text.split("\n")
    header_line, delimiter, columns = _header(lines)
    rows = csv.reader(io.StringIO("\n".join(lines[header_line:])), delimiter=delimiter, skipinitialspace=True)
    line = header_line + 1
    try:
        for row in rows:
            # An open quote would swallow the stickers below it without a word.
            if rows.line_num + header_line > line and any(_holds_a_sticker(cell, delimiter) for cell in row):
                raise ListError("a quote is opened here and not closed", line)
            if re.fullmatch(r"\d,\d+E\+\d+", number := ",".join(row[columns[0] :][:2]), re.IGNORECASE):
                row[columns[0]] = number  # its decimal comma has split it in two
            uid, kind = (row[column].strip() if column < len(row) else "" for column in columns)
            is_comment = (uid or kind).startswith("#")
            if (uid or kind) and uid.lower() != "uid" and not is_comment:
                yield line, uid, kind
            line = header_line + rows.line_num + 1
    except csv.Error as error:
        raise ListError(f"this is not CSV: {error}", line) from None


def _holds_a_sticker(cell: str, delimiter: str) -> bool:
    later_lines = cell.split("\n")[1:]
    return any(delimiter in line and re.search(r"(?i)(?:[0-9a-f]{2}[-: ]?){4}", line) for line in later_lines)


def _header(lines: list[str]) -> tuple[int, str, tuple[int, int]]:
    candidates = ((number, line) for number, line in enumerate(lines, 1) if "uid" in line.lower())
    for number, line in islice(candidates, MOST_FALSE_HEADERS):
        for delimiter in DELIMITERS:
            names = [cell.strip().strip('"').strip() for cell in _cells(line.lower(), delimiter)]
            kind = next((name for name in KIND_HEADERS if name in names), None)
            if kind and "uid" in names:
                if names.count("uid") + names.count(kind) > 2:
                    raise ListError(f"the header has more than one column named uid or {kind}", number)
                return number, delimiter, (names.index("uid"), names.index(kind))
    raise ListError("the header is missing: put the line 'uid,kind' above the stickers", 1)


def _cells(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line[: csv.field_size_limit()]], delimiter=delimiter, skipinitialspace=True))


def _uid(cell: str) -> str:
    text = re.sub(r'^=?"(.*)"$|^\'', r"\1", cell).upper().removeprefix("0X")  # a spreadsheet's ways to say "text"
    if not text:
        raise ValueError("the UID is missing")
    if re.fullmatch(r"\d+[.,]\d+(E[+-]?\d+)?|\d+E[+-]\d+", text):
        raise ValueError(f"a spreadsheet has turned the UID into the number {cell!r:.40}; {AS_TEXT}")
    groups = re.split(f"[\\s:{DASHES}]+", text)
    uid = "".join(groups)
    if not re.fullmatch("[0-9A-F]+", uid) or (len(groups) > 1 and any(len(group) % 2 for group in groups)):
        raise ValueError(f"{cell!r:.40} is no UID: write each byte as two of 0-9 and A-F, as in 04:A3:00:1B:2C:61:80")
    if len(uid) / 2 not in UID_BYTES:
        if text.isdigit() and len(text) in DECIMAL_ID_DIGITS:
            raise ValueError(
                f"{cell!r:.40} seems to be the decimal id that another reader or program shows, and not the UID; "
                "teach the sticker on the device, or write its UID in hex, as in 04:A3:00:1B:2C:61:80"
            )
        if text.isdigit():
            raise ValueError(f"the UID {cell!r:.40} is a number that seems to have lost its leading zeros; {AS_TEXT}")
        raise ValueError(f"the UID {cell!r:.40} has {len(uid)} digits, not 8, 14 or 20")
    if is_random(uid):
        raise ValueError(f"{with_colons(uid)} is the random UID of a phone or a bank card")
    return uid


def _kind(cell: str) -> str:
    if len(" ".join(cell.split())) > LONGEST_KIND:  # normalizing takes quadratic time
        raise ValueError(f"a kind has at most {LONGEST_KIND} characters, and {cell!r:.40} has more")
    text = unicodedata.normalize("NFC", cell).lower().lstrip("'")
    if re.fullmatch(f"[{DASHES}] ?1", text):
        return CARDS["minus"]
    kind = "-".join(ENGLISH.get(word, word) for word in re.split(f"[\\s_{DASHES}]+", text))
    if kind not in KINDS:
        raise ValueError(f"{cell!r:.40} is no kind; there are {', '.join(KINDS)}" if cell else "the kind is missing")
    return kind
