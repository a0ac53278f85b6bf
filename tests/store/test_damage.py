"""A failing card: nothing that can still be read is lost."""

import json
import shutil
import sqlite3
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

from companion.dialogue.settings import Settings
from companion.dialogue.state import Memory
from companion.play.dealer import BOX
from companion.play.match import Entry, Match
from companion.store import archive, database, match_json
from companion.store.database import NAME, StoreError
from companion.store.page_scanner import PAGE, PageScanner
from companion.store.profile import SPARE
from companion.store.store import Store
from tests.games import random_game
from tests.sampling import sample
from tests.store.test_games import after
from tests.store.test_store import contents, full_card, match_of, moved, names_in, sql

SETTINGS = Settings(sound=False, language="da", surprise=True)
STICKERS = dict(BOX)
VERSION_BITS = range(60 * 8 + 1, 64 * 8)
CELL_HEADER = 14  # the most bytes that come before a row's columns


@pytest.fixture(autouse=True)
def _no_syncs(monkeypatch):
    """They would take most of the time, and no power is cut here."""

    class Unsynced(sqlite3.Connection):
        def execute(self, statement, *values):
            return super().execute(statement.replace("synchronous = EXTRA", "synchronous = OFF"), *values)

    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda *more, **named: connect(*more, **named, factory=Unsynced))
    monkeypatch.setattr("os.fsync", lambda descriptor: None)


