"""From a project on the drive to a run of its installer. `trial-boot-drive.sh` does it for real."""

import io
import os
import re
import shutil
import subprocess
import sys
import zipfile
from dataclasses import replace
from functools import partial
from pathlib import Path

import charset_normalizer
import pytest

from boot_drive import installing, messages, network, projects, wifi_file
from boot_drive.language import Text
from boot_drive.report import LINES, tell
from companion.words.languages import LANGUAGES

PROJECT = Path(__file__).parents[2]
OFFLINE = "echo 'E: Failed to fetch' >&2; exit 100"
ZONES = {zone: code for code, language in LANGUAGES.items() for zone in language.time_zones}
SHAPES = [
    ("stubborn-donkey.zip", ""),
    ("Æsel spil (1).ZIP", "donkey-main/"),
    ("stubborn-donkey", ""),
    ("it's [new] $HOME", "donkey-main/"),
    ("deep", "a/b/c/d/"),
]

pytestmark = pytest.mark.usefixtures("time")


def rewrite_zip(path, rename=str, change=bytes):
    with zipfile.ZipFile(io.BytesIO(path.read_bytes())) as old, zipfile.ZipFile(path, "w") as new:
        for info in old.infolist():
            new.writestr(zipfile.ZipInfo(rename(info.filename), info.date_time), change(old.read(info)))
    return path


def with_backslashes(path):
    return rewrite_zip(path, rename=lambda name: name.replace("/", "\\"))


def with_dots(path):
    return rewrite_zip(path, rename=lambda name: f"./{name}")


def with_crlf(path):
    return rewrite_zip(path, change=lambda data: data.replace(b"\n", b"\r\n"))


def in_a_zip(path):
    inner = path.read_bytes()
    with zipfile.ZipFile(path, "w") as outer:
        outer.writestr("download\\inner.ZIP", inner)
    return path


def in_two_zips(path):
    return in_a_zip(in_a_zip(with_backslashes(path)))


def in_a_folder(path):
    (folder := path.parent / "Downloads/new").mkdir(parents=True)
    return path.rename(folder / path.name)


def numbered(path):
    return path.rename(f"{path} (1)")


PACKINGS = [with_backslashes, with_dots, with_crlf, in_a_zip, in_two_zips, in_a_folder, numbered]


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
    assert (PROJECT / "vendor-data").read_bytes().isascii()


@pytest.mark.parametrize(("name", "inside"), SHAPES)
def test_vendor_data_hands_over_to_a_project_of_any_name(places, drag, name, inside):
    (places.drive / "._a.zip").write_bytes(b"\0\5\26\7")
    main = "import sys; print('the copy on the drive', *sys.argv[1:])"
    drag(name, inside=inside, more={"boot_drive/__main__.py": main, "boot_drive/__init__.py": ""})
    assert find_as_vendor_data_does(places).stdout == "the copy on the drive first-install\n"


@pytest.mark.parametrize("pack", PACKINGS)
def test_vendor_data_hands_over_to_the_highest_version_however_it_is_packed(places, drag, pack):
    def saying(word):
        return {"boot_drive/__main__.py": f"print('{word}')\n", "boot_drive/__init__.py": ""}

    pack(drag("new.zip", version="0.10.0", inside="a/", more=saying("new")))
    drag("old.zip", version="0.9.0", more=saying("old"))
    drag("older", version="0.1.0", more=saying("older"))
    assert find_as_vendor_data_does(places).stdout == "new\n"


def test_vendor_data_does_not_wait_for_ever_for_cloud_init():
    text = (PROJECT / "vendor-data").read_text()
    assert not re.search("(?m)^After=", text)
    assert "ExecStartPre=-/usr/bin/timeout 120 cloud-init status --wait" in text


@pytest.mark.parametrize(("zone", "code"), [("UTC", "en"), *ZONES.items()])
def test_vendor_data_says_so_when_the_project_is_half_copied(places, drag, report, monkeypatch, zone, code):
    monkeypatch.setenv("TZ", zone)
    os.truncate(drag("project.zip"), 200)
    for _ in range(2):
        find_as_vendor_data_does(places)
    assert report() == getattr(messages.NO_PROJECT, code) + "\n"


