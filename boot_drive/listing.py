"""Lists the files of a folder and of a ZIP in the same form, without the litter that computers leave."""

import io
import os
import time
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

BYTES_PER_FILE = 2500  # even an empty file costs memory and time
ZIP_ENTRY = b"PK\x01\x02"
LITTER = ("__macosx", "__pycache__", "thumbs.db", "desktop.ini")


class TooLarge(Exception):
    """A ZIP or a project is larger than it may be."""


class ZippedFile(NamedTuple):
    """A file in a ZIP."""

    archive: ZipFile
    info: ZipInfo

    def read_bytes(self) -> bytes:
        """Return the unpacked contents."""
        # Only these two, and only with a size, unpack no more than the ZIP has declared.
        if self.info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadZipFile("an unusual compression")
        with self.archive.open(self.info) as file:
            return file.read(self.info.file_size)


File = Path | ZippedFile
Listing = Mapping[str, File]  # by relative path, with "/" between the folders


def list_folder(folder: Path) -> dict[str, Path]:
    """Return the files in a folder and in all folders below it."""
    listing: dict[str, Path] = {}
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not is_litter(name)]
        prefix = f"{parent}/".removeprefix(f"{folder}/")
        listing |= {prefix + name: Path(parent, name) for name in names if not is_litter(name)}
    return listing


def list_zip(file: File, max_bytes: int) -> Listing:
    """Return the files in a ZIP, which may itself lie in a ZIP. Raise `TooLarge` if it or its index is."""
    if _size(file) > max_bytes or (data := file.read_bytes()).count(ZIP_ENTRY) * BYTES_PER_FILE > max_bytes:
        raise TooLarge
    archive, listing = ZipFile(file if isinstance(file, Path) else io.BytesIO(data)), {}
    for info in archive.infolist():
        path = info.filename.replace("\\", "/")  # some Windows programs write backslashes
        parts = [part for part in path.split("/") if part not in ("", ".")]
        if not path.endswith("/") and not any(map(is_litter, parts)):
            listing["/".join(parts)] = ZippedFile(archive, info)
    return listing


def bytes_left(listing: Listing, max_bytes: int) -> int:
    """Return what is left of a limit when these files are unpacked, or raise `TooLarge`."""
    left = max_bytes - sum(_size(file) + BYTES_PER_FILE for file in listing.values())
    if left < 0:
        raise TooLarge
    return left


def _size(file: File) -> int:
    return file.stat().st_size if isinstance(file, Path) else file.info.file_size


def modified_time(file: File) -> float:
    """Return when a file was last changed, in seconds since 1970."""
    if isinstance(file, Path):
        return file.stat().st_mtime
    return time.mktime((*file.info.date_time, 0, 0, -1))


def is_litter(name: str) -> bool:
    """Return whether a computer left this file or folder, as a Mac's `._` files or a bin. `..` counts as litter too."""
    return name.startswith((".", "$")) or name.lower() in LITTER
