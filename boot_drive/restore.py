"""Merges the copies on the drive into the memory card's own data, at a start."""

import math
import os
from pathlib import Path
from typing import NamedTuple

from companion.files import replacing
from companion.store import database, profile, snapshot
from companion.store.lock import lock
from companion.store.snapshot import Snapshot

from . import config, copy_files, fat, files, messages
from .copy_files import KnownFiles
from .language import Text
from .places import Places
from .report import reporting_errors, tell


class Copy(NamedTuple):
    """A copy on the drive, with the bytes by which it is known and all that could be read from it."""

    path: Path
    data: bytes
    snapshot: Snapshot


def merge_copies(places: Places) -> None:
    """Merge each copy that was just put on the drive, and any other that has something the memory card has lost."""
    known = KnownFiles(places)
    known.forget_removed()
    if not (copies := _read_copies(places)):
        return
    with lock(places.data):
        card = snapshot.read(places.data / database.NAME)
        due = [
            copy
            for copy in copies
            if not known.is_in_place(copy.path, copy.data) or card.has_lost_part_of(copy.snapshot)
        ]
        merged, outcomes = card, []
        for copy in sorted(due, key=_newness, reverse=True):
            is_foreign = not known.has_seen(copy.data)
            is_current = copy_files.kept_number(copy.path) is None
            is_newer = is_foreign and is_current and not card.is_damaged and copy.snapshot.continues(merged)
            before = merged
            merged = copy.snapshot.merged_with(merged) if is_newer else merged.merged_with(copy.snapshot)
            outcomes += _describe(copy, places.drive, added_something=merged != before)
            if is_foreign and (is_newer or not config.read_if_changed(places)):
                _offer_config(places, copy)
        if merged != card:
            _replace_database(places.data, merged)
            if card.is_damaged:
                outcomes.insert(0, messages.DATA_WAS_DAMAGED)
            outcomes.append(
                messages.TOTAL_AFTER_MERGING.format(stickers=len(merged.profile.stickers), games=merged.finished_games)
            )
    for message in outcomes:
        tell(places, message)
    for copy in due:  # last, so that all is done again if the power goes
        known.add(copy.path, copy.data)


def _read_copies(places: Places) -> list[Copy]:
    copies = []
    for path in copy_files.find(places.drive):
        name = path.relative_to(places.drive)
        with reporting_errors(places, messages.COPY_UNREADABLE, name=name):
            try:
                if not fat.is_cut_short(path):
                    copies.append(Copy(path, copy_files.read_identity(path), snapshot.read(path)))
            except database.StoreError:
                tell(places, messages.COPY_OF_NEWER_FORMAT.format(name=name))
    return copies


def _newness(copy: Copy) -> tuple[float, int, int]:
    """Return a value that is higher for a later copy. File dates are no help, since a Pi has no clock battery."""
    kept_number = copy_files.kept_number(copy.path)
    last_game = max((game.id for game in copy.snapshot.games), default=0)
    return math.inf if kept_number is None else kept_number, last_game, copy.snapshot.writes


def _describe(copy: Copy, drive: Path, added_something: bool) -> list[Text]:
    """Return the messages that tell a parent what became of a copy."""
    name, found = copy.path.relative_to(drive), copy.snapshot
    if found.is_damaged and found == Snapshot():
        return [messages.COPY_RUINED.format(name=name)]
    template = messages.COPY_MERGED if added_something else messages.COPY_HAS_NOTHING_NEW
    outcome = template.format(name=name, stickers=len(found.profile.stickers), games=found.finished_games)
    return [messages.COPY_SALVAGED.format(name=name), outcome] if found.is_damaged else [outcome]


def _offer_config(places: Places, copy: Copy) -> None:
    """Put the config that lies beside a copy where `config.take_over` finds it, unless a config is there."""
    path = copy.path.with_name(config.NAME)
    with reporting_errors(places, messages.COPY_UNREADABLE, name=path.relative_to(places.drive)):
        fat.recover(path.parent)
        if (text := files.contents(path)) and not config.find_on_drive(places.drive):
            fat.write(places.drive / config.NAME, text)


def _replace_database(directory: Path, merged: Snapshot) -> None:
    """Write the merged data. The old files are kept in a folder, and stay in use until the new one is whole."""
    path = directory / database.NAME
    journal = database.journal_path(path)
    with replacing(path) as file:
        file.write(merged.to_bytes())
        database.give_to_directory_owner(Path(file.name))
        if old := [each for each in (path, journal, directory / profile.SPARE) if each.exists()]:
            folder = next(name for name in files.numbered_paths(directory, "replaced-{}") if not name.exists())
            folder.mkdir()
            for each in old:
                os.link(each, folder / each.name)
            files.sync(folder)
        journal.unlink(missing_ok=True)  # SQLite would roll it back into the new file
        files.sync(directory)
    profile.write_spare(directory, merged.profile)