def test_the_first_installation_needs_only_cloud_inits_libraries_and_the_python_files_of_a_zip(tmp_path):
    with zipfile.ZipFile(tmp_path / "project.zip", "w") as archive:
        for path in *PROJECT.glob("boot_drive/*.py"), *PROJECT.glob("companion/**/*.py"):
            archive.write(path, path.relative_to(PROJECT))
        library = Path(charset_normalizer.__file__).parent
        for path in library.rglob("*.py"):
            archive.write(path, path.relative_to(library.parent))
    (tmp_path / "wifi.txt").write_text("Søren\n12345678", "cp1252")
    python = partial(subprocess.check_output, env={"PYTHONPATH": archive.filename}, cwd=tmp_path, text=True)
    assert "first-install" in python([sys.executable, "-BSP", "-m", "boot_drive", "--help"])
    read = "from boot_drive.wifi_file import Path, read_login; print(ascii(read_login(Path('wifi.txt')).name))"
    assert python([sys.executable, "-BSP", "-c", read]) == "'S\\xf8ren'\n"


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


def test_no_file_of_this_project_is_taken_for_another_project_or_a_wifi(places, report):
    shutil.copytree(PROJECT, places.drive / "donkey", ignore=shutil.ignore_patterns(".*", "__pycache__"))
    wifi_file.take_over(places)
    found, notices = projects.find(places.drive)
    assert (len(found), notices, report()) == (1, [], "")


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


def test_a_newer_one_that_failed_once_in_the_first_installation_follows_as_an_upgrade(places, drag, commands, tmp_path):
    drag("new.zip", f"[ -e {tmp_path}/tried ] || {{ touch {tmp_path}/tried; exit 1; }}; systemctl new", "0.3.0")
    drag("old.zip", "systemctl old")
    installing.first_install(places)
    installing.upgrade(places)
    assert [call for call in commands.calls("systemctl") if call in ("old", "new")] == ["old", "new"]


def test_of_two_equal_copies_one_is_installed_and_the_other_is_named(places, drag, commands, report):
    drag("a.zip", "systemctl ran")
    drag("b.zip", "systemctl ran")
    installing.first_install(places)
    installing.upgrade(places)
    assert commands.calls("systemctl").count("ran") == 1
    assert '"b.zip" is no newer' in report()


@pytest.mark.parametrize(
    ("command", "output"),
    [
        ("vcgencmd", "throttled=0x50000"),
        ("vcgencmd", "throttled=0x1"),
        ("journalctl", "hwmon1: Undervoltage detected!"),
    ],
)
def test_a_weak_supply_is_named_once(places, drag, commands, report, command, output):
    drag("project.zip", "echo '== One'; echo '== Two'")
    commands.set(command, f"echo '{output}'")
    installing.first_install(places)
    assert report().count("too little power") == 1
    assert report().index("too little power") < report().index("One")


def test_a_hot_pi_is_not_taken_for_a_weak_supply(places, drag, commands, report):
    drag("project.zip")
    commands.set("vcgencmd", "echo throttled=0xe0008")
    installing.first_install(places)
    assert "PROBLEM" not in report()


def test_the_fingerprint_is_the_one_that_version_0_1_0_has_stored(places, drag):
    drag("Æsel.zip", "true\r\n", inside="main/", more={"docs/a": "", "a/docs/b": "c"})
    [project] = projects.find(places.drive).projects
    assert project.fingerprint == "7fb193f490fda2bf1eedf71005271695ae8f8645b649c74f8448ef431f242efb"


