"""Turns what the releases 0.1 and 0.2 stored, in format version 1, into records.

Each record gets the file's count of writes as its version. A row that makes no sense is damaged, and is left out.
"""

import json
import re
import sqlite3
import zlib
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from companion.dialogue.settings import SETTINGS
from companion.dialogue.state.children import Child, Children
from companion.dialogue.state.results import Progress, result_of
from companion.game import Fruit
from companion.play.stickers import KINDS
from companion.words.names import Name

from . import games, match_json, profile
from .page_scanner import PageScanner
from .records import CHILD, GAME, RUNNING, SETTING, STICKER, Record, by_key

CHILD_ROW = "child-"  # a child was a row among the settings
WRITE_COUNT, WRITE_COUNT_AGAIN = slice(24, 28), slice(92, 96)  # in SQLite's header
GameRow = tuple[int, str, str]  # the id, the status and the match as JSON


def write_count(path: Path) -> int:
    """Return how often a database file was written, or 0 if its header cannot tell. A copy has its original's count."""
    with suppress(OSError), path.open("rb") as file:
        header = file.read(WRITE_COUNT_AGAIN.stop)
        if header[WRITE_COUNT] == header[WRITE_COUNT_AGAIN]:
            return int.from_bytes(header[WRITE_COUNT])
    return 0


def read_tables(database: sqlite3.Connection, version: int) -> tuple[dict[str, Record], bool]:
    """Return the records of a database, and whether all its rows made sense."""
    pairs = database.execute("SELECT * FROM settings UNION ALL SELECT * FROM stickers").fetchall()
    rows = database.execute("SELECT id, status, CAST(play AS TEXT) FROM games ORDER BY id").fetchall()
    found, all_replay = _read_games(rows, version)
    if all_replay:  # otherwise the running game may be the damaged one
        found.setdefault(RUNNING, Record(RUNNING, "", version))
    return _read_profile(pairs, version) | found, all_replay and all(map(_values, pairs))


def read_pages(pages: PageScanner, version: int) -> dict[str, Record]:
    """Return the records that can be read in a damaged file. Of two states of one game, the later one is taken."""
    states: dict[tuple[int, str], list[GameRow]] = {}
    for row_id, columns in pages.rows():
        match columns:
            case [None, str(status), str(), str(), str(play)]:
                states.setdefault((row_id, play.partition('"moves"')[0]), []).append((row_id, status, play))
    rows = [max(found, key=lambda row: (row[1] != "running", len(row[2]))) for _, found in sorted(states.items())]
    return _read_profile(pages.rows_without_id(), version) | _read_games(rows, version)[0]


def read_spare(spare: Any, version: int) -> dict[str, Record]:
    """Return the records in the JSON of a spare. Raises ValueError if its checksum is wrong."""
    stickers, settings = dict(spare["stickers"]), dict(spare["settings"])
    if spare["crc32"] != zlib.crc32(json.dumps([stickers, settings], sort_keys=True).encode()):
        raise ValueError("its checksum is wrong")
    return _read_profile([*settings.items(), *stickers.items()], version)


def _read_profile(pairs: Iterable[Sequence[object]], version: int) -> dict[str, Record]:
    found = [each for pair in pairs for each in _values(pair).items()]
    found.sort(key=lambda each: (each[1] == "", each[1] in KINDS))  # a removal beats a name, and a kind an own card
    return by_key(Record(key, value, version) for key, value in found)


def _values(pair: Sequence[object]) -> dict[str, str]:
    """Return the value of each record that a row of `stickers` or `settings` stands for, by key."""
    match pair:
        case [str(uid), str(kind)] if kind in KINDS and re.fullmatch("(?:[0-9A-F]{2})+", uid):
            return {STICKER + uid: kind}
        case [str(name), str(value)] if name in SETTINGS and value in SETTINGS[name].meanings:
            return {SETTING + name: value}
        case [str(name), str(value)] if re.fullmatch(f"{CHILD_ROW}[a-z]+", name):
            with suppress(LookupError, TypeError, ValueError, RecursionError):
                return _child_values(name.removeprefix(CHILD_ROW), json.loads(value))
    return {}


def _child_values(child_id: str, fields: Any) -> dict[str, str]:
    if fields == {}:
        return {CHILD + child_id: ""}
    fields = dict(fields)
    if fields.pop("crc32") != zlib.crc32(json.dumps([child_id, fields]).encode()):
        return {}
    name, fruit = Name(fields["name"], fields["by_sound"]), fields["fruit"] and Fruit(fields["fruit"])
    child = Child(child_id, name, fields["card"], fruit, fields["head_start"])
    return profile.dump_children(Children({child_id: child}))


def _read_games(rows: Sequence[GameRow], version: int) -> tuple[dict[str, Record], bool]:
    """Return the records of the games, and whether each of them replays."""
    found, all_replay = {}, True
    progress, seeds = Progress(), Counter[int]()
    for row_id, status, play in rows:
        try:
            match = replace(match_json.parse(play), round=progress.next_round)
        except ValueError:
            all_replay = False
            continue
        # Release 0.1 set a running journey aside, since it could not replay it.
        is_running = status == "running" or (status != "put-away" and row_id == rows[-1][0])
        if match.moves or is_running:
            seeds[match.seed] += 1
            key = f"{GAME}{match.seed}-{seeds[match.seed]}"
            found[key] = Record(key, games.dump(match), version, max(row_id, 1))
            progress = progress.after(result_of(match))
            if is_running:
                found[RUNNING] = Record(RUNNING, key, version)
    return found, all_replay
