"""Deletes the copies that are no longer needed, and erases removed children from those that must stay."""

from contextlib import suppress
from pathlib import Path

from companion.store import database, profile
from companion.store.erasing import erase_names
from companion.store.merging import has_all_of, merge
from companion.store.records import Records

from . import copy_files, fat, files, messages, notices
from .places import Places
from .report import tell


def tidy(places: Places, records: Records, own: Path) -> None:
    """Tidy the drive and the state directory, now that the Pi's own copy holds these records."""
    kept = [*places.data.glob("replaced-*/*")]  # release 0.2 kept the files from before each merge
    if records:
        _delete_copies(places, records, own)
    if profile.read_removed(records):
        _erase_from_copies(places, records, own)
        kept += places.data.glob(f"{database.NAME}.damaged-*")
    for path in kept:
        with suppress(OSError):
            erase_names(path, but_of=profile.read_names(records))


def _delete_copies(places: Places, records: Records, own: Path) -> None:
    """Overwrite and delete each sound copy that has nothing beyond these records."""
    for path in filter(fat.is_cut_short, copy_files.find(places.drive)):
        fat.erase(path)
    for path in filter(files.can_be_read, copy_files.find(places.drive)):
        with suppress(*copy_files.READ_ERRORS):  # the merge has reported it
            if path != own and not (copy := copy_files.read(path)).damage and has_all_of(records, copy.records):
                for each in copy_files.files_of(path):
                    fat.erase(each)
                tell(places, messages.COPY_DELETED.format(name=path.relative_to(places.drive)))


def _erase_from_copies(places: Places, records: Records, own: Path) -> None:
    """Erase the removed children from every other copy, also in a bin, and report any in which that cannot be done."""
    for path in copy_files.copies_among(path for path in places.drive.rglob("*") if path != own):
        name = path.relative_to(places.drive)
        try:
            children = profile.read_names(merge(records, copy_files.read(path).records))
            erased = [erase_names(each, but_of=children) for each in copy_files.files_of(path)]
        except copy_files.READ_ERRORS:
            notices.tell_once(places, messages.NAME_NOT_ERASED.format(name=name))
            continue
        if any(erased):
            tell(places, messages.NAME_ERASED.format(name=name))
