"""Reads, writes and damages database files behind the store's back."""

import json
import shutil
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path

from companion.store import archive, contents, database, games, match_json
from companion.store.database import NAME
from companion.store.page_scanner import PAGE

FIXTURES = Path(__file__).with_name("fixtures")
SECTOR = 512
VERSION_1 = """
CREATE TABLE stickers (uid TEXT PRIMARY KEY, kind TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE games (
    id INTEGER PRIMARY KEY, status TEXT NOT NULL, winners TEXT NOT NULL, result TEXT NOT NULL, play TEXT NOT NULL
);
CREATE INDEX games_by_winners ON games (winners);
PRAGMA user_version = 1;
"""


def sql(directory, statement):
    with closing(sqlite3.connect(directory / NAME)) as connection, connection:
        return connection.execute(statement).fetchall()


def records_in(directory):
    return contents.read(directory / NAME).records


def matches_in(path):
    """Return each game that has a move, in the order of play."""
    return [match_json.parse(bytes(game.play)) for _, game in games.played(contents.read(path).records)]


def history_of(directory):
    return {number: past.game for number, past in archive.read_history(directory).items()}


def write_records(directory, *records):
    """Write records with a right checksum, as a later release might."""
    with database.transaction(directory / NAME, write=True) as connection:
        database.write(connection, records)


def write_version_1(path, writes, memory, earlier=()):
    """Write a memory and the games before its match as release 0.2.0 did, in a file with this count of writes."""
    settings = memory.settings.named() | {f"child-{child}": "{}" for child in memory.children.removed}
    for child in memory.children.by_id.values():
        fields = {"card": child.card, "fruit": child.fruit, "head_start": child.head_start}
        fields |= {"name": child.name.written, "by_sound": child.name.by_sound}
        checked = {"crc32": zlib.crc32(json.dumps([child.id, fields]).encode()), **fields}
        settings[f"child-{child.id}"] = json.dumps(checked, separators=(",", ":"))
    rows = [("put-away", match) for match in earlier] + [("running", memory.match)] * bool(memory.match)
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript(VERSION_1)
        connection.executemany("INSERT INTO stickers VALUES (?, ?)", memory.stickers.items())
        connection.executemany("INSERT INTO settings VALUES (?, ?)", settings.items())
        for status, match in rows:
            play = {key: value for key, value in json.loads(match_json.dump(match)).items() if key != "round"}
            texts = status, " ".join(match.game.winners), json.dumps(match.game.summary()), json.dumps(play)
            connection.execute("INSERT INTO games VALUES (NULL, ?, ?, ?, ?)", texts)
        connection.commit()
        data = bytearray(connection.serialize())
    data[24:28] = data[92:96] = writes.to_bytes(4)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path


def release(version, directory):
    """Put the files that a release has stored into the directory."""
    shutil.copytree(FIXTURES / f"release-{version}", directory, dirs_exist_ok=True, ignore=lambda *_: ["history.jsonl"])
    return directory


def files_with(name, *folders):
    return [path for folder in folders for path in folder.rglob("*") if path.is_file() and name in path.read_bytes()]


def zero(path, start, size):
    data = path.read_bytes()
    path.write_bytes(data[:start] + bytes(len(data[start : start + size])) + data[start + size :])


def zero_page(path, index):
    zero(path, index * PAGE, PAGE)


def flip(path, offset, mask=1):
    data = bytearray(path.read_bytes())
    data[offset] ^= mask
    path.write_bytes(data)
