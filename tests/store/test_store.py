import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from dataclasses import replace
from random import Random

import pytest

from companion.dialogue.settings import Settings
from companion.dialogue.state import Memory
from companion.game import SwapHand
from companion.play.match import Entry, Match
from companion.store import archive
from companion.store.database import NAME, StoreError
from companion.store.lock import Locked, lock
from companion.store.records import Record
from companion.store.spare import NAME as SPARE
from companion.store.store import Store
from tests.games import APPLE_WINS, game_of, wins
from tests.sampling import sample_size
from tests.store.files import history_of, records_in, sql, write_records

resource = pytest.importorskip("resource")


def match_of(moves):
    game = game_of(moves)
    return Match(game, 7, entries=tuple(Entry(after.last_move) for after in game.history))


def moved(memory):
    return replace(memory, match=memory.match.play(Entry(SwapHand(memory.match.game.turn), "04A1B2C3")))


def names_in(directory):
    return {file.name for file in directory.iterdir()}


def holdings(memory):
    return memory.stickers, memory.settings, memory.match


@contextmanager
def full_card():
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only(directory, monkeypatch):
    """Root may write to any file, so SQLite is told that it cannot."""
    connect, file = sqlite3.connect, (directory / NAME).as_uri()

    def connect_to_read(address, **more):
        return connect(f"{file}?mode=ro" if address.startswith(file) else address, **more)

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", connect_to_read)
        yield


MEMORY = Memory({"04A1B2C3": "plum"}, Settings(sound=False), match_of("apple play apple"))
TAUGHT = replace(MEMORY, match=None)


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path)
    store.load()
    assert store.save(MEMORY)
    return store


def test_a_game_is_one_record_in_a_versioned_file_with_a_rollback_journal(tmp_path, store):
    assert store.save(memory := moved(moved(MEMORY)))
    assert holdings(Store(tmp_path).load()) == holdings(memory)
    asked = "SELECT count(*) FROM games WHERE number", "PRAGMA user_version", "PRAGMA journal_mode"
    assert [sql(tmp_path, statement)[0][0] for statement in asked] == [1, 2, "delete"]


def test_the_language_follows_the_system_until_it_is_set(tmp_path, store):
    danish = Store(tmp_path, "da")
    memory = danish.load()
    assert (memory.settings.language, archive.read_language(tmp_path), archive.read_language(tmp_path / "no")) == (
        "da",
        None,
        None,
    )
    danish.save(replace(memory, settings=memory.settings.changed("language", "en")))
    assert Store(tmp_path, "de").load().settings.language == archive.read_language(tmp_path) == "en"


def test_after_a_full_card_the_next_write_catches_up_on_whole_games(tmp_path, store):
    later = [
        replace(MEMORY, match=match_of(APPLE_WINS)),
        replace(MEMORY, number=1, match=match_of(APPLE_WINS), stickers={"04A1B2C4": "pear"}),
        replace(MEMORY, number=2, match=match_of("apple swap plum"), stickers={"04A1B2C4": "pear"}),
    ]
    with full_card():
        kept = [store.save(memory) for memory in later]
        readable = Store(tmp_path).load()
    assert (kept, holdings(readable)) == ([False] * 3, holdings(MEMORY))
    assert store.save(later[-1])
    loaded = Store(tmp_path).load()
    assert (holdings(loaded), wins(loaded)["apple"]) == (holdings(later[-1]), 2)
    assert list(history_of(tmp_path)) == [1, 2, 3]


@pytest.mark.parametrize("stored", [False, True])
def test_a_card_that_is_full_at_the_start_shows_before_any_move(tmp_path, stored):
    if stored:
        Store(tmp_path).save(MEMORY)
    store = Store(tmp_path)
    with full_card():
        memory = store.load()
        kept = store.save(memory)
    assert (kept, store.save(memory), names_in(tmp_path) - {SPARE}) == (False, True, {NAME})


def test_a_read_only_card_resumes_the_game_and_is_a_fault(tmp_path, store, monkeypatch):
    with read_only(tmp_path, monkeypatch):
        store = Store(tmp_path)
        memory = store.load()
        assert (holdings(memory), store.save(memory)) == (holdings(MEMORY), False)
        assert "readonly" in store.last_error
    assert store.save(moved(memory))
    assert len(history_of(tmp_path)) == 1


def test_a_write_that_was_cut_off_is_read_past_on_a_read_only_card(tmp_path, store, monkeypatch):
    (card := tmp_path / "card").mkdir()
    with closing(sqlite3.connect(tmp_path / NAME)) as writer:
        writer.execute("PRAGMA cache_size = 1")
        writer.execute("UPDATE games SET value = zeroblob(200000)")
        for name in NAME, f"{NAME}-journal":
            shutil.copy(tmp_path / name, card)
    with read_only(card, monkeypatch):
        assert holdings(Store(card).load()) == holdings(MEMORY)
    assert (card / f"{NAME}-journal").exists()


