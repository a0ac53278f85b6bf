"""Finds the copies of the project on the drive, in folders and ZIP files, and tells which is the newest."""

import os
import re
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from . import files, messages
from .language import Text
from .listing import File, Listing, TooLarge, bytes_left, list_folder, list_zip, modified_time

REQUIRED = ("boot_drive/__main__.py", "pyproject.toml", "systemd/install.sh")
# Any one of these shows where a project begins, also a half-copied one.
LANDMARK = re.compile(r"(.*/|)(boot_drive/[^/]+|companion/__init__\.py|pyproject\.toml|systemd/install\.sh)")
NOT_COMPARED = ("docs/", "tests/")  # most of the files; skipping them shortens every start
ZIP_NAME = re.compile(r"\.zip\b[^/]*$", re.IGNORECASE)  # also "a.zip (1)" and "a.zip.part"
OTHER_ARCHIVE_NAME = re.compile(r"\.(7z|rar|tar|tgz|tar\.\w+|lnk|url|webloc)$", re.IGNORECASE)  # or a link to one
MAX_ZIP_DEPTH = 4
MAX_BYTES = 50_000_000  # of a project, and of a ZIP with all that is in it, unpacked
TOO_LARGE = messages.TOO_LARGE.format(name="{name}", size="50 MB")
READ_ERRORS = (OSError, EOFError, ValueError, KeyError, TypeError, RuntimeError, zipfile.BadZipFile, zlib.error)


class Release(NamedTuple):
    """How new a project is. Releases compare by version, and then by date."""

    version: tuple[int, ...]
    date: float  # of its newest file


@dataclass(frozen=True)
class Project:
    """A whole copy of the project on the drive."""

    name: str  # as the parent sees it on the drive
    release: Release
    fingerprint: str  # of the name and the contents; installed Pis have stored it, so the formula must stay
    listing: Listing

    def unpack(self, target: Path) -> None:
        """Write the project's files into a folder."""
        for name, file in self.listing.items():
            data = file.read_bytes()
            if name.startswith("systemd/"):
                data = data.replace(b"\r\n", b"\n")
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            (target / name).write_bytes(data)
            os.utime(target / name, (self.release.date, self.release.date))  # for `read_release`


class SearchResult(NamedTuple):
    """The projects on the drive, newest first, and a message for each thing that only looks like one."""

    projects: list[Project]
    notices: list[Text]


def find(drive: Path) -> SearchResult:
    """Search the whole drive for projects."""
    found = list(_search(list_folder(drive), zip_name=None, depth=0, max_bytes=MAX_BYTES))
    projects = [each for each in found if isinstance(each, Project)]
    notices = {each for each in found if isinstance(each, Text)}
    return SearchResult(sorted(projects, key=lambda project: project.release, reverse=True), sorted(notices))


def read_release(folder: Path) -> Release:
    """Return the release of an unpacked project. Only source files count, since building adds newer ones."""
    return Release(_read_version(folder / "pyproject.toml"), max(map(modified_time, folder.rglob("*.py")), default=0))


def _search(listing: Listing, zip_name: str | None, depth: int, max_bytes: int) -> Iterator[Project | Text]:
    """Yield the projects in a listing, and a message for each thing that cannot be used."""
    roots = {match[1] for name in listing if (match := LANDMARK.fullmatch(name))}
    if "" in roots and not zip_name:
        roots.remove("")
        yield messages.LOOSE_FILES
    for root in sorted(roots):
        name = zip_name or root.partition("/")[0]
        try:
            yield _read_project(name, _files_below(root, listing, roots))
        except TooLarge:
            yield TOO_LARGE.format(name=name)
        except READ_ERRORS:
            yield messages.DAMAGED.format(name=name)
    for path, file in sorted(listing.items()):
        if ZIP_NAME.search(path) and depth < MAX_ZIP_DEPTH and not path.lower().endswith(".lnk"):
            yield from _search_zip(file, zip_name or path, depth + 1, max_bytes)
        elif _is_archive(path):
            yield messages.NOT_A_ZIP.format(name=zip_name or path)


def _search_zip(file: File, name: str, depth: int, max_bytes: int) -> list[Project | Text]:
    try:
        listing = list_zip(file, max_bytes)
        inner_zips = sum(1 for path in listing if ZIP_NAME.search(path))
        found = list(_search(listing, name, depth, bytes_left(listing, max_bytes) // max(inner_zips, 1)))
    except TooLarge:
        return [TOO_LARGE.format(name=name)]
    except READ_ERRORS:
        return [messages.DAMAGED.format(name=name)]
    if not found and depth == 1:
        return [messages.NO_PROJECT_IN_ZIP.format(name=name)]
    return found


def _files_below(root: str, listing: Listing, roots: set[str]) -> Listing:
    """Return one project's files, without any other project that was dropped into its folder."""
    inner_roots = tuple(other for other in roots if other != root and other.startswith(root))
    return {
        path.removeprefix(root): file
        for path, file in listing.items()
        if path.startswith(root) and not path.startswith(inner_roots) and not _is_archive(path)
    }


def _read_project(name: str, listing: Listing) -> Project:
    if not all(path in listing for path in REQUIRED):
        raise ValueError("the project is incomplete")
    bytes_left(listing, MAX_BYTES)
    compared = {path: file for path, file in listing.items() if not path.startswith(NOT_COMPARED)}
    checksums = sorted((path, zlib.crc32(file.read_bytes())) for path, file in compared.items())
    release = Release(_read_version(listing["pyproject.toml"]), max(map(modified_time, compared.values())))
    return Project(name, release, files.digest(ascii((name, checksums)).encode()), listing)


def _read_version(pyproject: File) -> tuple[int, ...]:
    version = re.search(rb"""(?m)^version *= *["']([\d.]{1,20})""", pyproject.read_bytes())
    if not version:
        raise ValueError("the project has no version")
    return (*map(int, re.findall(rb"\d+", version[1])), 0, 0, 0)[:3]


def _is_archive(path: str) -> bool:
    return bool(ZIP_NAME.search(path) or OTHER_ARCHIVE_NAME.search(path))
