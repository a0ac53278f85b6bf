"""Merges that go wrong unless a record has an identity, a checksum and an age."""

import shutil
from dataclasses import replace

import pytest

from boot_drive import power, restore
from companion.dialogue.state import Memory
from companion.dialogue.state.children import Child, Children
from companion.store import archive
from companion.store.database import NAME
from companion.store.store import Store
from companion.words.names import Name
from simulation.journeys import Travellers
from simulation.names import FREJA, KNOWN
from tests.sampling import sample
from tests.store.files import SECTOR, files_with, release, write_version_1, zero
from tests.store.test_children import remove_freja
from tests.store.test_games import BEGUN, WON, after
from tests.store.test_store import moved
from tests.systemd.family_data import FEW_STICKERS, change, erase_card, play

pytestmark = pytest.mark.usefixtures("no_syncs")
A_STICKER = next(uid for uid, kind in FEW_STICKERS.items() if kind == "apple")


@pytest.fixture
def other(places, tmp_path):
    """The state directory of another memory card."""
    (other := tmp_path / "other").mkdir()
    return other


def back_up(places, target):
    power.off(places)
    return shutil.copytree(places.drive / "donkey-copy", target)


def drag_in(places, folder):
    """Put a copy on the drive, start the Pi, and return the memory that it then has."""
    shutil.copytree(folder, places.drive / "donkey-copy 2", dirs_exist_ok=True)
    power.on(places)
    return Store(places.data).load()


def set_child(directory, child):
    change(directory, lambda memory: replace(memory, children=memory.children.with_child(child)))


def win_markets(directory, count, seed):
    family, store = Travellers(seed=seed), Store(directory)
    family.sets_out("apple", "pear")
    for _ in range(count):
        assert store.save(family.wins().state.memory)
        family.sets_out()


@pytest.mark.parametrize("is_old", [False, True], ids=["version 2", "version 1"])
@pytest.mark.parametrize("damaged", ["data", "drive"])
def test_no_zeroed_sector_counts_a_game_twice(places, tmp_path, damaged, is_old):
    if is_old:
        whole = release("0.2.0", tmp_path / "whole")
    else:
        win_markets(places.data, 3, seed=2**40)
        whole = back_up(places, tmp_path / "whole")
    memory, history = Store(whole).load(), archive.read_history(whole)
    folders = {"data": places.data, "drive": places.drive / "donkey-copy"}
    for at in sample(range(0, (whole / NAME).stat().st_size, SECTOR), one_in=12):
        for folder in folders.values():
            shutil.rmtree(folder, ignore_errors=True)
            shutil.copytree(whole, folder)
        zero(folders[damaged] / NAME, at, SECTOR)
        restore.merge_copies(places)
        assert (Store(places.data).load(), archive.read_history(places.data)) == (memory, history), at


def test_a_newer_backup_counts_after_an_older_one_and_a_game(places, tmp_path):
    play(places.data, range(2), FEW_STICKERS)
    set_child(places.data, FREJA)
    older = back_up(places, tmp_path / "older")
    set_child(places.data, renamed := replace(FREJA, name=Name("Frida"), card="04C41D000000FF"))
    play(places.data, [2], {A_STICKER: "plum"})
    newer = back_up(places, tmp_path / "newer")
    erase_card(places)
    shutil.rmtree(places.drive / "donkey-copy")
    drag_in(places, older)
    set_child(places.data, replace(FREJA, fruit="pear", head_start=1))  # as a game with her does
    play(places.data, [3])
    memory = drag_in(places, newer)
    assert memory.children.listed == [replace(renamed, fruit="pear", head_start=1)]
    assert (memory.stickers[A_STICKER], len(archive.read_history(places.data))) == ("plum", 4)


