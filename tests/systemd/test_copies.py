"""The copy on the boot drive: whatever happens to it or to the memory card, the family ends with all that it had."""

import errno
import os
import shutil
import sqlite3
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from boot_drive import copies, fat, files, power, restore
from companion.device.config import read_config
from companion.dialogue.state import Memory
from companion.store import archive, contents
from companion.store.page_scanner import PAGE
from companion.store.store import Store
from simulation.names import KNOWN
from tests.sampling import sample
from tests.store.files import FIXTURES, files_with, flip, release, sql, zero_page
from tests.store.test_children import remove_freja
from tests.store.test_games import BEGUN, NEW
from tests.store.test_store import moved
from tests.systemd.family_data import (
    FEW_STICKERS,
    STICKERS,
    change,
    erase_card,
    games_in,
    holdings,
    play,
    put,
)
from tests.systemd.fat_model import read_tree

RELEASED = FIXTURES / "version-1.sqlite3"
GAMES = list(range(20))
ALL = STICKERS, "da", GAMES
GAIN = "[reader]\ngain = 43\n"
A_STICKER = next(iter(FEW_STICKERS))


pytestmark = pytest.mark.usefixtures("no_syncs")


@pytest.fixture
def stored(places):
    return places.data / "donkey.sqlite3"


@pytest.fixture
def copy(places):
    return places.drive / "donkey-copy/donkey.sqlite3"


@pytest.fixture
def family(places):
    """A memory card in use, with its copy on the drive."""
    play(places.data, GAMES, STICKERS, language="da")
    power.off(places)


def rows(path):
    return contents.read(path).records


def forget_a_sticker(memory):
    return replace(memory, stickers={uid: kind for uid, kind in memory.stickers.items() if uid != A_STICKER})


def test_a_power_off_leaves_the_data_and_the_log(places, stored, copy, commands):
    put(RELEASED, stored)
    commands.set("journalctl", "echo The reader does not answer")
    power.off(places)
    assert rows(copy) == rows(RELEASED)
    assert sql(copy.parent, "PRAGMA integrity_check") == [("ok",)]
    assert copy.with_name("log.txt").read_text() == "The reader does not answer\n"
    assert {path.name for path in copy.parent.iterdir()} == {"donkey.sqlite3", "spare.json", "log.txt"}


def test_a_start_makes_a_copy_only_when_there_is_something_new(places, copy, report, monkeypatch):
    power.on(places)
    assert not copy.parent.exists()
    for number in range(2):
        play(places.data, [number], STICKERS)
        power.on(places)
        assert games_in(copy) == GAMES[: number + 1]
    play(places.data)  # the service writes at each start, even if nobody plays
    written = []
    monkeypatch.setattr(os, "fsync", written.append)
    power.on(places)
    assert (written, report()) == ([], "")


@pytest.mark.parametrize(
    "name",
    ["donkey-copy/donkey.sqlite3", "a/donkey-copy 2/donkey.sqlite3", "donkey (1).sqlite3", "Kopi af DONKEY.sqlite3"],
)
def test_a_new_memory_card_starts_with_a_released_copy(places, stored, report, name):
    put(RELEASED, places.drive / name)
    put(RELEASED, places.drive / ".Trashes/donkey.sqlite3")
    power.on(places)
    assert rows(stored) == rows(RELEASED)
    assert f'"{name}" is added to what this memory card had. Stickers: 12. Finished games: 1.' in report()
    assert "Trashes" not in report()


def test_the_copy_does_not_undo_what_was_done_before_a_pulled_plug(places, copy, family, report):
    play(places.data, [20], match=BEGUN)
    power.on(places)
    change(places.data, lambda memory: replace(forget_a_sticker(memory), match=memory.match.undo()).put_away())
    play(places.data, language="de")
    later = holdings(places.data)
    power.on(places)
    assert holdings(places.data) == holdings(copy.parent) == later
    assert (A_STICKER in later[0], later[2], report()) == (False, GAMES, "")


