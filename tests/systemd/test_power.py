"""What is taken from the drive at power-on, and left there at power-off."""

import fcntl
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from boot_drive import power
from companion.device.config import read_config
from companion.store.store import Store

PROJECT = Path(__file__).parents[2]
RELEASED = PROJECT / "tests/store/fixtures/version-1.sqlite3"
SEVEN_PINS = PROJECT / "docs/seven-pins/config.toml"


@pytest.fixture
def stored(places):
    return places.data / "donkey.sqlite3"


@pytest.fixture
def copy(places):
    (places.drive / "donkey-copy").mkdir()
    return places.drive / "donkey-copy/donkey.sqlite3"


def fill(path, *changes):
    path.parent.mkdir(exist_ok=True)
    shutil.copyfile(RELEASED, path)
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        for change in changes:
            database.execute(change)


def rows(path):
    with closing(sqlite3.connect(path)) as database:
        return list(database.iterdump())


def test_a_power_off_leaves_the_data_and_the_log(places, stored, copy, commands):
    fill(stored)
    commands.set("journalctl", "echo The reader does not answer")
    power.off(places)
    assert rows(copy) == rows(RELEASED)
    assert copy.with_name("log.txt").read_text() == "The reader does not answer\n"
    assert {path.name for path in copy.parent.iterdir()} == {"donkey.sqlite3", "log.txt"}


@pytest.mark.parametrize("name", ["donkey-copy/donkey.sqlite3", "donkey-copy 2/donkey.sqlite3", "donkey (1).sqlite3"])
def test_a_new_card_starts_with_a_copy(places, report, tmp_path, name):
    fill(places.drive / name)
    fill(tmp_path / "old card/donkey.sqlite3")
    power.on(places)
    memory = Store(places.data).load()
    assert memory == Store(tmp_path / "old card").load()
    assert memory.stickers
    assert f"Stickers: {len(memory.stickers)}." in report()


def test_a_copy_that_comes_after_the_first_start_is_taken_and_the_old_files_kept(places, stored, copy):
    fill(stored, "DELETE FROM games", "DELETE FROM stickers")
    (places.data / "spare.json").write_text("{}")
    power.off(places)
    fill(copy)
    power.on(places)
    assert rows(stored) == rows(RELEASED)
    assert {path.name for path in (places.data / "replaced-1").iterdir()} == {"donkey.sqlite3", "spare.json"}


@pytest.mark.parametrize("made_here", [True, False])
def test_a_copy_does_not_undo_what_was_played_before_a_pulled_plug(places, stored, copy, made_here):
    fill(stored if made_here else copy)
    (power.off if made_here else power.on)(places)
    fill(stored, "DELETE FROM settings")
    later = rows(stored)
    power.on(places)
    assert rows(stored) == later != rows(copy)


def test_a_copy_with_less_replaces_nothing_and_is_kept(places, stored, copy, report):
    fill(stored)
    fill(copy, "DELETE FROM stickers")
    theirs = rows(copy)
    power.on(places)
    power.off(places)
    assert rows(stored) == rows(copy) == rows(RELEASED)
    assert rows(copy.with_name("donkey-kept-1.sqlite3")) == theirs
    assert "left alone" in report()


def test_a_card_that_has_lost_its_games_does_not_overwrite_the_copy(places, stored, copy):
    fill(stored)
    power.off(places)
    fill(stored, "DELETE FROM games")
    power.off(places)
    assert rows(copy.with_name("donkey-kept-1.sqlite3")) == rows(RELEASED)


@pytest.mark.parametrize("size", [0, 100, 9000])
def test_a_damaged_file_replaces_no_sound_one(places, stored, copy, report, size):
    fill(stored)
    copy.write_bytes(RELEASED.read_bytes()[:size])
    power.on(places)
    assert rows(stored) == rows(RELEASED)
    assert "is damaged" in report()
    fill(copy)
    stored.write_bytes(RELEASED.read_bytes()[:size])
    power.off(places)
    assert rows(copy) == rows(RELEASED)
    assert "could not be copied" in report()


