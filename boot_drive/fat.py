"""Writes to the boot drive so that a power cut at any moment loses nothing.

On FAT, a file that was just created, truncated or renamed can have 0 bytes until it is synced, and the file that it
replaced is gone. So nothing here renames. A file is changed in place, or is rewritten while a synced draft holds the
new contents. A draft has its checksum in its name, as in `log.new-1a2b3c4d.txt`, which shows whether it is whole.
"""

import os
import re
import zlib
from contextlib import suppress
from pathlib import Path

from companion.files import sync

from .files import contents

DRAFT_TAG = re.compile(r"\.new-[0-9a-f]{8}(?=\.\w+$)")
BEING_ERASED = b"This file is being erased.\n"


def write(path: Path, data: bytes, has_names: bool = False) -> None:
    """Create or replace a file. At every moment the old or the new contents are whole, in the file or in its draft.

    With `has_names`, the old file and the draft are overwritten before their space is freed.
    """
    if not path.parent.is_dir():
        path.parent.mkdir()
        sync(path.parent.parent)
    recover(path.parent)
    draft = _draft_path(path, data)
    if contents(draft) != data:
        try:
            _write_and_sync(draft, data, "wb")
        except OSError:
            with suppress(OSError):
                _write_and_sync(draft, bytes(draft.stat().st_size), "r+b")
            draft.unlink(missing_ok=True)  # a full drive gets its space back
            raise
    if has_names:
        erase(path)
    _write_and_sync(path, data, "wb")
    for draft in drafts(path):
        (erase if has_names else delete)(draft)


def append(path: Path, data: bytes) -> None:
    """Add to the end of a file, which leaves its old contents untouched."""
    _write_and_sync(path, data, "ab")


def replace_line(path: Path, offset: int, line: bytes) -> None:
    """Overwrite a line of a config file in place, with a line of the same length.

    The line may lie in two sectors, so it is a comment until the last byte is written.
    """
    for at, data in (offset, b"#"), (offset + 1, line[1:]), (offset, line[:1]):
        _write_and_sync(path, data, "r+b", at)


def delete(path: Path) -> None:
    """Delete a file, and sync that before its space can be used again."""
    path.unlink(missing_ok=True)
    sync(path.parent)


def erase(path: Path) -> None:
    """Overwrite a file and delete it. It is marked first, so that after a power cut it does not look damaged."""
    if path.exists() and (rest := path.stat().st_size - len(BEING_ERASED)) > 0:
        _write_and_sync(path, BEING_ERASED, "r+b")
        _write_and_sync(path, bytes(rest), "r+b", len(BEING_ERASED))
    delete(path)


def recover(folder: Path) -> None:
    """Finish the writes in this folder that a power cut interrupted.

    A whole draft stays if its file holds something else, since a parent may have put that there.
    """
    for draft in sorted(filter(is_draft, folder.glob("*"))):
        path = final_path(draft)
        try:
            if not is_cut_short(draft):
                data = draft.read_bytes()
                if _is_part_of(contents(path), data):
                    erase(path)
                    _write_and_sync(path, data, "wb")
                elif contents(path) != data:
                    continue
            erase(draft)
        except OSError:
            continue  # the draft stays, and must not hold up the writing of other files


def drafts(path: Path) -> list[Path]:
    """Return the drafts that interrupted writes of this file have left."""
    return sorted(draft for draft in path.parent.glob("*") if is_draft(draft) and final_path(draft) == path)


def is_draft(path: Path) -> bool:
    """Return whether the path has the name of a draft."""
    return bool(DRAFT_TAG.search(path.name))


def final_path(path: Path) -> Path:
    """Return the file that a draft was written for. Any other path is returned as it is."""
    return path.with_name(DRAFT_TAG.sub("", path.name))


def is_cut_short(path: Path) -> bool:
    """Return whether this is a half-written draft, a half-written file whose draft is whole, or half erased."""
    try:
        if is_draft(path):
            return path != _draft_path(final_path(path), path.read_bytes())
        whole = (draft.read_bytes() for draft in drafts(path) if not is_cut_short(draft))
        found = path.read_bytes()
        return found.startswith(BEING_ERASED) or any(_is_part_of(found, data) for data in whole)
    except OSError:
        return False  # it is damaged, which is something else


def _draft_path(path: Path, data: bytes) -> Path:
    return path.with_name(f"{path.stem}.new-{zlib.crc32(data):08x}{path.suffix}")


def _is_part_of(found: bytes | None, whole: bytes) -> bool:
    written = (found or b"").rstrip(b"\0")
    return found != whole and (written.startswith(BEING_ERASED) or whole.startswith(written))


def _write_and_sync(path: Path, data: bytes, mode: str, offset: int = 0) -> None:
    with path.open(mode) as file:
        if offset:
            file.seek(offset)
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    sync(path.parent)
