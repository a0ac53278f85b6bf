"""Lists the files of a folder and of a ZIP in the same form, without the litter that computers leave."""

import io
import os
import time
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile, ZipInfo

MAX_INNER_ZIP_BYTES = 64 * 2**20  # it is read into memory
LITTER = ("__macosx", "__pycache__", "thumbs.db", "desktop.ini")


class ZippedFile(NamedTuple):
    """A file in a ZIP."""

    archive: ZipFile
    info: ZipInfo

    def read_bytes(self) -> bytes:
        """Return the unpacked contents."""
        return self.archive.read(self.info)


File = Path | ZippedFile
Listing = dict[str, File]  # by relative path, with "/" between the folders


def list_folder(folder: Path) -> Listing:
    """Return the files in a folder and in all folders below it."""
    listing: Listing = {}
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not is_litter(name)]
        prefix = f"{parent}/".removeprefix(f"{folder}/")
        listing |= {prefix + name: Path(parent, name) for name in names if not is_litter(name)}
    return listing


def list_zip(file: File) -> Listing:
    """Return the files in a ZIP, which may itself lie in a ZIP."""
    if isinstance(file, Path):
        archive = ZipFile(file)
    elif file.info.file_size <= MAX_INNER_ZIP_BYTES:
        archive = ZipFile(io.BytesIO(file.read_bytes()))
    else:
        raise BadZipFile("too large")
    listing: Listing = {}
    for info in archive.infolist():
        path = info.filename.replace("\\", "/")  # some Windows programs write backslashes
        parts = [part for part in path.split("/") if part not in ("", ".")]
        if not path.endswith("/") and not any(map(is_litter, parts)):
            listing["/".join(parts)] = ZippedFile(archive, info)
    return listing


def modified_time(file: File) -> float:
    """Return when a file was last changed, in seconds since 1970."""
    if isinstance(file, Path):
        return file.stat().st_mtime
    return time.mktime((*file.info.date_time, 0, 0, -1))


def is_litter(name: str) -> bool:
    """Return whether a computer left this file or folder, as a Mac's `._` files or a bin. `..` counts as litter too."""
    return name.startswith((".", "$")) or name.lower() in LITTER
