"""The children are kept as the stickers are, and a removed one leaves no name behind."""

import json
import shutil
from dataclasses import replace

import pytest

from companion.dialogue.state.children import Children
from companion.store import child_rows, snapshot
from companion.store.database import NAME
from companion.store.profile import SPARE, Profile
from companion.store.store import Store
from simulation.names import FREJA, KNOWN, SOREN
from tests.systemd.family_data import change, flip, zero_page


def remove_freja(memory):
    return replace(memory, children=memory.children.without(FREJA))


def files_with(name, *folders):
    return [path for folder in folders for path in folder.rglob("*") if path.is_file() and name in path.read_bytes()]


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
    start = (state / NAME).read_bytes().index(f"child-{FREJA.id}".encode())
    for offset in range(start, start + len(child_rows.dump(KNOWN)[f"child-{FREJA.id}"]) + 22):
        flip(state / NAME, offset)
        assert Store(state).load().children == KNOWN
        flip(state / NAME, offset)
    assert "Freja" not in caplog.text


def test_a_release_without_children_finds_only_settings_that_it_carries_along(state):
    spare = json.loads((state / SPARE).read_text())
    assert (sorted(spare), spare["stickers"]) == (["crc32", "settings", "stickers"], {})
    for name, value in spare["settings"].items():
        assert name.replace("-", "").isalpha(), "its repair would drop the row"
        assert "name" not in repr(f"{name}={value}")[:60], "its log would show the name"


def test_a_removed_child_comes_back_from_neither_an_old_spare_nor_an_old_copy(state, tmp_path):
    old = shutil.copytree(state, tmp_path / "old")
    change(state, remove_freja)
    left, now, before = KNOWN.without(FREJA), snapshot.read(state / NAME), snapshot.read(old / NAME)
    assert now.merged_with(before).profile.children == before.merged_with(now).profile.children == left
    assert not now.has_lost_part_of(before)
    shutil.copy(old / SPARE, state)
    assert Store(state).load().children == left
    flip(state / NAME, 0)
    assert Store(state).load().children == left


def test_a_removed_name_is_in_no_file_not_even_a_damaged_one_that_was_kept(state):
    flip(state / NAME, 0)
    change(state, lambda memory: memory)
    assert len(files_with(b"Freja", state)) == 3
    change(state, remove_freja)
    assert files_with(b"Freja", state) == []
    assert len(files_with(b"Anne-Sophie", state)) == 3


def test_erasing_leaves_a_sound_file_sound(state):
    path = state / NAME
    path.write_bytes(child_rows.erased(path.read_bytes(), [FREJA.id]))
    found = snapshot.read(path, use_spare=False)
    assert (found.is_damaged, found.profile.children) == (False, KNOWN.without(FREJA))


def test_a_merge_gives_a_card_to_one_child_only():
    twin = replace(SOREN, card=FREJA.card)
    merged = Profile(children=Children().with_child(FREJA)).merged_with(Profile(children=Children().with_child(twin)))
    assert [child.card for child in merged.children.listed] == [FREJA.card, None]
