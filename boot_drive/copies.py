"""Writes the copy of the stickers, settings and games, the config and the log to the drive."""

import itertools
import subprocess
from collections.abc import Callable
from pathlib import Path

from companion.store import child_rows, database, kept_files, profile, snapshot
from companion.store.snapshot import Snapshot

from . import config, copy_files, fat, files, messages
from .copy_files import FOLDER, KnownFiles, kept_name
from .places import SERVICE, Places
from .report import tell

LOG_LINES = 500


def save(places: Places) -> None:
    """Copy the stickers, settings and games to the drive, unless the copy there has them already."""
    card = snapshot.read(places.data / database.NAME)
    if card == Snapshot() and not card.is_damaged:
        return
    if card.is_damaged:
        tell(places, messages.DATA_IS_DAMAGED)
    folder = places.drive / FOLDER
    fat.recover(folder)
    path = _first_readable(folder / database.NAME)
    if card != Snapshot() and _read_sound(path) != card:
        _write_copy(places, card, path)
    if removed := card.profile.children.removed:
        _erase_from_copies(places, removed)
        kept_files.erase_from_replaced_files(places.data, removed)


def _write_copy(places: Places, card: Snapshot, path: Path) -> None:
    known = KnownFiles(places)

    def is_outdated(old: Path) -> bool:
        earlier = _read_sound(old)
        return earlier is not None and known.has_seen(old.read_bytes()) and not card.has_lost_part_of(earlier)

    _keep_unless(places, path, is_outdated)
    data = card.to_bytes()
    known.add(path, data)  # first, so that the file is known even if the power goes
    if path.name == database.NAME:
        fat.write(path.with_name(profile.SPARE), profile.dump_spare(card.profile))
    fat.write(path, data)
    known.forget_removed()
    _tell_if_written_beside(places, database.NAME, path)


def _erase_from_copies(places: Places, removed: frozenset[str]) -> None:
    """Erase removed children from the older copies in the copy's folder. A copy that was known stays known."""
    known = KnownFiles(places)
    for path in copy_files.find(places.drive):
        if path.parent != places.drive / FOLDER or not _can_be_read(path):
            continue
        old = path.read_bytes()
        if (new := child_rows.erased(old, removed)) != old:
            if known.is_in_place(path, old):
                known.add(path, new)
            fat.write(path, new)


def save_config(places: Places) -> None:
    """Copy the config to the drive if it was changed, and delete the copy of it if not."""
    fat.recover(places.drive / FOLDER)
    path, known = _first_readable(places.drive / FOLDER / config.NAME), KnownFiles(places)
    wanted = config.read_if_changed(places)
    if wanted:
        known.add_contents(wanted)
    if files.contents(path) == wanted:
        return
    _keep_unless(places, path, lambda old: known.has_seen(old.read_bytes()))
    if wanted:
        fat.write(path, wanted)
        _tell_if_written_beside(places, config.NAME, path)
    else:
        fat.delete(path)


def save_log(places: Places) -> None:
    """Copy the end of this boot's log to the drive, since the system keeps it in memory only."""
    command = ["journalctl", "--boot", "--unit", f"{SERVICE}*", "--lines", str(LOG_LINES), "--no-pager", "--quiet"]
    fat.write(places.drive / FOLDER / "log.txt", subprocess.run(command, capture_output=True, check=False).stdout)


def _first_readable(usual: Path) -> Path:
    """Return where a copy goes. A file that cannot be read cannot be kept either, so it is not replaced."""
    others = files.numbered_paths(usual.parent, f"{usual.stem}-{{}}{usual.suffix}", first=2)
    return next(path for path in itertools.chain([usual], others) if not path.exists() or _can_be_read(path))


def _tell_if_written_beside(places: Places, usual_name: str, path: Path) -> None:
    if path.name != usual_name:
        tell(places, messages.COPY_WRITTEN_BESIDE.format(name=f"{FOLDER}/{usual_name}", new=f"{FOLDER}/{path.name}"))


def _can_be_read(path: Path) -> bool:
    try:
        path.read_bytes()
    except OSError:
        return False
    return True


def _read_sound(path: Path) -> Snapshot | None:
    """Return what a copy holds by itself, or None if it is missing, damaged or of a newer format."""
    try:
        found = snapshot.read(path, use_spare=False)
    except (*database.FILE_ERRORS, database.StoreError):
        return None
    return found if path.exists() and not found.is_damaged else None


def _keep_unless(places: Places, path: Path, is_outdated: Callable[[Path], bool]) -> None:
    """Before a file is replaced, copy it to a name of its own, unless it is empty or outdated."""
    for old in path, *fat.drafts(path):
        if not (data := files.contents(old)) or is_outdated(old):
            continue
        names = files.numbered_paths(path.parent, kept_name(path))
        kept = next(name for name in names if not name.exists() or (_can_be_read(name) and name.read_bytes() == data))
        if not kept.exists():
            known = KnownFiles(places)
            if known.is_in_place(old, data):
                known.add(kept, data)
            fat.write(kept, data)
        tell(places, messages.COPY_KEPT.format(name=old.relative_to(places.drive), kept=kept.relative_to(places.drive)))
