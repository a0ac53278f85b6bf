"""Merges the records of two files: for each key the higher version wins, and among equals the memory card's."""

from companion.dialogue.settings import FirstStartStep

from . import games, profile
from .records import CHILD, RUNNING, SETTING, Record, Records, value_of

FIRST_START, LANGUAGE = f"{SETTING}first-start", f"{SETTING}language"
STEPS = {step.value: place for place, step in enumerate(FirstStartStep)}


def merge(ours: Records, theirs: Records) -> dict[str, Record]:
    """Return the winning record for each key of either file. Among equals it is ours."""
    return {**ours} | {key: theirs[key] for key in theirs if key not in ours or _rank(theirs, key) > _rank(ours, key)}


def has_all_of(ours: Records, theirs: Records) -> bool:
    """Return whether a merge would take nothing from `theirs`."""
    return merge(ours, theirs) == ours


def _rank(records: Records, key: str) -> tuple[int, int]:
    """Return a value that is higher for the record that wins. Three cases count for more than the version."""
    record = records[key]
    if key.startswith(CHILD):
        return not record.value, record.version  # a removal is for good
    if key == FIRST_START:
        return STEPS.get(record.value, 0), record.version
    if key == LANGUAGE:
        is_a_guess = value_of(records, FIRST_START) == FirstStartStep.LANGUAGE
        return not is_a_guess, record.version
    return 0, record.version


def keep_running_game(card: Records, merged: Records) -> dict[str, Record]:
    """Return the merged records, with the memory card's game still running unless it has ended elsewhere."""
    key = value_of(card, RUNNING)
    if key in merged and (game := games.parse(merged[key])) and not game.result:
        return {**merged, RUNNING: merged[RUNNING]._replace(value=key)}
    return {**merged}


def join_children(records: Records) -> dict[str, Record]:
    """Return the records with one child for each name. The others point to that child, and share their removal.

    Call it only when all files are merged, since an old file alone may have a name that has been changed since.
    """
    joined = {**records}
    first_with: dict[str, str] = {}
    for child_id, name in sorted(profile.read_names(records).items()):  # a pointer to a lower id makes no circle
        if (first := first_with.setdefault(name.written, child_id)) != child_id:
            joined[CHILD + child_id] = records[CHILD + child_id].changed(CHILD + first)
    removed = profile.read_removed(records)
    for key, record in records.items():
        if key.startswith(CHILD) and record.value and profile.real_id(records, key.removeprefix(CHILD)) in removed:
            joined[key] = record.changed("")
    return joined
