"""A power cut at any moment loses nothing on the boot drive."""

import shutil

import pytest

from boot_drive import copies, fat, files, power
from boot_drive.language import Text
from boot_drive.report import LINES, LINES_AFTER_TRIMMING, NAME, tell
from tests.sampling import sample
from tests.systemd.family_data import FEW_STICKERS, STICKERS, erase_card, holdings, play, put
from tests.systemd.fat_model import SECTOR, power_cuts, read_tree, write_tree
from tests.systemd.test_power import SEVEN_PINS

OLD, NEW = b"the old text" * 99, b"a new one" * 200
GAIN = "[reader]\ngain = 43\n"


pytestmark = pytest.mark.usefixtures("no_syncs")


def test_the_model_shows_that_a_rename_can_lose_both_files(tmp_path):
    (tmp_path / "log.txt").write_bytes(OLD)
    with power_cuts(tmp_path) as cuts:
        files.write(tmp_path / "log.txt", NEW)
    assert [b""] in [list(tree.values()) for (tree,) in cuts]


def test_a_file_is_whole_after_two_power_cuts_in_a_row(tmp_path):
    path, newest = tmp_path / "log.txt", b"the third" * 50
    path.write_bytes(OLD)
    with power_cuts(tmp_path) as first_cuts:
        fat.write(path, NEW)
    assert len(first_cuts) > 5
    for (first,) in first_cuts:
        write_tree(tmp_path, first)
        with power_cuts(tmp_path) as second_cuts:
            fat.write(path, newest)
        assert list(read_tree(tmp_path).values()) == [newest]
        for (second,) in second_cuts:
            write_tree(tmp_path, second)
            fat.recover(tmp_path)
            assert path.read_bytes() in (OLD, NEW, newest)


def test_a_draft_does_not_replace_what_a_parent_has_put_there_since(tmp_path):
    with power_cuts(tmp_path) as cuts:
        fat.write(tmp_path / "config.toml", NEW)
    for (tree,) in sample(cuts, one_in=3):
        write_tree(tmp_path, tree)
        (tmp_path / "config.toml").write_text(GAIN)
        fat.recover(tmp_path)
        assert (tmp_path / "config.toml").read_text() == GAIN


def test_a_new_memory_card_gets_the_old_or_the_new_copy_and_config(places, report):
    play(places.data, range(2), FEW_STICKERS, language="de")
    places.config.write_text("[reader]\ngain = 23\n")
    power.off(places)
    play(places.data, [2], STICKERS, language="da")
    places.config.write_text(GAIN)
    with power_cuts(places.drive) as cuts:
        copies.save(places)
        copies.save_config(places)
    outcomes = set()
    for (drive,) in sample(cuts, one_in=3):
        write_tree(places.drive, drive)
        erase_card(places)
        power.on(places)
        stickers, language, games = holdings(places.data)
        assert FEW_STICKERS.items() <= stickers.items()
        assert "PROBLEM" not in report()
        outcomes.add((language, len(games), places.config.read_text()[-3:-1]))
    assert outcomes == {("de", 2, "23"), ("da", 3, "23"), ("da", 3, "43")}


def test_the_same_memory_card_finishes_its_copy_and_leaves_no_litter(places, report):
    play(places.data, range(2), STICKERS)
    power.off(places)
    play(places.data, [2], language="da")
    with power_cuts(places.drive, places.own) as cuts:
        power.off(places)
    for drive, own in sample(cuts, one_in=3):
        write_tree(places.drive, drive)
        write_tree(places.own, own)
        power.on(places)
        folder = places.drive / "donkey-copy"
        assert {path.name for path in folder.iterdir()} <= {"donkey.sqlite3", "spare.json", "log.txt"}
        assert (holdings(folder), report()) == ((STICKERS, "da", [0, 1, 2]), "")


def test_a_file_that_is_being_kept_is_never_lost(places):
    play(places.data, [0])
    theirs = b"what this release cannot read" * 99
    (places.drive / "donkey-copy").mkdir()
    (places.drive / "donkey-copy/donkey.sqlite3").write_bytes(theirs)
    with power_cuts(places.drive) as cuts:
        copies.save(places)
    assert all(theirs in drive.values() for (drive,) in cuts)


def test_a_merge_that_is_cut_off_is_done_again(places, tmp_path):
    play(places.data, [5], FEW_STICKERS, language="da")
    put(play(tmp_path / "old", range(2), STICKERS, language="de"), places.drive / "donkey-copy/donkey.sqlite3")
    (places.drive / "donkey-copy/config.toml").write_text(GAIN)
    places.own.mkdir()
    directories = places.drive, places.own, places.data, places.config.parent
    with power_cuts(*directories) as cuts:
        power.on(places)
    for trees in sample(cuts, one_in=3):
        for directory, tree in zip(directories, trees, strict=True):
            write_tree(directory, tree)
        power.on(places)
        stickers, language, games = holdings(places.data)
        assert (stickers, language, sorted(games), places.config.read_text()) == (STICKERS, "da", [0, 1, 5], GAIN)


def test_a_half_erased_copy_is_deleted_and_not_reported_as_damaged(places, report):
    put(play(places.data, [0]), dragged := places.drive / "donkey.sqlite3")
    with power_cuts(places.drive) as cuts:
        fat.erase(dragged)
    for (drive,) in sample(cuts, one_in=3):
        write_tree(places.drive, drive)
        power.on(places)
        assert (dragged.exists(), "PROBLEM" in report()) == (False, False)


@pytest.mark.parametrize("lines", [3, LINES])
def test_the_report_keeps_its_last_lines(places, report, lines):
    tell(places, Text.untranslated("First."), [f"line {number}" for number in range(lines - 1)])
    with power_cuts(places.drive) as cuts:
        tell(places, Text.untranslated("Second."))
    for (drive,) in sample(cuts, one_in=3):
        write_tree(places.drive, drive)
        tell(places, Text.untranslated("Third."))
        assert f"    line {lines - 2}\n" in report()
        assert report().splitlines()[-1][len("2026-01-01 00:00  ") :] == "Third."
        assert len(report().splitlines()) <= LINES_AFTER_TRIMMING + 3
        assert [path.name for path in places.drive.glob("donkey-report*")] == [NAME]


@pytest.mark.parametrize("before_the_edge", [1, 5, 17, 100])
def test_the_pis_own_config_is_whole_and_has_no_half_line(places, before_the_edge):
    """Our line begins so many bytes before the end of a sector."""
    path = places.drive / "config.txt"
    ours = len("\n# For The Stubborn Donkey's config:\n[all]\n")
    original = b"dtparam=spi=on\n".rjust(2 * SECTOR - ours - before_the_edge, b"\n")
    path.write_bytes(original)
    for is_needed in True, False, True:
        if is_needed:
            shutil.copy(SEVEN_PINS, places.drive)
        else:
            (places.drive / "config.toml").unlink()
        with power_cuts(places.drive) as cuts:
            power.on(places)
        for left in {drive[path.relative_to(places.drive)] for (drive,) in cuts}:
            assert left.startswith(original)
            added = {line for line in left[len(original) :].splitlines() if line and not line.startswith(b"#")}
            assert added <= {b"[all]", b"dtoverlay=spi1-1cs"}
            path.write_bytes(left)
            power.on(places)
            assert path.read_bytes().splitlines().count(b"dtoverlay=spi1-1cs") == is_needed
