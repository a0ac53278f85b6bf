"""Writes the copy of the stored data, the config and the log to the drive."""

import itertools
import subprocess
from collections.abc import Callable
from pathlib import Path

from companion.store import contents, database, spare
from companion.store.contents import Contents
from companion.store.merging import has_all_of, merge
from companion.store.records import Records
from companion.store.trial import is_on_trial

from . import config, copy_files, fat, files, messages, old_copies
from .copy_files import FOLDER
from .places import SERVICE, Places
from .report import tell

LOG_LINES = 500


def save(places: Places) -> None:
    """Bring the copy on the drive up to date, and then tidy the other copies."""
    if is_on_trial(places.program, places.proven):
        return
    card = contents.read(places.data / database.NAME)
    if card.damage:
        tell(places, messages.DATA_IS_DAMAGED)
    fat.recover(places.drive / FOLDER)
    path = _first_readable(places.drive / FOLDER / database.NAME)
    records = _renew(places, path, card) if card.records else {}
    old_copies.tidy(places, records, own=path)


def _renew(places: Places, path: Path, card: Contents) -> Records:
    """Merge the memory card's records into the copy, which so keeps what the card has lost. Return its records."""

    def is_outdated(old: Path) -> bool:
        return not (found := _read(old)).damage and has_all_of(records, found.records)

    copy = _read(path)
    records = merge(card.records, copy.records)
    is_up_to_date = copy.is_current and copy.records == records
    del copy  # with thousands of games, a small Pi has no memory to spare
    if not is_up_to_date:
        _keep_unless(places, path, is_outdated)
        file = places.data / database.NAME
        # Making a new file takes three times its size in memory.
        can_copy = card.is_current and card.records == records and not database.journal_path(file).exists()
        fat.write(path, file.read_bytes() if can_copy else contents.to_bytes(records), has_names=True)
        _tell_if_written_beside(places, database.NAME, path)
    second, data = path.with_name(spare.NAME), spare.dump(records)
    if not files.can_be_read(second) or second.read_bytes() != data:
        fat.write(second, data, has_names=True)
    return records


def _read(path: Path) -> Contents:
    try:
        return copy_files.read(path)
    except copy_files.READ_ERRORS as error:
        return Contents({}, damage=str(error))


def save_config(places: Places) -> None:
    """Copy the config to the drive if it was changed, and delete the copy of it if not."""
    fat.recover(places.drive / FOLDER)
    path = _first_readable(places.drive / FOLDER / config.NAME)
    wanted = config.read_if_changed(places)
    if wanted:
        copy_files.remember_config(places, wanted)
    if files.contents(path) == wanted:
        return
    _keep_unless(places, path, lambda old: copy_files.is_known_config(places, old.read_bytes()))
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
    return next(path for path in itertools.chain([usual], others) if not path.exists() or files.can_be_read(path))


def _tell_if_written_beside(places: Places, usual_name: str, path: Path) -> None:
    if path.name != usual_name:
        tell(places, messages.COPY_WRITTEN_BESIDE.format(name=f"{FOLDER}/{usual_name}", new=f"{FOLDER}/{path.name}"))


def _keep_unless(places: Places, path: Path, is_outdated: Callable[[Path], bool]) -> None:
    """Before a file is replaced, copy it to a name of its own, unless it is empty or outdated."""
    for old in path, *fat.drafts(path):
        if not (data := files.contents(old)) or is_outdated(old):
            continue
        names = files.numbered_paths(path.parent, f"{path.stem}-kept-{{}}{path.suffix}")
        kept = next(
            name for name in names if not name.exists() or (files.can_be_read(name) and name.read_bytes() == data)
        )
        if not kept.exists():
            fat.write(kept, data, has_names=True)
        tell(places, messages.COPY_KEPT.format(name=old.relative_to(places.drive), kept=kept.relative_to(places.drive)))