@pytest.mark.parametrize("her_id", ["z" * 16, "a" * 15], ids=["ours stays", "theirs stays"])
def test_a_child_who_was_added_on_two_memory_cards_is_one_child(places, other, her_id):
    twin = Child(her_id, Name("Freja"), "04C41D000000FF")
    for number, (directory, child) in enumerate([(places.data, FREJA), (other, twin)]):
        set_child(directory, child)
        play(directory, [number], match=replace(WON, children={"apple": child.id}))
    memory = drag_in(places, other)
    (freja,) = memory.children.listed
    assert [memory.children.with_card(child.card) for child in (FREJA, twin)] == [freja, freja]
    assert [past.names for past in archive.read_history(places.data).values()] == [{"apple": "Freja"}] * 2
    assert memory.put_away().child_totals[freja.id].printed_games == 2
    change(places.data, lambda memory: replace(memory, children=memory.children.without(freja)))
    for spelling in "Fraya", "Freya", "Frayah":
        set_child(other, replace(twin, name=Name("Freja", spelling)))
    assert (drag_in(places, other).children.listed, files_with(b"Freja", places.data, places.drive)) == ([], [])


def test_a_twin_that_the_family_has_removed_takes_nobody_along(places, other):
    twin = replace(FREJA, id="z" * 16, card=None)
    both = Memory(children=Children().with_child(FREJA).with_child(twin))
    write_version_1(other / NAME, 5, both)
    write_version_1(places.data / NAME, 6, remove_freja(both))
    assert drag_in(places, other).children.listed == [twin]


def test_wins_at_the_same_markets_on_two_memory_cards_skip_no_market(places, other):
    win_markets(places.data, 2, seed=2**40)
    win_markets(other, 3, seed=2**41)
    progress = drag_in(places, other).progress_with_match
    assert (progress.journeys, progress.next_market.number) == (5, 4)


def test_an_old_copy_does_not_bring_back_an_undone_win(places, tmp_path):
    play(places.data, range(2))
    old = back_up(places, tmp_path / "old")
    change(places.data, lambda memory: replace(memory, match=memory.match.undo()))
    assert not drag_in(places, old).match.game.is_over


def test_an_old_copy_does_not_turn_an_own_card_into_an_apple(places, tmp_path):
    play(places.data, [0], FEW_STICKERS)
    old = back_up(places, tmp_path / "old")
    change(places.data, lambda memory: replace(memory, stickers={}))
    set_child(places.data, freja := replace(FREJA, card=A_STICKER))
    memory = drag_in(places, old)
    assert (memory.stickers, memory.children.with_card(A_STICKER)) == ({}, freja)


def test_the_next_start_does_not_revert_an_undo_in_the_very_first_game(places):
    change(places.data, lambda memory: after(BEGUN, memory=memory))
    power.off(places)
    change(places.data, lambda memory: replace(memory, match=memory.match.undo()).put_away())
    power.on(places)
    assert (Store(places.data).load().match, archive.read_history(places.data)) == (None, {})


def test_a_removed_name_does_not_stay_in_a_second_copy(places, tmp_path):
    change(places.data, lambda memory: replace(memory, children=KNOWN))
    drag_in(places, back_up(places, tmp_path / "old"))
    change(places.data, remove_freja)
    power.off(places)
    assert files_with(b"Freja", places.data, places.drive) == []


def test_no_name_stays_in_the_replaced_files_after_a_fresh_start(places):
    release("0.2.0", places.data / "replaced-1")
    power.on(places)
    assert files_with(b"Freja", places.data) == []


def test_the_memory_cards_game_stays_running_unless_it_has_ended_elsewhere(places, other, tmp_path):
    play(places.data, [0], match=BEGUN)
    followed = back_up(places, tmp_path / "followed")
    for number in range(1, 4):
        play(other, [number], match=BEGUN)
    running = Store(places.data).load().match
    assert drag_in(places, other).match == running
    change(followed, moved)
    assert drag_in(places, followed).match == moved(Memory(match=running)).match
    change(followed, lambda memory: replace(memory, match=replace(WON, seed=running.seed)))
    for number in range(4, 9):
        play(followed, [number], match=BEGUN)
    assert drag_in(places, followed).match == Store(followed).load().match
