"""The children are kept as the stickers are, and a removed one leaves no name behind."""

import os
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from companion.store.database import NAME
from companion.store.page_scanner import PAGE
from companion.store.spare import NAME as SPARE
from companion.store.store import Store
from simulation.names import FREJA, KNOWN
from tests.store.files import files_with, flip, release, zero_page
from tests.systemd.family_data import change


def remove_freja(memory):
    return replace(memory, children=memory.children.without(FREJA))


@pytest.fixture
def state(tmp_path):
    (state := tmp_path / "state").mkdir()
    change(state, lambda memory: replace(memory, children=KNOWN))
    return state


@pytest.mark.parametrize("lost", [NAME, SPARE])
def test_either_file_has_the_children(state, lost):
    (state / lost).unlink()
    assert Store(state).load().children == KNOWN


def test_they_are_salvaged_with_no_spare(state):
    (state / SPARE).unlink()
    zero_page(state / NAME, 0)
    assert Store(state).load().children == KNOWN


def test_no_flipped_bit_changes_a_child_or_brings_a_name_into_the_log(state, caplog):
    start = (state / NAME).read_bytes().index(f'child/{FREJA.id}{{"name'.encode())
    for offset in range(start, start + 70):
        flip(state / NAME, offset)
        assert Store(state).load().children == KNOWN
        flip(state / NAME, offset)
    assert "Freja" not in caplog.text


def test_a_removed_child_does_not_come_back_from_an_old_spare(state, tmp_path):
    old = shutil.copytree(state, tmp_path / "old")
    change(state, remove_freja)
    shutil.copy(old / SPARE, state)
    assert Store(state).load().children == KNOWN.without(FREJA)
    flip(state / NAME, 0)
    assert Store(state).load().children == KNOWN.without(FREJA)


def test_a_removed_name_is_in_no_file_not_even_a_damaged_one_that_was_kept(state):
    flip(state / NAME, (state / NAME).read_bytes().index(f'{FREJA.id}{{"name'.encode()))
    change(state, lambda memory: memory)
    assert len(files_with(b"Freja", state)) == 3
    change(state, remove_freja)
    assert files_with(b"Freja", state) == []
    assert len(files_with(b"Anne-Sophie", state)) == 3


def test_no_name_stays_in_the_unused_part_of_a_page(state):
    """Even with `secure_delete`, SQLite can leave old bytes behind when it moves rows to another page."""
    with (state / NAME).open("r+b") as file:
        file.seek(PAGE + PAGE // 2)
        file.write(b"Freja")
    change(state, remove_freja)
    assert (files_with(b"Freja", state), {path.name for path in state.iterdir()}) == ([], {NAME, SPARE})


@pytest.fixture
def freed(monkeypatch):
    """A function that returns the bytes of every file that was written or replaced, and is now deleted."""
    opened, path_open = [], Path.open

    def open_and_hold(path, *more, **named):
        file = path_open(path, *more, **named)
        opened.extend(os.open(each, os.O_RDONLY) for each in path.parent.iterdir() if each.is_file())
        return file

    monkeypatch.setattr(Path, "open", open_and_hold)
    yield lambda: [os.pread(each, 2**20, 0) for each in opened if not os.fstat(each).st_nlink]
    for each in opened:
        os.close(each)


def test_the_old_spare_and_the_journal_are_overwritten_before_their_space_is_freed(state, freed):
    change(state, lambda memory: replace(memory, stickers={"04A1B2C3": "plum"}))
    assert len({len(data) for data in freed()}) == 2
    assert not any(data.strip(b"\0") for data in freed())


def test_a_file_of_the_old_format_is_overwritten_before_its_space_is_freed(tmp_path, freed):
    size = (release("0.2.0", tmp_path) / NAME).stat().st_size
    change(tmp_path, lambda memory: memory)
    assert bytes(size) in freed()
    assert not any(b"Freja" in data for data in freed())