def test_a_copy_of_a_newer_format_is_named_and_kept(places, stored, copy, report):
    fill(copy, "PRAGMA user_version = 99")
    theirs = copy.read_bytes()
    power.on(places)
    assert not stored.exists()
    assert "newer version" in report()
    fill(stored)
    power.off(places)
    assert copy.with_name("donkey-kept-1.sqlite3").read_bytes() == theirs


def test_the_config_travels_with_the_copy(places, stored):
    fill(stored)
    places.config.write_text("[reader]\ngain = 43\n")
    power.off(places)
    shutil.rmtree(places.own)
    stored.unlink()
    shutil.copyfile(places.example_config, places.config)
    power.on(places)
    assert read_config(places.config).reader.gain == 43


@pytest.mark.parametrize("name", ["config.toml", "Config.TOML", "config.toml.txt", "config (1).toml"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_config_is_taken_over(places, commands, name, encoding):
    (places.drive / name).write_text("[reader]\r\ngain = 43\r\n", encoding)
    (places.drive / f"._{name}").write_bytes(b"\0\5\26\7")
    power.on(places)
    assert read_config(places.config).reader.gain == 43
    assert (places.drive / "config.txt").read_text() == "[cm5]\ndtoverlay=dwc2"
    assert not commands.calls("systemctl")


def test_an_edit_on_the_pi_stands_until_the_drives_config_changes(places):
    (places.drive / "config.toml").write_text("[reader]\ngain = 43\n")
    power.on(places)
    places.config.write_text("[reader]\ngain = 23\n")
    power.on(places)
    assert read_config(places.config).reader.gain == 23
    (places.drive / "config.toml").write_text("[reader]\ngain = 48\n")
    power.on(places)
    assert read_config(places.config).reader.gain == 48


def test_a_wrong_config_is_reported_and_deleting_it_brings_the_old_one_back(places, report):
    places.config.write_text("[reader]\ngain = 23\n")
    for mistake in "gain = loud", "gain = louder":
        (places.drive / "config.toml").write_text(f"[reader]\n{mistake}\n")
        power.on(places)
        assert mistake in report()
    (places.drive / "config.toml").unlink()
    power.on(places)
    assert read_config(places.config).reader.gain == 23


def test_spi_bus_1_is_on_only_while_the_config_needs_it(places, commands):
    boot_config = places.drive / "config.txt"
    shutil.copy(SEVEN_PINS, places.drive)
    for _ in range(2):
        power.on(places)
    assert boot_config.read_text().startswith("[cm5]\ndtoverlay=dwc2\n")
    assert boot_config.read_text().endswith("\n[all]\ndtoverlay=spi1-1cs\n")
    assert commands.calls("systemctl") == ["reboot"]
    boot_config.write_bytes(boot_config.read_bytes().replace(b"\n", b"\r\n") + b"dtparam=audio=on\r\n")
    (places.drive / "config.toml").unlink()
    for _ in range(2):
        power.on(places)
    assert boot_config.read_text().split() == ["[cm5]", "dtoverlay=dwc2", "[all]", "dtparam=audio=on", "[all]"]
    assert commands.calls("systemctl") == ["reboot"] * 2


def test_an_overlay_of_the_users_own_is_kept(places, commands):
    (places.drive / "config.txt").write_text("dtoverlay=spi1-3cs\n")
    shutil.copy(SEVEN_PINS, places.drive)
    power.on(places)
    assert (places.drive / "config.txt").read_text() == "dtoverlay=spi1-3cs\n"


def test_the_pi_does_not_restart_under_the_installer(places, commands):
    shutil.copy(SEVEN_PINS, places.drive)
    with places.install_lock.open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        power.on(places)
    assert places.restart_flag.exists()
    assert not commands.calls("systemctl")
