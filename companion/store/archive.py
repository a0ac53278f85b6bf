"""Reads stored data for commands that only look at it. It takes no lock and writes nothing."""

import json
import logging
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from companion.play.match import Match
from companion.play.stickers import Stickers
from companion.words.languages import LANGUAGES

from . import contents, games, match_json, profile, spare
from .contents import Contents
from .database import FILE_ERRORS, NAME, StoreError
from .games import StoredGame
from .merging import LANGUAGE
from .records import Records, value_of

log = logging.getLogger(__name__)


class PastGame(NamedTuple):
    """A stored game's JSON `game` object, with the names of its players."""

    game: dict[str, Any]
    names: dict[str, str]  # by fruit


class UnreadableError(StoreError):
    """The database exists, but what was asked for cannot be read from it."""


def read_stickers(directory: Path) -> Stickers:
    """Return all stored stickers, from the database and the spare."""
    try:
        found = _read(directory)
    except UnreadableError as error:
        if not (stickers := profile.read_stickers(spare.read(directory / spare.NAME))):
            raise
        log.warning("%s. These stickers are from %s.", error, spare.NAME)
        return stickers
    stickers = profile.read_stickers(found.records)
    if found.damage:
        if not stickers:
            raise UnreadableError(f"{directory / NAME} is damaged ({found.damage}), and no stickers can be read in it")
        log.warning("%s is damaged (%s). These stickers can still be read.", directory / NAME, found.damage)
    return stickers


def read_language(directory: Path) -> str | None:
    """Return the language that the family chose, or None if there is none. It can be called beside a running game."""
    language = value_of(spare.read(directory / spare.NAME), LANGUAGE)
    return language if language in LANGUAGES else None


def read_history(directory: Path) -> dict[int, PastGame]:
    """Return each game that has a move, by the game's id."""
    records, found = _read_games(directory)
    children, history = profile.read_children(records), {}
    for game_id, game in found.items():
        names = children.names(profile.with_real_ids(records, game.children))
        written = {str(fruit): name.written for fruit, name in names.items()}
        history[game_id] = PastGame(json.loads(bytes(game.summary)), written)
    return history


def read_match(directory: Path, game_id: int | None) -> Match:
    """Return the game with this id, or the last game with a move if `game_id` is None."""
    _, found = _read_games(directory)
    if game_id is None and found:
        game_id = max(found)
    if game_id is None or game_id not in found:
        raise StoreError("no game has been played yet" if game_id is None else f"there is no game {game_id}")
    try:
        return match_json.parse(bytes(found[game_id].play))
    except ValueError as error:
        raise StoreError(f"game {game_id} does not replay: {error}") from None


def _read_games(directory: Path) -> tuple[Records, dict[int, StoredGame]]:
    """Return the records, and the games by id. The id is the game's number, or the next free one after a merge."""
    found, by_id, last = _read(directory), {}, 0
    for record, game in games.played(found.records):
        last = max(record.number, last + 1)
        by_id[last] = game
    if found.damage:
        damaged = f"{directory / NAME} is damaged ({found.damage})"
        if not by_id:
            raise UnreadableError(f"{damaged}, and no games can be read in it")
        gaps = [(before + 1, after - 1) for before, after in pairwise([0, *by_id]) if after - before > 1]
        lost = [f"game {first}" if first == end else f"games {first} to {end}" for first, end in gaps]
        log.warning("%s. What cannot be read is left out: %s.", damaged, ", ".join([*lost, f"any game after {last}"]))
    return found.records, by_id


def _read(directory: Path) -> Contents:
    path = directory / NAME
    try:
        found = contents.read(path)
    except FILE_ERRORS as error:
        raise UnreadableError(f"{path} cannot be read: {getattr(error, 'strerror', None) or error}") from None
    if not found.records and not path.exists():
        log.warning("Nothing is stored in %s.", directory)
    return found