@pytest.fixture
def late(tmp_path, store):
    """A store that could not read the file at the start, and can now."""
    store.save(replace(MEMORY, match=match_of(APPLE_WINS)))
    late = Store(tmp_path)
    with closing(sqlite3.connect(tmp_path / NAME)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert (late.load(), late.save(TAUGHT), late.merge_late_read(TAUGHT)) == (TAUGHT, False, None)
    assert not late.save(TAUGHT)
    return late


def test_a_file_that_is_read_late_gives_its_game_back(late):
    memory = late.merge_late_read(TAUGHT)
    assert holdings(memory) == (MEMORY.stickers, MEMORY.settings, match_of(APPLE_WINS))
    assert (late.save(memory), late.merge_late_read(memory), wins(memory)["apple"]) == (True, None, 1)


def test_a_file_that_is_read_late_is_joined_with_a_game_begun_since(tmp_path, late):
    since = Memory({"04A1B2C3": "bridge", "04A1B2C4": "pear"}, Settings(sound=False, surprise=True), MEMORY.match)
    assert late.save(memory := late.merge_late_read(since))
    joined = {"04A1B2C3": "bridge", "04A1B2C4": "pear"}, Settings(sound=False, surprise=True), MEMORY.match
    assert holdings(Store(tmp_path).load()) == holdings(memory) == joined
    assert (wins(memory)["apple"], [game["winners"] for game in history_of(tmp_path).values()]) == (
        1,
        [["apple"], []],
    )


def test_a_file_that_is_read_late_is_joined_with_all_games_played_since(tmp_path, late):
    won = replace(TAUGHT, match=replace(match_of(APPLE_WINS), seed=8))
    since = [won, replace(won.put_away(), match=replace(won.match, seed=9))]
    since.append(replace(since[-1].put_away(), match=MEMORY.match))
    assert late.save(memory := late.merge_late_read(*since))
    assert late.save(moved(memory))
    assert (list(history_of(tmp_path)), len(memory.results)) == ([1, 2, 3, 4], 3)
    assert Store(tmp_path).load().results == memory.results


DAMAGES = {
    "rubbish": lambda data: Random(1).randbytes(8192),
    "cut off": lambda data: data[:5000],
    "pages wiped": lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
    "table gone": lambda data: data.replace(b"profile", b"rubbish"),
}


@pytest.mark.parametrize("damage", DAMAGES)
def test_each_damaged_file_is_kept_and_a_new_one_begun(tmp_path, store, damage):
    for number in 1, 2:
        (tmp_path / NAME).write_bytes(damaged := DAMAGES[damage]((tmp_path / NAME).read_bytes()))
        store = Store(tmp_path)
        assert store.load() == (MEMORY if damage == "table gone" else TAUGHT)
        assert store.save(MEMORY)
        assert (tmp_path / f"{NAME}.damaged-{number}").read_bytes() == damaged
        assert holdings(Store(tmp_path).load()) == holdings(MEMORY)


@pytest.mark.parametrize("mishap", [lambda file: file.write_bytes(b"rubbish" * 999), lambda file: file.unlink()])
def test_a_file_that_is_lost_in_play_is_written_anew_from_memory(tmp_path, store, mishap):
    mishap(tmp_path / NAME)
    assert store.save(memory := moved(MEMORY))
    assert holdings(Store(tmp_path).load()) == holdings(memory)


@pytest.mark.parametrize(
    ("old", "new"),
    [("apple play apple", "pear play pear"), ('"seed":7', '"seed":1e999'), ("null,null", "[],[]"), ("true", "[]")],
)
def test_a_game_that_does_not_replay_is_left_for_a_later_release(tmp_path, store, old, new):
    (record,) = (each for each in records_in(tmp_path).values() if each.number)
    write_records(tmp_path, later := record.changed(record.value.replace(old, new)))
    store = Store(tmp_path)
    memory = store.load()
    assert (memory.match, memory.stickers) == (None, MEMORY.stickers)
    assert store.save(replace(memory, match=MEMORY.match))
    assert (records_in(tmp_path)[later.key], Store(tmp_path).load().match) == (later, MEMORY.match)


def test_an_unknown_sticker_or_setting_is_left_out_and_kept(tmp_path, store):
    unknown = Record("sticker/04A1B2C4", "banana"), Record("setting/language", "xx"), Record("setting/colour", "red")
    write_records(tmp_path, *unknown)
    store = Store(tmp_path)
    assert holdings(memory := store.load()) == holdings(MEMORY)
    assert store.save(moved(memory))
    assert set(unknown) <= set(records_in(tmp_path).values())


def test_a_newer_format_is_left_untouched(tmp_path, store):
    sql(tmp_path, "PRAGMA user_version = 7")
    before = (tmp_path / NAME).read_bytes()
    with pytest.raises(StoreError, match=r"version 7, .* version 2"):
        Store(tmp_path).load()
    assert not store.save(moved(MEMORY))
    assert ((tmp_path / NAME).read_bytes(), names_in(tmp_path)) == (before, {NAME, SPARE})


def test_a_directory_has_one_owner_at_a_time(tmp_path):
    with lock(tmp_path), pytest.raises(Locked), lock(tmp_path):
        pass
    with lock(tmp_path):
        assert archive.read_stickers(tmp_path) == {}


MOVER = """
import sys, pathlib
from tests.store.test_store import Store, moved
store = Store(pathlib.Path(sys.argv[1]))
memory = store.load()
while store.save(memory := moved(memory)):
    print(len(memory.match.entries), flush=True)
"""


def test_kill_9_at_any_instant_loses_no_move_that_was_told(tmp_path, store, pytestconfig):
    random = Random(9)
    for _ in range(sample_size(8)):
        command = [sys.executable, "-c", MOVER, tmp_path]
        with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=pytestconfig.rootpath) as mover:
            first = mover.stdout.readline()
            time.sleep(random.uniform(0, 0.03))
            mover.kill()
            told = int([first, *mover.stdout][-1])
        assert mover.returncode == -signal.SIGKILL
        assert len(Store(tmp_path).load().match.entries) in (told, told + 1)
        assert sql(tmp_path, "PRAGMA integrity_check") == [("ok",)]
