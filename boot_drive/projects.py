"""The copies of the project that lie on the drive, as ZIP files or folders."""

import re
import time
import tomllib
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from . import files

MARK = "boot_drive/__main__.py"  # vendor-data looks for the same
DEPTHS = ("*", "*/*", "*/*/*")  # unpacking often adds a folder around it
NOT_NEEDED = ("docs", "tests")  # most of the files; skipping them shortens every start
DAMAGE = (OSError, EOFError, ValueError, KeyError, RuntimeError, zipfile.BadZipFile, zlib.error)

Folder = Path | zipfile.Path


@dataclass(frozen=True)
class Project:
    path: Path  # of the ZIP or the folder
    inside: str  # the folder within a ZIP
    name: str  # as the parent sees it on the drive
    version: tuple[int, ...]
    made: float  # when its newest file was changed
    mark: str  # differs with the name and with the contents

    def unpack(self, target: Path) -> None:
        with _opened(self.path, self.inside) as root:
            for name, file in _walk(root):
                (target / name).parent.mkdir(parents=True, exist_ok=True)
                (target / name).write_bytes(file.read_bytes())


def find(drive: Path) -> tuple[list[Project], list[str]]:
    """The projects, newest first, and the names of those that cannot be read."""
    folders = [mark.parents[1] for depth in DEPTHS for mark in drive.glob(f"{depth}/{MARK}")]
    archives = [path for path in drive.iterdir() if path.suffix.lower() == ".zip" and path.is_file()]
    projects, damaged = [], []
    for path in folders + archives:
        parts = path.relative_to(drive).parts
        if any(map(_is_litter, parts)):
            continue
        try:
            projects += [_read(path, inside, parts[0]) for inside in _roots(path)]
        except DAMAGE:
            damaged.append(parts[0])
    return sorted(projects, key=lambda project: (project.version, project.made), reverse=True), sorted(damaged)


def version_of(root: Folder) -> tuple[int, ...]:
    version = tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8-sig"))["project"]["version"]
    return tuple(map(int, re.findall(r"\d+", version)[:3]))


def _roots(path: Path) -> list[str]:
    if path.is_dir():
        return [""]
    with zipfile.ZipFile(path) as archive:
        return [name.removesuffix(MARK) for name in archive.namelist() if f"/{name}".endswith(f"/{MARK}")]


def _read(path: Path, inside: str, name: str) -> Project:
    with _opened(path, inside) as root:
        needed = dict(_walk(root, skipping=NOT_NEEDED))
        sums = sorted((name, zlib.crc32(file.read_bytes())) for name, file in needed.items())
        mark = files.digest(ascii((name, sums)).encode())
        return Project(path, inside, name, version_of(root), max(map(_changed, needed.values())), mark)


@contextmanager
def _opened(path: Path, inside: str) -> Iterator[Folder]:
    if path.is_dir():
        yield path
    else:
        with zipfile.ZipFile(path) as archive:
            yield zipfile.Path(archive, inside)


def _walk(folder: Folder, skipping: tuple[str, ...] = ()) -> Iterator[tuple[str, Folder]]:
    for entry in folder.iterdir():
        if _is_litter(entry.name) or entry.name in skipping:
            continue
        if entry.is_dir():
            yield from ((str(PurePosixPath(entry.name, name)), file) for name, file in _walk(entry))
        else:
            yield entry.name, entry


def _is_litter(name: str) -> bool:
    """What computers leave behind, such as a Mac's `._` files and a bin. It also keeps `..` out of a path."""
    return name[:1] in ("", ".", "$") or name.lower() in ("__macosx", "__pycache__", "thumbs.db", "desktop.ini")


def _changed(file: Folder) -> float:
    if isinstance(file, Path):
        return file.stat().st_mtime
    return time.mktime((*file.root.getinfo(file.at).date_time, 0, 0, -1))