class Card:
    """Twelve games, of which one is too long for a page, and a running one."""

    def __init__(self, directory):
        random, store = Random(11), Store(directory)
        self.directory, self.memory = directory, Memory(STICKERS, SETTINGS)
        played = [random_game(random) for _ in range(11)]
        matches = [Match(game, entries=tuple(Entry(each.last_move) for each in game.history)) for game in played]
        matches.insert(5, match_of("apple swap-hand; pear swap-hand;" * 150))
        for seed, match in enumerate([*matches, match_of("apple play apple; pear play bridge plum")]):
            self.memory = after(replace(match, seed=seed), memory=self.memory)
            assert store.save(self.memory)
        self.rows = sql(directory, "SELECT status, winners, result, play FROM games ORDER BY id")
        self.data, self.spare = ((directory / name).read_bytes() for name in (NAME, SPARE))

    def damage(self, data, with_spare=True):
        shutil.rmtree(self.directory)
        self.directory.mkdir()
        (self.directory / NAME).write_bytes(data)
        if with_spare:
            (self.directory / SPARE).write_bytes(self.spare)

    def flipped(self, bit):
        data = bytearray(self.data)
        data[bit // 8] ^= 0x80 >> bit % 8
        return bytes(data)

    def restarts(self):
        """The memory at the start, after which a sticker and a move must be stored as ever."""
        store = Store(self.directory)
        memory = store.load()
        assert store.save(memory), store.last_error
        later = moved(memory if memory.match else replace(memory, match=match_of("")))
        later = replace(later, stickers={**memory.stickers, "04A1B2C3": "plum"})
        assert store.save(later), store.last_error
        assert contents(Store(self.directory).load()) == contents(later)
        return memory

    def lost(self, memory):
        """The places of the games that are no longer there, whole."""
        found = {play for (play,) in sql(self.directory, "SELECT CAST(play AS BLOB) FROM games")}
        found.add(memory.match and match_json.dump(memory.match).encode())
        return {place for place, row in enumerate(self.rows) if row[3].encode() not in found}

    def games_in(self, start, end):
        """The places of the games that have a byte in this part of the file, found by their text alone."""
        places = set()
        for place, row in enumerate(self.rows):
            text = "".join(row).encode()
            if (at := self.data.find(text)) >= 0:
                spans = [(at - CELL_HEADER, at + len(text))]
            else:  # it goes on in pages of its own
                at = self.data.index(text[:400])
                own_pages = [page for page in range(0, len(self.data), PAGE) if self.data[page + 4 : page + 44] in text]
                spans = [(at - CELL_HEADER, at + PAGE - at % PAGE), *((page, page + PAGE) for page in own_pages)]
            places |= {place for first, last in spans if first < end and start < last}
        return places


@pytest.fixture
def card(tmp_path):
    return Card(tmp_path)


@pytest.mark.parametrize("filling", [bytes(PAGE), b"\xff" * PAGE, Random(2).randbytes(PAGE)], ids=["0", "ff", "any"])
@pytest.mark.parametrize("with_spare", [True, False])
def test_a_ruined_page_costs_only_what_was_on_it(card, filling, with_spare):
    assert len(card.data) // PAGE > 10
    for at in range(0, len(card.data), PAGE):
        card.damage(data := card.data[:at] + filling + card.data[at + PAGE :], with_spare)
        memory = card.restarts()
        assert card.lost(memory) <= card.games_in(at, at + PAGE), at
        assert memory.stickers == STICKERS or (at == PAGE and not with_spare)
        assert memory.settings == SETTINGS or (at == 2 * PAGE and not with_spare)
        if card.data[at]:  # zeros at the end of a long row leave the file in order, and so in its place
            assert (card.directory / f"{NAME}.damaged-1").read_bytes() == data


def test_a_flipped_bit_costs_at_most_the_game_that_it_hit(card):
    random, pages = Random(3), range(0, len(card.data) * 8, PAGE * 8)
    schema = card.data.index(b"CREATE INDEX") * 8
    bits = [
        *random.sample(range(len(card.data) * 8), 200),
        *random.sample(range(schema, PAGE * 8), 60),
        *random.sample([bit for bit in range(112 * 8) if bit not in VERSION_BITS], 120),
        *(page + random.randrange(16 * 8) for page in pages[1:] for _ in range(10)),
    ]
    for bit in sample(bits, one_in=4):
        card.damage(card.flipped(bit))
        memory = card.restarts()
        in_a_pointer = 8 <= bit // 8 % PAGE < 16
        lost = card.lost(memory)
        assert lost <= card.games_in(bit // 8, bit // 8 + 1) or (in_a_pointer and len(lost) == 1), bit
        assert (STICKERS.items() <= memory.stickers.items(), memory.settings) == (True, SETTINGS), bit
        assert archive.read_results(card.directory)


@pytest.mark.parametrize("bit", [18 * 8 + 6, 19 * 8 + 6, 60 * 8, 63 * 8 + 7], ids=["write", "read", "minus", "zero"])
def test_a_flipped_version_in_the_header_loses_nothing(card, bit):
    card.damage(card.flipped(bit), with_spare=False)
    memory = card.restarts()
    assert (contents(memory), card.lost(memory)) == (contents(card.memory), set())


def test_a_schema_that_is_no_longer_text_loses_nothing(card):
    card.damage(card.flipped((card.data.index(b"CREATE TABLE stickers") + 8) * 8), with_spare=False)
    assert contents(card.restarts()) == contents(card.memory)


def test_a_uid_that_turns_into_another_changes_no_sticker(card):
    for uid, other in combinations(STICKERS, 2):
        if STICKERS[uid] != STICKERS[other] and sum(a != b for a, b in zip(uid, other, strict=True)) == 1:
            card.damage(card.data.replace(other.encode(), uid.encode()))
            assert card.restarts().stickers == STICKERS
            break
    assert f"{NAME}.damaged-1" in names_in(card.directory)


def test_a_damaged_id_costs_neither_a_game_nor_the_running_one_its_place(card):
    for row in card.rows[2], card.rows[-1]:
        at = card.data.index("".join(row).encode())
        for bit in range((at - CELL_HEADER) * 8, at * 8):
            if card.data[bit // 8] == card.rows.index(row) + 1 and card.data[bit // 8 + 2] == 0 and bit % 8:
                card.damage(card.flipped(bit))
                memory = card.restarts()
                assert (memory.match, card.lost(memory)) == (card.memory.match, set()), bit
    assert f"{NAME}.damaged-1" in names_in(card.directory)


@pytest.mark.parametrize("size", [100, 2 * PAGE])
def test_a_damaged_file_that_claims_a_newer_format_is_left_untouched(card, size):
    card.damage(data := card.flipped(63 * 8 + 6)[:size], with_spare=False)
    with pytest.raises(StoreError, match="version 3"):
        Store(card.directory).load()
    assert (names_in(card.directory), (card.directory / NAME).read_bytes()) == ({NAME}, data)


def test_damage_in_a_file_too_large_to_check_is_mended_when_a_write_meets_it(card, monkeypatch):
    monkeypatch.setattr(database, "FULL_CHECK_LIMIT", 0)
    [(index,)] = sql(card.directory, "SELECT rootpage FROM sqlite_master WHERE name = 'games_by_winners'")
    card.damage(card.data[: (index - 1) * PAGE] + bytes(PAGE) + card.data[index * PAGE :])
    assert card.lost(card.restarts()) == set()
    assert sql(card.directory, "SELECT count(*) FROM games") == [(len(card.rows),)]


def test_a_damaged_file_on_a_full_card_is_read_and_later_replaced(card):
    card.damage(data := bytes(PAGE) + card.data[PAGE:])
    store = Store(card.directory)
    with full_card():
        memory = store.load()
        kept = store.save(memory)
    assert (kept, contents(memory), names_in(card.directory)) == (False, contents(card.memory), {NAME, SPARE})
    assert store.save(memory)
    assert (card.lost(memory), (card.directory / f"{NAME}.damaged-1").read_bytes()) == (set(), data)


def test_a_page_that_the_card_refuses_to_read_is_skipped(card):
    with (card.directory / NAME).open("rb") as file:
        read = file.read

        def worn(size):
            if file.tell() == PAGE:
                raise OSError("Input/output error")
            return read(size)

        file.read = worn
        found = {columns[-1] for _, columns in PageScanner(file).rows() if columns}
    assert found >= {row[3] for row in card.rows}


@pytest.mark.parametrize(
    "mishap", [Path.unlink, lambda file: file.write_bytes(b""), lambda file: file.write_text("?" * 999)]
)
def test_the_spare_stands_in_for_a_file_that_is_gone(card, mishap):
    mishap(card.directory / NAME)
    assert archive.read_stickers(card.directory) == STICKERS
    assert contents(card.restarts()) == (STICKERS, SETTINGS, None)
    (card.directory / SPARE).unlink()
    assert Store(card.directory).load().settings == SETTINGS


@pytest.mark.parametrize("spare", [lambda old: old.replace(b'"04', b'"05'), lambda old: old[:99], lambda _: b"[]"])
def test_a_damaged_spare_is_not_believed_and_is_written_anew(card, spare):
    (card.directory / SPARE).write_bytes(spare(card.spare))
    store = Store(card.directory)
    assert store.save(store.load())
    assert (archive.read_stickers(card.directory), (card.directory / SPARE).read_bytes()) == (STICKERS, card.spare)


def test_the_spare_is_written_when_a_sticker_or_a_setting_changes_and_only_then(card):
    store, spare = Store(card.directory), card.directory / SPARE
    memory, inode = moved(store.load()), spare.stat().st_ino
    assert (store.save(memory), spare.stat().st_ino) == (True, inode)
    assert store.save(replace(memory, stickers={}, settings=SETTINGS.changed("language", "en")))
    assert json.loads(spare.read_text())["settings"]["language"] == "en"
    assert Store(card.directory).load().stickers == {}


def test_a_spare_that_cannot_be_written_stops_no_game(tmp_path, caplog):
    (tmp_path / SPARE).mkdir()
    store, memory = Store(tmp_path), Memory(STICKERS, match=match_of(""))
    assert (store.save(memory), store.save(moved(memory)), caplog.text.count("second copy")) == (True, True, 1)


def test_history_lists_what_it_can_read_and_names_the_rest(card, caplog):
    at = card.data.index("".join(card.rows[0]).encode()) // PAGE * PAGE
    card.damage(data := card.data[:at] + bytes(PAGE) + card.data[at + PAGE :])
    lost = len(card.games_in(at, at + PAGE))
    assert list(archive.read_results(card.directory)) == list(range(lost + 1, len(card.rows) + 1))
    assert f"{'game 1' if lost == 1 else f'games 1 to {lost}'}, any game after 13" in caplog.text
    assert (archive.read_match(card.directory, None), (card.directory / NAME).read_bytes()) == (card.memory.match, data)


def test_a_file_without_a_readable_game_is_not_taken_for_an_empty_history(card):
    card.damage(b"?" * 999)
    with pytest.raises(StoreError, match="no games can be read"):
        archive.read_results(card.directory)


def test_a_damaged_result_is_made_again_from_the_moves(card, caplog):
    before = archive.read_results(card.directory)
    sql(card.directory, "UPDATE games SET result = '{' WHERE id < 3")
    sql(card.directory, "UPDATE games SET play = '{' WHERE id = 1")
    del before[1]
    assert (archive.read_results(card.directory), "game 1 is left out" in caplog.text) == (before, True)
