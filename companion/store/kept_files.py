"""Erases removed children from the old files that a repair or a merge has kept."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from companion.dialogue.state.children import Children
from companion.files import replacing

from . import child_rows, profile
from .database import NAME


def erase_from_damaged_files(directory: Path, removed: Collection[str]) -> None:
    """Erase these children from each damaged database that was kept in a state directory. Raises OSError."""
    for path in list(directory.glob(f"{NAME}.damaged-*")):
        _erase(path, removed)


def erase_from_replaced_files(directory: Path, removed: frozenset[str]) -> None:
    """Erase these children from the files that a merge has replaced. Only root may. Raises OSError."""
    for folder in directory.glob("replaced-*"):
        for path in list(folder.glob(f"{NAME}*")):
            _erase(path, removed)
        spare = profile.read_spare(folder)
        if removed & spare.children.by_id.keys():
            profile.write_spare(folder, replace(spare, children=spare.children.merged_with(Children(removed=removed))))


def _erase(path: Path, removed: Collection[str]) -> None:
    old = path.read_bytes()
    if (new := child_rows.erased(old, removed)) != old:
        with replacing(path) as file:
            file.write(new)
