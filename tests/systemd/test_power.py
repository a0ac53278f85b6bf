"""The config that is taken from the drive at power-on, and the buses that it needs."""

import fcntl
import shutil
from pathlib import Path

import pytest

from boot_drive import installing, power
from boot_drive.places import Places
from companion.cli.service_paths import COPY_FAILED
from companion.device.config import read_config

from .family_data import play

PROJECT = Path(__file__).parents[2]
SEVEN_PINS = PROJECT / "docs/seven-pins/config.toml"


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
    active = [line for line in boot_config.read_text().splitlines() if line and not line.startswith("#")]
    assert active == ["[cm5]", "dtoverlay=dwc2", "[all]", "dtparam=audio=on"]
    assert commands.calls("systemctl") == ["reboot"] * 2
    size = boot_config.stat().st_size
    shutil.copy(SEVEN_PINS, places.drive)
    power.on(places)
    assert ("dtoverlay=spi1-1cs" in boot_config.read_text().splitlines(), boot_config.stat().st_size) == (True, size)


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


@pytest.mark.parametrize("job", [power.on, installing.first_install])
@pytest.mark.parametrize("kept", [b"", b"\n[all]\n", b"\n[all]\ndtparam=i2c_arm_baudrate=40"])
def test_nul_bytes_that_a_power_cut_left_in_config_txt_are_blanked(places, drag, time, job, kept):
    drag("project.zip")
    (path := places.drive / "config.txt").write_bytes(old := b"dtoverlay=dwc2" + kept + bytes(40))
    job(places)
    assert path.read_bytes().split() == [b"dtoverlay=dwc2", *kept.split()[:1]]
    assert path.stat().st_size == len(old)


def test_the_device_is_told_of_a_drive_that_is_read_only_or_takes_no_copy(places, monkeypatch):
    assert Places().copy_failed == COPY_FAILED
    power.on(places)
    assert not places.copy_failed.exists()
    with monkeypatch.context() as patch:
        patch.setattr("os.access", lambda path, _: path != places.drive)
        power.on(places)
    assert places.copy_failed.exists()
    places.copy_failed.unlink()
    play(places.data, [0])
    (places.drive / "donkey-copy").touch()
    power.on(places)
    assert places.copy_failed.exists()
