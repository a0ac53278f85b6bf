"""Merges the copies on the drive into the memory card's own data, at a start."""

from pathlib import Path

from companion.store import contents, database, games, profile, spare
from companion.store.contents import Contents
from companion.store.lock import lock
from companion.store.merging import join_children, keep_running_game, merge
from companion.store.records import RUNNING, Records, value_of
from companion.store.trial import is_on_trial

from . import config, copy_files, fat, files, messages, notices
from .language import Text
from .places import Places
from .report import reporting_errors, tell


def merge_copies(places: Places) -> None:
    """Merge every copy on the drive, the Pi's own too. That changes nothing if the memory card has all of them."""
    if is_on_trial(places.program, places.proven) or not (paths := copy_files.find(places.drive)):
        return
    with lock(places.data):
        card = contents.read(places.data / database.NAME)
        merged, outcomes = card.records, []
        for path in paths:
            if copy := _read_copy(places, path):
                before, merged = merged, merge(merged, copy.records)
                outcomes += _describe(places, path, copy, before, merged)
                _offer_config(places, path)
        merged = join_children(keep_running_game(card.records, merged))
        if merged != card.records or (merged and not card.is_current):
            contents.replace(places.data, card._replace(records=merged))
            spare.write(places.data, merged)
            if card.damage:
                outcomes.insert(0, messages.DATA_WAS_DAMAGED)
            if _has_new_values(card.records, merged):
                outcomes.append(messages.TOTAL_AFTER_MERGING.format(**_counts(merged)))
    for message in outcomes:
        tell(places, message)


def _read_copy(places: Places, path: Path) -> Contents | None:
    """Return what can be read of a copy, and report any problem. Such a copy stays, so it is reported only once."""
    name = path.relative_to(places.drive)
    with reporting_errors(places, messages.COPY_UNREADABLE, name=name):
        if fat.is_cut_short(path):
            return None
        try:
            copy = copy_files.read(path)
        except database.StoreError:
            notices.tell_once(places, messages.COPY_OF_NEWER_FORMAT.format(name=name))
            return None
        if copy.damage:
            problem = messages.COPY_SALVAGED if copy.records else messages.COPY_RUINED
            notices.tell_once(places, problem.format(name=name))
        return copy
    return None


def _describe(places: Places, path: Path, copy: Contents, before: Records, after: Records) -> list[Text]:
    """Return the message that tells a parent what a copy has added. A copy that stays gets none if that is nothing."""
    name = path.relative_to(places.drive)
    if _has_new_values(before, after):
        return [messages.COPY_MERGED.format(name=name, **_counts(copy.records))]
    stays = copy.damage or name.parent == Path(copy_files.FOLDER)
    return [] if stays else [messages.COPY_HAS_NOTHING_NEW.format(name=name)]


def _has_new_values(before: Records, after: Records) -> bool:
    return any(value_of(before, key) != record.value for key, record in after.items() if key != RUNNING)


def _counts(records: Records) -> dict[str, int]:
    finished = sum(bool(game.result) for _, game in games.played(records))
    return {"stickers": len(profile.read_stickers(records)), "games": finished}


def _offer_config(places: Places, copy: Path) -> None:
    """Put another memory card's config where `config.take_over` finds it, unless this Pi has a config already."""
    path = copy.with_name(config.NAME)
    with reporting_errors(places, messages.COPY_UNREADABLE, name=path.relative_to(places.drive)):
        if config.read_if_changed(places) or config.find_on_drive(places.drive):
            return
        fat.recover(path.parent)
        if (text := files.contents(path)) and not copy_files.is_known_config(places, text):
            fat.write(places.drive / config.NAME, text)
