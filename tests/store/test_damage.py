"""A failing card: nothing that can still be read is lost."""

import shutil
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from companion.dialogue.settings import Settings
from companion.dialogue.state import Memory
from companion.play.dealer import BOX
from companion.play.match import Entry, Match
from companion.store import archive, contents
from companion.store.database import NAME, StoreError
from companion.store.page_scanner import PAGE, PageScanner
from companion.store.spare import NAME as SPARE
from companion.store.store import Store
from tests.games import random_game
from tests.sampling import sample
from tests.store.files import history_of, records_in, sql
from tests.store.test_games import after
from tests.store.test_store import full_card, holdings, match_of, moved, names_in

SETTINGS = Settings(sound=False, language="da", surprise=True)
STICKERS = dict(BOX)
VERSION_BITS = range(60 * 8 + 1, 64 * 8)
CELL_HEADER = 14  # the most bytes that come before a row's key, or after its value


pytestmark = pytest.mark.usefixtures("no_syncs")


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
        self.rows = sql(directory, "SELECT key, value FROM games WHERE number ORDER BY number")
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
        assert holdings(Store(self.directory).load()) == holdings(later)
        return memory

    def lost(self, memory):
        """The places of the games that are no longer there, whole."""
        found = records_in(self.directory)
        is_there = [key in found and found[key].value == value for key, value in self.rows]
        is_there[-1] |= memory.match == self.memory.match  # it has had another move since
        return {place for place in range(len(self.rows)) if not is_there[place]}

    def games_in(self, start, end):
        """The places of the games that have a byte in this part of the file, found by their text alone."""
        places = set()
        for place, row in enumerate(self.rows):
            text = "".join(row).encode()
            if (at := self.data.find(text)) >= 0:
                spans = [(at - CELL_HEADER, at + len(text) + CELL_HEADER)]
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
        if with_spare or b"sticker/" not in card.data[at : at + PAGE]:
            assert (memory.stickers, memory.settings) == (STICKERS, SETTINGS)
        if data != card.data:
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
        assert (memory.stickers, memory.settings) == (STICKERS, SETTINGS), bit
        assert history_of(card.directory)


@pytest.mark.parametrize("bit", [18 * 8 + 6, 19 * 8 + 6, 60 * 8, 63 * 8 + 6], ids=["write", "read", "minus", "zero"])
def test_a_flipped_version_in_the_header_loses_nothing(card, bit):
    card.damage(card.flipped(bit), with_spare=False)
    memory = card.restarts()
    assert (holdings(memory), card.lost(memory)) == (holdings(card.memory), set())


def test_a_schema_that_is_no_longer_text_loses_nothing(card):
    card.damage(card.flipped((card.data.index(b"CREATE TABLE profile") + 8) * 8), with_spare=False)
    assert holdings(card.restarts()) == holdings(card.memory)


def test_no_flipped_bit_in_a_record_goes_unnoticed(card):
    at = card.data.index(b"sticker/")
    for bit in range(at * 8, (at + 40) * 8, 3):
        card.damage(card.flipped(bit), with_spare=False)
        found = contents.read(card.directory / NAME)
        assert found.damage
        assert archive.read_stickers(card.directory).items() <= STICKERS.items()


@pytest.mark.parametrize("size", [100, 2 * PAGE])
def test_a_damaged_file_that_claims_a_newer_format_is_left_untouched(card, size):
    card.damage(data := card.flipped(63 * 8 + 7)[:size], with_spare=False)
    with pytest.raises(StoreError, match="version 3"):
        Store(card.directory).load()
    assert (names_in(card.directory), (card.directory / NAME).read_bytes()) == ({NAME}, data)


def test_damage_in_a_file_too_large_to_check_is_mended_when_a_write_meets_it(card, monkeypatch):
    monkeypatch.setattr(contents, "FULL_CHECK_LIMIT", 0)
    [(index,)] = sql(card.directory, "SELECT rootpage FROM sqlite_master WHERE name = 'sqlite_autoindex_games_1'")
    card.damage(card.data[: (index - 1) * PAGE] + bytes(PAGE) + card.data[index * PAGE :])
    assert card.lost(card.restarts()) == set()
    assert (len(history_of(card.directory)), f"{NAME}.damaged-1" in names_in(card.directory)) == (len(card.rows), True)


def test_a_damaged_file_on_a_full_card_is_read_and_later_replaced(card):
    card.damage(data := bytes(PAGE) + card.data[PAGE:])
    store = Store(card.directory)
    with full_card():
        memory = store.load()
        kept = store.save(memory)
    assert (kept, holdings(memory), names_in(card.directory)) == (False, holdings(card.memory), {NAME, SPARE})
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
        found = {tuple(columns[:2]) for _, columns in PageScanner(file).rows()}
    assert found >= set(card.rows)


@pytest.mark.parametrize(
    "mishap", [Path.unlink, lambda file: file.write_bytes(b""), lambda file: file.write_text("?" * 999)]
)
def test_the_spare_stands_in_for_a_file_that_is_gone(card, mishap):
    mishap(card.directory / NAME)
    assert archive.read_stickers(card.directory) == STICKERS
    assert holdings(card.restarts()) == (STICKERS, SETTINGS, None)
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
    assert archive.read_language(card.directory) == "en"
    assert Store(card.directory).load().stickers == {}


def test_a_spare_that_cannot_be_written_stops_no_game(tmp_path, caplog):
    (tmp_path / SPARE).mkdir()
    store, memory = Store(tmp_path), Memory(STICKERS, match=match_of(""))
    assert (store.save(memory), store.save(moved(memory)), caplog.text.count("second copy")) == (True, True, 1)


def test_history_lists_what_it_can_read_and_names_the_rest(card, caplog):
    at = card.data.index("".join(card.rows[0]).encode()) // PAGE * PAGE
    card.damage(data := card.data[:at] + bytes(PAGE) + card.data[at + PAGE :])
    lost = len(card.games_in(at, at + PAGE))
    assert list(history_of(card.directory)) == list(range(lost + 1, len(card.rows) + 1))
    assert f"{'game 1' if lost == 1 else f'games 1 to {lost}'}, any game after 13" in caplog.text
    assert (archive.read_match(card.directory, None), (card.directory / NAME).read_bytes()) == (card.memory.match, data)


def test_a_file_without_a_readable_game_is_not_taken_for_an_empty_history(card):
    card.damage(b"?" * 999)
    with pytest.raises(StoreError, match="no games can be read"):
        history_of(card.directory)