LOSSES = {
    "all files": lambda data: [path.unlink() for path in data.iterdir()],
    "the database": lambda data: (data / "donkey.sqlite3").write_bytes(b""),
    "all games": lambda data: sql(data, "DELETE FROM games"),
    "some games": lambda data: sql(data, "DELETE FROM games WHERE number IN (1, 7, 8, 20)"),
    "a move": lambda data: sql(
        data, "UPDATE games SET value = replace(value, 'apple play', 'apple plax') WHERE number = 3"
    ),
    "the stickers": lambda data: (sql(data, "DELETE FROM profile"), (data / "spare.json").unlink()),
    "a page": lambda data: zero_page(data / "donkey.sqlite3", 10),
}


@pytest.mark.parametrize("noticed_at", [power.on, power.off])
@pytest.mark.parametrize("loss", LOSSES)
def test_a_memory_card_gets_back_what_it_has_lost(places, stored, copy, family, report, loss, noticed_at):
    before = rows(stored)
    LOSSES[loss](places.data)
    noticed_at(places)
    power.on(places)
    assert holdings(places.data) == holdings(copy.parent) == ALL
    assert rows(stored) == before
    assert "is added to" in report()
    settled = read_tree(places.drive)
    power.on(places)
    assert read_tree(places.drive) == settled


@pytest.mark.parametrize(
    "name", ["donkey-copy 2/donkey.sqlite3", "donkey-copy/donkey-kept-1.sqlite3", "spare (1).json"]
)
def test_an_old_copy_that_is_dragged_back_changes_nothing_and_is_deleted(places, copy, family, report, tmp_path, name):
    backup = put(copy.with_name("spare.json") if "spare" in name else copy, tmp_path / "backup")
    play(places.data, [20], language="de")
    change(places.data, forget_a_sticker)
    power.off(places)
    later, tidy = holdings(places.data), read_tree(copy.parent)
    put(backup, places.drive / name)
    power.on(places)
    assert holdings(places.data) == holdings(copy.parent) == later
    assert (read_tree(copy.parent), (places.drive / name).exists()) == (tidy, False)
    assert (f'"{name}" is no longer needed' in report(), "is added" in report()) == (True, False)


def test_a_copy_that_is_deleted_is_overwritten_first(places, copy, family):
    shutil.copytree(copy.parent, dragged := places.drive / "donkey-copy 2")
    play(places.data, [20], language="de")
    with ExitStack() as stack:
        opened = [stack.enter_context(path.open("rb")) for path in places.drive.glob("donkey-copy*/[ds]*")]
        power.on(places)
        assert [file.read().strip(b"\0") for file in opened] == [fat.BEING_ERASED] * 4
    assert [path.name for path in dragged.iterdir()] == ["log.txt"]