@pytest.mark.usefixtures("installed")
class TestUpgrade:
    @pytest.mark.parametrize("pack", PACKINGS)
    def test_a_zip_is_installed_once_however_it_is_packed(self, places, drag, commands, pack):
        pack(drag("new.zip", "set -e\n\nsystemctl new\n", "0.3.0", inside="donkey-main/"))
        installing.upgrade(places)
        installing.upgrade(places)
        assert commands.calls("systemctl") == ["stop stubborn-donkey", "new", "stop stubborn-donkey", "reboot"]

    def test_a_zip_that_was_dropped_onto_the_old_folder_is_found(self, places, drag, commands):
        drag("old", "systemctl old")
        drag("old/new.zip", "systemctl new", "0.3.0")
        installing.upgrade(places)
        assert commands.calls("systemctl")[1] == "new"

    @pytest.mark.parametrize(("version", "year"), [("0.2.0", 2025), ("0.2", 2025), ("0.1.0", 2030)])
    def test_an_older_one_is_left_alone_also_when_the_installed_zip_is_gone(
        self, places, drag, commands, report, version, year
    ):
        (places.drive / "first.zip").unlink()
        drag("a.zip", "systemctl a", version, year=year)
        drag("b.zip", "systemctl b", version, year=year)
        for _ in range(2):
            installing.announce(places)
            installing.upgrade(places)
        assert sorted(re.findall('"(.+)" is older than', report())) == ["a.zip", "b.zip"]
        assert not commands.calls("systemctl")

    def test_the_date_is_recovered_after_an_upgrade_that_version_0_1_0_has_unpacked(self, places, drag, commands):
        for path in places.proven.rglob("*"):
            os.utime(path, (4e9, 4e9))
        installing.announce(places)
        (places.drive / "first.zip").unlink()
        drag("older.zip", "systemctl older", "0.2.0", year=2025)
        installing.upgrade(places)
        drag("newer.zip", "systemctl newer", "0.2.0", year=2027)
        installing.upgrade(places)
        assert commands.calls("systemctl") == ["stop stubborn-donkey", "newer", "stop stubborn-donkey", "reboot"]

    def test_one_that_is_given_up_does_not_hide_another(self, places, drag, commands):
        drag("broken.zip", "exit 1", "0.4.0")
        drag("good.zip", "systemctl good", "0.3.0")
        for _ in range(4):
            installing.upgrade(places)
        assert "good" in commands.calls("systemctl")

    @pytest.mark.parametrize(
        ("path", "words"),
        [
            ("donkey.tar.gz", 'cannot open "donkey.tar.gz"'),
            ("donkey.7z", 'cannot open "donkey.7z"'),
            ("donkey.zip - Shortcut.lnk", 'cannot open "donkey.zip - Shortcut.lnk"'),
            ("donkey.zip.crdownload", '"donkey.zip.crdownload" is damaged'),
            ("Downloads/donkey.zip", '"Downloads/donkey.zip" is damaged'),
            ("half/boot_drive/config.py", '"half" is damaged'),
            ("half/inner/pyproject.toml", '"half" is damaged'),
            ("boot_drive/__main__.py", "lie loose"),
        ],
    )
    def test_what_cannot_be_installed_is_named_once(self, places, drag, report, path, words):
        drag("new.zip", version="0.3.0")
        (places.drive / path).parent.mkdir(parents=True, exist_ok=True)
        (places.drive / path).write_text("something")
        installing.announce(places)
        installing.announce(places)
        assert report().count(words) == 1
        assert report().count('"new.zip" waits') == 1

    def test_a_zip_of_something_else_is_named(self, places, report):
        with zipfile.ZipFile(places.drive / "photos.zip", "w") as archive:
            archive.writestr("donkey.jpg", "")
        installing.announce(places)
        assert '"photos.zip" holds no project' in report()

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
    tell(places, Text.untranslated("oldest"), map(str, range(LINES - 1)))
    tell(places, Text.untranslated("newest"))
    assert "oldest" not in report()
    assert report().endswith("newest\n")


def test_a_drive_that_cannot_be_written_stops_nothing(places, capsys):
    tell(replace(places, drive=places.config), Text.untranslated("Hello"))
    assert "cannot be written" in capsys.readouterr().err
