"""From a project on the drive to a run of its installer. `trial-boot-drive.sh` does it for real."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from boot_drive import installing, network, projects
from boot_drive.report import LINES, tell

PROJECT = Path(__file__).parents[2]
OFFLINE = "echo 'E: Failed to fetch' >&2; exit 100"
SHAPES = [
    ("stubborn-donkey.zip", ""),
    ("Æsel spil (1).ZIP", "donkey-main/"),
    ("stubborn-donkey", ""),
    ("it's [new] $HOME", "donkey-main/"),
]


class Time:
    """Sleeping takes no time, and calls `meanwhile`."""

    def __init__(self):
        self.now = 0
        self.meanwhile = lambda: None

    def monotonic(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds
        assert self.now < 10_000, "it waits for ever"
        self.meanwhile()


@pytest.fixture(autouse=True)
def time(monkeypatch):
    time = Time()
    for module in installing, network:
        monkeypatch.setattr(module, "time", time)
    return time


@pytest.fixture
def installed(places, drag, commands):
    """Version 0.2.0 has come from a ZIP, which still lies on the drive."""
    drag("first.zip", version="0.2.0")
    installing.first_install(places)
    projects.find(places.drive)[0][0].unpack(places.proven / "project")
    places.program.symlink_to(places.proven)
    commands.log.write_text("")


def find_as_vendor_data_does(places):
    [script] = re.findall(r"(?s)\.py <<'END'\n(.+?)\nEND", (PROJECT / "vendor-data").read_text())
    return subprocess.run([sys.executable, "-c", script, places.drive], capture_output=True, text=True, check=True)


def test_vendor_data_begins_as_cloud_init_demands():
    assert (PROJECT / "vendor-data").read_bytes().startswith(b"#cloud-boothook\n#!/bin/sh\n")


@pytest.mark.parametrize(("name", "inside"), SHAPES)
def test_vendor_data_hands_over_to_a_project_of_any_name(places, drag, name, inside):
    (places.drive / "._a.zip").write_bytes(b"\0\5\26\7")
    main = "import sys; print('the copy on the drive', *sys.argv[1:])"
    drag(name, inside=inside, more={"boot_drive/__main__.py": main, "boot_drive/__init__.py": ""})
    assert find_as_vendor_data_does(places).stdout == "the copy on the drive first-install\n"


def test_vendor_data_says_so_when_the_project_is_half_copied(places, drag, report):
    os.truncate(drag("project.zip"), 200)
    find_as_vendor_data_does(places)
    assert "no whole project" in report()


def test_the_first_installation_needs_only_the_standard_library():
    command = [sys.executable, "-BS", "-m", "boot_drive", "--help"]
    assert "first-install" in subprocess.check_output(command, cwd=PROJECT, text=True)


@pytest.mark.parametrize(("name", "inside"), SHAPES)
def test_a_project_is_unpacked_without_litter_and_installed(places, drag, commands, report, tmp_path, name, inside):
    script = f'cd "$(dirname "$0")/.." && find . -type f | sort >{tmp_path}/files; echo "== Working $1"; echo noise'
    drag(name, script, inside=inside, more={"words/._da.po": "", ".git/config": "", "words/Thumbs.db": ""})
    installing.first_install(places)
    files = ["./boot_drive/__main__.py", "./pyproject.toml", "./systemd/install.sh"]
    assert (tmp_path / "files").read_text().split() == files
    assert re.search(f"(?s){re.escape(name)}.*Working --unattended.*is installed", report())
    assert "noise" not in report()
    assert commands.calls("systemctl")[-1] == "reboot"


def test_a_zip_writes_nothing_outside_its_folder(places, drag, tmp_path):
    drag("project.zip", more={"../../outside": "", "words/../../../outside": ""})
    installing.first_install(places)
    assert not list(tmp_path.rglob("outside"))


def test_it_waits_for_the_network_and_says_what_to_check(places, drag, commands, report, time):
    drag("project.zip")
    commands.set("apt-get", OFFLINE)
    blinks = set()

    def meanwhile():
        blinks.add((places.lamps / "ACT/delay_off").read_text())
        if time.now > 1000:
            commands.set("apt-get", "")

    time.meanwhile = meanwhile
    installing.first_install(places)
    assert re.search("(?s)Waiting.*cannot reach the internet.*E: Failed to fetch.*is installed", report())
    assert report().count("cannot reach") == 1
    assert blinks == {"2900"}
    assert (places.lamps / "ACT/trigger").read_text() == "mmc0"


@pytest.mark.parametrize(("set_after", "waited"), [(20, 20), (5000, network.CLOCK_WAIT_S)])
def test_it_waits_a_while_for_the_clock(places, time, set_after, waited):
    places.clock.mkdir()
    time.meanwhile = lambda: time.now >= set_after and (places.clock / "synchronized").touch()
    assert network.wait(places.clock).online
    assert time.now == waited


def test_a_failed_first_installation_is_reported_and_tried_again(places, drag, report, tmp_path, time):
    drag("project.zip", f"[ -e {tmp_path}/mended ] || {{ echo 'No space left'; exit 1; }}; echo '!! No voice.'")
    time.meanwhile = (tmp_path / "mended").touch
    installing.first_install(places)
    assert re.search("(?s)failed.*No space left.*tries again.*PROBLEM: No voice.*is installed", report())


def test_a_spoilt_copy_does_not_hide_a_good_one(places, drag, report):
    drag("spoilt.zip", "exit 1", year=2030)
    drag("good.zip")
    installing.first_install(places)
    assert re.search("(?s)spoilt.zip.*failed.*good.zip.*is installed", report())


@pytest.mark.usefixtures("installed")
class TestUpgrade:
    def test_nothing_new_means_nothing_done(self, places, commands, report):
        before = report()
        installing.announce(places)
        installing.upgrade(places)
        assert (commands.log.read_text(), report()) == ("", before)

    def test_the_newest_is_installed_once_while_the_game_is_stopped(self, places, drag, commands):
        drag("a.zip", "systemctl a", "0.2.0", year=2027)
        drag("b.zip", "systemctl b", "0.2.0", year=2029)
        drag("c.zip", "systemctl c", "0.2.0", year=2028)
        installing.upgrade(places)
        installing.upgrade(places)
        assert commands.calls("systemctl") == ["stop stubborn-donkey", "b", "stop stubborn-donkey", "reboot"]

    def test_a_zip_of_the_same_name_and_version_counts_if_it_differs(self, places, drag, commands):
        drag("first.zip", "systemctl changed", "0.2.0")
        installing.upgrade(places)
        assert "changed" in commands.calls("systemctl")

    def test_a_lower_version_is_left_alone(self, places, drag, commands, report):
        drag("first.zip", version="0.1.9")
        installing.announce(places)
        installing.upgrade(places)
        assert "is older than" in report()
        assert not commands.calls("systemctl")

    def test_with_no_network_the_game_and_the_drive_are_left_alone(self, places, drag, commands, report):
        drag("newer.zip", version="0.10.0")
        commands.set("apt-get", OFFLINE)
        installing.announce(places)
        before = report()
        installing.upgrade(places)
        assert '"newer.zip" waits' in before
        assert (commands.calls("systemctl"), report()) == ([], before)

    def test_one_that_keeps_failing_is_given_up_until_it_is_renamed(self, places, drag, commands, report):
        broken = drag("broken.zip", "exit 1", "0.3.0")
        for _ in range(5):
            installing.upgrade(places)
        assert commands.calls("systemctl").count("start stubborn-donkey") == 3
        assert "give it another name" in report()
        broken.rename(broken.with_name("again.zip"))
        installing.upgrade(places)
        assert 'Installing "again.zip"' in report()

    def test_a_damaged_one_is_named(self, places, drag, report):
        os.truncate(drag("newer.zip"), 200)
        (places.drive / "._newer.zip").write_bytes(b"\0\5\26\7")
        installing.announce(places)
        assert re.findall('"(.+)" is damaged', report()) == ["newer.zip"]

    def test_a_version_that_was_cut_off_on_trial_is_rolled_back(self, places, commands, tmp_path):
        (places.proven / "project/systemd/install.sh").write_text('systemctl "$1"')
        places.program.unlink()
        places.program.symlink_to(tmp_path)
        installing.upgrade(places)
        assert commands.calls("systemctl") == ["--roll-back"]


def test_the_report_keeps_its_newest_lines(places, report):
    tell(places.drive, "oldest", map(str, range(LINES - 1)))
    tell(places.drive, "newest")
    assert "oldest" not in report()
    assert report().endswith("newest\n")


def test_a_drive_that_cannot_be_written_stops_nothing(tmp_path, capsys):
    (tmp_path / "file").touch()
    tell(tmp_path / "file", "Hello")
    assert "cannot be written" in capsys.readouterr().err
