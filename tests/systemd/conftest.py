import zipfile
from dataclasses import fields
from pathlib import Path

import pytest

from boot_drive import installing, language, network, wifi
from boot_drive.places import Places

PROJECT = Path(__file__).parents[2]


@pytest.fixture
def places(tmp_path, commands):
    """A memory card of its own, on which nothing is installed."""
    paths = {field.name: tmp_path / field.name for field in fields(Places)}
    places = Places(**paths | {"config": tmp_path / "etc/config.toml"})
    for directory in places.drive, places.data, places.config.parent, places.lamps / "ACT":
        directory.mkdir(parents=True)
    (places.drive / "config.txt").write_text("[cm5]\ndtoverlay=dwc2")
    (places.lamps / "ACT/trigger").write_text("none timer [mmc0]")
    for config in places.config, places.example_config:
        config.write_bytes((PROJECT / "systemd/config.example.toml").read_bytes())
    return places


class Commands:
    """Scripts in place of the programs that would change this computer. They note how they were called."""

    def __init__(self, directory):
        self._directory = directory
        self.log = directory / "log"
        directory.mkdir()
        self.log.touch()
        for name in "systemctl", "apt-get", "journalctl", "nmcli", "modprobe", "date", "vcgencmd", "iw":
            self.set(name, "")

    def set(self, name, script):
        (self._directory / name).write_text(f'#!/bin/sh\necho "{name} $*" >>"{self.log}"\n{script}\n')
        (self._directory / name).chmod(0o755)

    def calls(self, name):
        return [line.partition(" ")[2] for line in self.log.read_text().splitlines() if line.startswith(f"{name} ")]


@pytest.fixture
def commands(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path / "bin"), prepend=":")
    return Commands(tmp_path / "bin")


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


@pytest.fixture
def time(monkeypatch):
    time = Time()
    for module in installing, network, wifi:
        monkeypatch.setattr(module, "time", time)
    return time


@pytest.fixture
def report(places, monkeypatch):
    """The report's text, in English whatever the family and this computer speak."""
    monkeypatch.setattr(language, "family_language", lambda places: "en")
    path = places.drive / "donkey-report.txt"
    return lambda: path.read_text() if path.exists() else ""


@pytest.fixture
def drag(places):
    """Put a small project on the drive: as a ZIP if its name says so, else as a folder."""

    def drag(name, installer="", version="0.1.0", inside="", year=2026, more=()):
        contents = {
            "pyproject.toml": f'[project]\nversion = "{version}"\n',
            "boot_drive/__main__.py": "",
            "systemd/install.sh": installer,
            **dict(more),
        }
        if name.lower().endswith(".zip"):
            with zipfile.ZipFile(places.drive / name, "w") as archive:
                for file, text in contents.items():
                    archive.writestr(zipfile.ZipInfo(inside + file, (year, 1, 1, 0, 0, 0)), text)
        else:
            for file, text in contents.items():
                (path := places.drive / name / inside / file).parent.mkdir(parents=True, exist_ok=True)
                path.write_text(text)
        return places.drive / name

    return drag