def test_a_copy_is_not_deleted_while_the_memory_card_cannot_take_it(places, stored, family, tmp_path, monkeypatch):
    def full(*arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    dragged = put(play(tmp_path / "other", [30]), places.drive / "donkey.sqlite3")
    with monkeypatch.context() as patch:
        patch.setattr(contents, "replace", full)
        power.on(places)
    assert (games_in(dragged), games_in(stored)) == ([30], GAMES)
    power.on(places)
    assert (dragged.exists(), sorted(games_in(stored))) == (False, [*GAMES, 30])


@pytest.mark.parametrize("version", ["0.1.0", "0.2.0"])
def test_an_upgrade_changes_no_data_until_it_is_proven(places, stored, copy, report, tmp_path, version):
    for folder in places.data, copy.parent:
        release(version, folder)
    memory, before = Store(places.data).load(), (read_tree(places.data), read_tree(copy.parent))
    for name in "old", "new":
        (tmp_path / name).mkdir()
    places.program.symlink_to(tmp_path / "new")
    places.proven.symlink_to(tmp_path / "old")
    power.on(places)
    assert (read_tree(places.data), read_tree(copy.parent)) == before
    places.proven.unlink()
    places.proven.symlink_to(tmp_path / "new")
    power.on(places)
    assert [contents.read(path).format for path in (stored, copy)] == [2, 2]
    assert (Store(places.data).load(), Store(copy.parent).load(), report()) == (memory, memory, "")


@pytest.mark.parametrize(("newer_name", "older_name"), [("a", "b"), ("b", "a")])
@pytest.mark.parametrize("more_games", [[], [20]])
def test_of_two_copies_the_later_one_decides(places, copy, family, newer_name, older_name, more_games):
    copy.parent.rename(places.drive / older_name)
    play(places.data, more_games, language="de")
    power.off(places)
    copy.parent.rename(places.drive / newer_name)
    erase_card(places)
    power.on(places)
    assert holdings(places.data) == (STICKERS, "de", GAMES + more_games)


@pytest.mark.parametrize("more_games", [[], [21]])
def test_an_old_memory_card_catches_up_with_the_one_that_followed_it(places, copy, family, tmp_path, more_games):
    play(places.data, [20], match=BEGUN)
    power.off(places)
    other = replace(places, data=tmp_path / "other", own=tmp_path / "its own")
    power.on(other)
    change(other.data, moved)
    play(other.data, more_games, language="de")
    power.off(other)
    power.on(places)
    assert sorted(games_in(places.data / "donkey.sqlite3")) == [*GAMES, 20, *more_games]
    memory = Store(places.data).load()
    assert (memory.match.entries, memory.settings.language) == (moved(Memory(match=BEGUN)).match.entries, "de")


def test_a_copy_that_comes_after_the_first_games_leaves_the_running_one_last(places, stored, copy, family, tmp_path):
    backup = put(copy, tmp_path / "backup")
    shutil.rmtree(copy.parent)
    erase_card(places)
    play(places.data, [30], {"04A1B2C3": "plum"}, language="de")
    play(places.data, [31], match=BEGUN)
    put(backup, copy)
    power.on(places)
    stickers, language, games = holdings(places.data)
    assert (stickers, language, sorted(games)) == ({**STICKERS, "04A1B2C3": "plum"}, "de", [*GAMES, 30, 31])
    memory = Store(places.data).load()
    assert (memory.match.game, len(memory.results)) == (BEGUN.game, 21)
    change(places.data, lambda memory: moved(memory).put_away())
    assert (games_in(stored)[-1], Store(places.data).load().previous) == (31, moved(memory).match)
    assert list(archive.read_history(places.data)) == list(range(1, 23))


@pytest.mark.parametrize(("step", "language"), [("language", "da"), ("box", "de")])
def test_a_copy_ends_a_first_start_and_overrules_only_a_guessed_language(places, copy, tmp_path, step, language):
    put(play(tmp_path / "old", GAMES, STICKERS, language="da", first_start="done"), copy)
    play(places.data, language="de", first_start=step)
    power.on(places)
    settings = Store(places.data).load().settings.named()
    assert (settings["language"], settings["first-start"]) == (language, "done")


def test_a_ruined_page_in_the_copy_costs_a_new_memory_card_only_its_games(places, copy, family, report):
    plays = [value.encode() for (value,) in sql(places.data, "SELECT value FROM games WHERE number ORDER BY number")]
    folder = read_tree(copy.parent)
    for page in range(copy.stat().st_size // PAGE):
        shutil.rmtree(copy.parent)
        copy.parent.mkdir()
        for name, data in folder.items():
            (copy.parent / name).write_bytes(data)
        zero_page(copy, page)
        damaged = copy.read_bytes()
        erase_card(places)
        power.on(places)
        readable = [number for number in GAMES if plays[number] in damaged]
        assert len(readable) > 10
        assert holdings(places.data) == holdings(copy.parent) == (STICKERS, "da", readable)
        assert copy.with_name("donkey-kept-1.sqlite3").read_bytes() == damaged
    assert "is damaged, so only what can be read of it is used" in report()


def test_a_damaged_memory_card_is_not_replaced_by_a_smaller_copy(places, stored, report, tmp_path):
    play(places.data, GAMES, STICKERS, language="da")
    zero_page(stored, 1)
    damaged = stored.read_bytes()
    put(play(tmp_path / "friends", [-1], FEW_STICKERS, language="de"), places.drive / "donkey.sqlite3")
    power.on(places)
    stickers, language, games = holdings(places.data)
    assert (stickers, language, sorted(games)) == (STICKERS, "da", [-1, *GAMES])
    assert (places.data / "donkey.sqlite3.damaged-1").read_bytes() == damaged
    assert "memory card was damaged" in report()


def test_a_damaged_memory_card_is_still_copied(places, stored, copy, report):
    play(places.data, GAMES, STICKERS, language="da")
    zero_page(stored, 0)
    power.off(places)
    assert holdings(copy.parent) == ALL
    assert "memory card is damaged" in report()


def test_no_flipped_bit_in_the_copy_doubles_a_game_or_ends_copies_and_configs(places, stored, copy, family):
    random, whole, card = Random(1), copy.read_bytes(), stored.read_bytes()
    schema, seed = whole.index(b"CREATE INDEX"), whole.index(b'"seed"')
    offsets = [*random.sample(range(schema, PAGE), 25), *random.sample(range(len(whole)), 25), *range(seed, seed + 22)]
    for offset in [*sample(offsets, one_in=4), 18, 19, 63]:
        shutil.rmtree(copy.parent)
        put(RELEASED, copy).write_bytes(whole)
        flip(copy, offset, 1 << random.randrange(8))
        stored.write_bytes(card)
        (places.drive / "config.toml").write_text(text := f"# {offset}\n{GAIN}")
        power.on(places)
        assert places.config.read_text() == text
        for stickers, language, games in holdings(places.data), holdings(copy.parent):
            assert (stickers, language, games) == (STICKERS, "da", GAMES), offset


@pytest.mark.parametrize("data", [b"", b"not a database" * 99, RELEASED.read_bytes()[:100]], ids=len)
def test_a_ruined_copy_is_reported_once(places, stored, report, data):
    put(RELEASED, stored)
    (places.drive / "donkey.sqlite3").write_bytes(data)
    power.on(places)
    (places.drive / "config.toml").write_text(GAIN)
    power.on(places)
    assert rows(stored) == rows(RELEASED)
    assert report().count("is damaged, and nothing can be read") == 1


def test_a_copy_of_a_newer_format_is_named_and_kept_with_its_config(places, stored, copy, report):
    sql(put(RELEASED, copy).parent, "PRAGMA user_version = 99")
    copy.with_name("config.toml").write_text("[later]")
    theirs = copy.read_bytes()
    power.on(places)
    assert not stored.exists()
    assert "newer version" in report()
    put(RELEASED, stored)
    power.off(places)
    assert copy.with_name("donkey-kept-1.sqlite3").read_bytes() == theirs
    assert copy.with_name("config-kept-1.toml").read_text() == "[later]"


def test_a_memory_card_that_cannot_be_read_changes_nothing_and_is_merged_later(places, stored, copy, report, tmp_path):
    play(places.data, [30])
    theirs = put(play(tmp_path / "old", GAMES), copy).read_bytes()
    with closing(sqlite3.connect(stored)) as other:
        other.execute("BEGIN EXCLUSIVE")
        power.on(places)
    assert (copy.read_bytes(), "could not be taken over" in report()) == (theirs, True)
    power.on(places)
    assert sorted(games_in(stored)) == [*GAMES, 30]


def test_a_copy_with_a_bad_sector_is_left_alone_and_copies_go_on(places, copy, family, report, monkeypatch):
    old, read_bytes = copy.read_bytes(), Path.read_bytes
    (config := copy.with_name("config.toml")).write_text("[old]")
    places.config.write_text(GAIN)

    def worn(path):
        if path in (copy, config):
            raise OSError(errno.EIO, "Input/output error")
        return read_bytes(path)

    monkeypatch.setattr(Path, "read_bytes", worn)
    for number in 20, 21:
        play(places.data, [number])
        power.on(places)
    assert (read_bytes(copy), games_in(copy.with_name("donkey-2.sqlite3"))) == (old, [*GAMES, 20, 21])
    assert (config.read_text(), copy.with_name("config-2.toml").read_text()) == ("[old]", GAIN)
    assert 'The new copy is "donkey-copy/donkey-2.sqlite3"' in report()


def test_a_full_drive_keeps_the_old_copy(places, copy, family, monkeypatch, capsys):
    def full(descriptor):
        if Path(f"/proc/self/fd/{descriptor}").readlink().is_relative_to(places.drive):
            raise OSError(errno.ENOSPC, "No space left on device")

    before = read_tree(copy.parent)
    play(places.data, [20])
    monkeypatch.setattr(os, "fsync", full)
    power.off(places)
    assert read_tree(copy.parent) == before
    assert "could not be copied to this drive: No space left on device." in capsys.readouterr().err


def test_a_full_memory_card_is_still_copied(places, copy, monkeypatch):
    def full(path, data):
        raise OSError(errno.ENOSPC, "No space left on device")

    play(places.data, GAMES, STICKERS, language="da")
    monkeypatch.setattr(files, "write", full)
    power.off(places)
    assert holdings(copy.parent) == ALL


def test_a_bug_in_one_job_is_reported_and_stops_no_other(places, copy, report, monkeypatch):
    monkeypatch.setattr(copies, "save", lambda places: {}["bug"])
    (places.drive / "config.toml").write_text(GAIN)
    power.on(places)
    assert copy.with_name("config.toml").read_text() == GAIN
    assert "could not be copied to this drive: 'bug'." in report()


def test_the_config_travels_with_the_copy_and_a_deleted_one_stays_deleted(places, copy):
    play(places.data, [0], match=NEW)
    places.config.write_text(GAIN)
    power.off(places)
    erase_card(places)
    power.on(places)
    assert read_config(places.config).reader.gain == 43
    fat.delete(places.drive / "config.toml")
    for _ in range(2):
        power.on(places)
    assert (read_config(places.config).reader.gain, list(copy.parent.glob("*.toml"))) == (33, [])


def test_the_names_reach_a_new_memory_card(places, family):
    change(places.data, lambda memory: replace(memory, children=KNOWN))
    power.off(places)
    erase_card(places)
    restore.merge_copies(places)
    assert Store(places.data).load().children == KNOWN


def test_a_removed_name_leaves_the_copies_that_stay_and_the_report_names_the_rest(places, family, copy, report):
    change(places.data, lambda memory: replace(memory, children=KNOWN))
    power.off(places)
    for folder in "damaged", ".Trashes/501/donkey-copy", "newer":
        shutil.copytree(copy.parent, places.drive / folder)
    zero_page(places.drive / "damaged/donkey.sqlite3", 0)
    sql(places.drive / "newer", "PRAGMA user_version = 99")
    change(places.data, remove_freja)
    power.off(places)
    assert {path.parent.name for path in files_with(b"Freja", places.data, places.drive)} == {"newer"}
    assert len(files_with(b"Anne-Sophie", places.drive)) == 8
    assert '"newer/donkey.sqlite3" may still hold the name' in report()
    assert 'is erased from "damaged/donkey.sqlite3"' in report()
    assert sorted(games_in(places.drive / "damaged/donkey.sqlite3")) == GAMES


def test_a_name_is_erased_from_a_damaged_copy_of_the_old_format(places, copy):
    zero_page(release("0.2.0", places.drive / "old") / "donkey.sqlite3", 0)
    power.on(places)
    change(places.data, lambda memory: replace(memory, children=memory.children.without(memory.children.listed[0])))
    power.off(places)
    assert (files_with(b"Freja", places.data, places.drive), len(files_with(b"u00f8ren", places.drive))) == ([], 4)
