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
from companion.store.profile import SPARE
from companion.store.store import Store
from tests.games import APPLE_WINS, game_of, wins
from tests.sampling import sample_size

resource = pytest.importorskip("resource")


def match_of(moves):
    game = game_of(moves)
    return Match(game, 7, entries=tuple(Entry(after.last_move) for after in game.history))


def moved(memory):
    return replace(memory, match=memory.match.play(Entry(SwapHand(memory.match.game.turn), "04A1B2C3")))


def sql(directory, statement):
    with closing(sqlite3.connect(directory / NAME)) as database, database:
        return database.execute(statement).fetchall()


def names_in(directory):
    return {file.name for file in directory.iterdir()}


def contents(memory):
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


def test_a_game_is_one_row_in_a_versioned_file_with_a_rollback_journal(tmp_path, store):
    assert store.save(memory := moved(moved(MEMORY)))
    assert contents(Store(tmp_path).load()) == contents(memory)
    asked = "SELECT count(*) FROM games", "PRAGMA user_version", "PRAGMA journal_mode"
    assert [sql(tmp_path, statement)[0][0] for statement in asked] == [1, 1, "delete"]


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
    assert (kept, contents(readable)) == ([False] * 3, contents(MEMORY))
    assert store.save(later[-1])
    loaded = Store(tmp_path).load()
    assert (contents(loaded), wins(loaded)["apple"]) == (contents(later[-1]), 2)
    assert list(archive.read_results(tmp_path)) == [1, 2, 3]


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
        assert (contents(memory), store.save(memory)) == (contents(MEMORY), False)
        assert "readonly" in store.last_error
    assert store.save(moved(memory))
    assert len(archive.read_results(tmp_path)) == 1


def test_a_write_that_was_cut_off_is_read_past_on_a_read_only_card(tmp_path, store, monkeypatch):
    (card := tmp_path / "card").mkdir()
    with closing(sqlite3.connect(tmp_path / NAME)) as writer:
        writer.execute("PRAGMA cache_size = 1")
        writer.execute("UPDATE games SET play = zeroblob(200000)")
        for name in NAME, f"{NAME}-journal":
            shutil.copy(tmp_path / name, card)
    with read_only(card, monkeypatch):
        assert contents(Store(card).load()) == contents(MEMORY)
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
    assert contents(memory) == (MEMORY.stickers, MEMORY.settings, match_of(APPLE_WINS))
    assert (late.save(memory), late.merge_late_read(memory), wins(memory)["apple"]) == (True, None, 1)


def test_a_file_that_is_read_late_is_joined_with_a_game_begun_since(tmp_path, late):
    since = Memory({"04A1B2C3": "bridge", "04A1B2C4": "pear"}, Settings(sound=False, surprise=True), MEMORY.match)
    assert late.save(memory := late.merge_late_read(since))
    joined = {"04A1B2C3": "plum", "04A1B2C4": "pear"}, Settings(sound=False, surprise=True), MEMORY.match
    assert contents(Store(tmp_path).load()) == contents(memory) == joined
    assert (wins(memory)["apple"], [game["winners"] for game in archive.read_results(tmp_path).values()]) == (
        1,
        [["apple"], []],
    )


DAMAGES = {
    "rubbish": lambda data: Random(1).randbytes(8192),
    "cut off": lambda data: data[:5000],
    "pages wiped": lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
    "table gone": lambda data: data.replace(b"settings", b"nonsense"),
}


@pytest.mark.parametrize("damage", DAMAGES)
def test_each_damaged_file_is_kept_and_a_new_one_begun(tmp_path, store, damage):
    for number in 1, 2:
        (tmp_path / NAME).write_bytes(damaged := DAMAGES[damage]((tmp_path / NAME).read_bytes()))
        store = Store(tmp_path)
        assert store.load() == (MEMORY if damage == "table gone" else TAUGHT)
        assert store.save(MEMORY)
        assert (tmp_path / f"{NAME}.damaged-{number}").read_bytes() == damaged
        assert contents(Store(tmp_path).load()) == contents(MEMORY)


@pytest.mark.parametrize("mishap", [lambda file: file.write_bytes(b"rubbish" * 999), lambda file: file.unlink()])
def test_a_file_that_is_lost_in_play_is_written_anew_from_memory(tmp_path, store, mishap):
    mishap(tmp_path / NAME)
    assert store.save(memory := moved(MEMORY))
    assert contents(Store(tmp_path).load()) == contents(memory)


@pytest.mark.parametrize(
    "play",
    [
        "replace(play, 'apple play apple', 'pear play pear')",
        "'[]'",
        "'{'",
        "x'ff'",
        """replace(play, '"seed":7', '"seed":1e999')""",
        "replace(play, 'null', '[]')",
    ],
)
def test_a_game_that_does_not_replay_is_set_aside(tmp_path, store, play):
    sql(tmp_path, f"UPDATE games SET play = {play}")
    store = Store(tmp_path)
    memory = store.load()
    assert (memory.match, memory.stickers) == (None, MEMORY.stickers)
    assert store.save(memory)
    assert store.save(replace(memory, match=MEMORY.match))
    assert sql(tmp_path, "SELECT status FROM games") == [("set-aside",), ("running",)]


def test_a_damaged_sticker_or_setting_costs_only_itself(tmp_path, store):
    sql(tmp_path, "INSERT INTO stickers VALUES ('04A1B2C4', 'banana'), ('zz', 'plum')")
    sql(tmp_path, "INSERT INTO settings VALUES ('language', 'xx'), ('colour', 'red')")
    assert contents(Store(tmp_path).load()) == contents(MEMORY)


def test_a_newer_format_is_left_untouched(tmp_path, store):
    sql(tmp_path, "PRAGMA user_version = 7")
    before = (tmp_path / NAME).read_bytes()
    with pytest.raises(StoreError, match=r"version 7, .* version 1"):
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
