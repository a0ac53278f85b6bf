"""Files that are too large. A start reads them in a process with 256 MB of memory and 10 s of processor time."""

import io
import pickle
import resource
import subprocess
import sys
import zipfile

import pytest

from .conftest import PROJECT
from .family_data import STICKERS, play

START = "import pickle, sys; from boot_drive import power; power.on(pickle.load(sys.stdin.buffer))"
GOOD = "[reader]\ngain = 43\n"
MB = 10**6


def start(places):
    def limit():
        resource.setrlimit(resource.RLIMIT_AS, (256 * MB, 256 * MB))
        resource.setrlimit(resource.RLIMIT_CPU, (10, 10))

    command = [sys.executable, "-c", START]
    ran = subprocess.run(command, input=pickle.dumps(places), preexec_fn=limit, cwd=PROJECT, capture_output=True)
    assert (ran.returncode, b"MemoryError" in ran.stderr) == (0, False), ran.stderr
    return ran.stderr.decode()


def grow(path, size):
    path.parent.mkdir(exist_ok=True)
    with path.open("ab") as file:
        file.truncate(size)


def add_zeros(path, name, megabytes):
    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive, archive.open(name, "w") as file:
        for _ in range(megabytes):
            file.write(bytes(MB))
    return path


@pytest.mark.parametrize(
    ("name", "size"),
    [
        ("wifi.txt", "16 kB"),
        ("config.toml", "64 kB"),
        ("user-data", "64 kB"),
        ("film.zip", "50 MB"),
        ("donkey.sqlite3", "50 MB"),
        ("donkey-copy/donkey.sqlite3", "50 MB"),
        ("donkey-copy/spare.json", "1 MB"),
    ],
)
def test_a_large_file_is_named_once(places, name, size):
    play(places.data, [0], STICKERS)
    grow(places.own / "installed", 0)
    grow(places.drive / name, 300 * MB)
    assert f'"{name}" is left alone, since it holds more than {size}' in start(places)
    assert "holds more than" not in start(places)
    assert not places.copy_failed.exists()


@pytest.mark.parametrize("name", ["config.txt", "donkey-report.txt", "donkey-copy/config.toml", "donkey-copy/log.txt"])
def test_a_large_file_of_the_pis_own_stops_nothing(places, name):
    grow(places.drive / name, 300 * MB)
    (places.drive / "config.toml").write_text(GOOD)
    assert '"config.toml" is taken over' in start(places)


def test_a_large_config_leaves_the_good_one_in_use(places):
    (places.drive / "config.toml").write_text(GOOD)
    start(places)
    grow(places.drive / "config.toml", 50 * MB)
    start(places)
    assert places.config.read_text() == GOOD


@pytest.mark.parametrize(("accents", "words"), [(200_000, "more than 16 kB"), (3_900, "too long")])
def test_a_pile_of_accents_ends(places, accents, words):
    (places.drive / "wifi.txt").write_text("a" + "\u0301" * accents + "\u0316" * accents + "\n12345678", "utf-8")
    assert words in start(places)


def test_a_project_that_is_large_when_unpacked_is_not_read(places, drag):
    add_zeros(drag("member.zip"), "data.bin", 300)
    grow(drag("folder") / "data.bin", 300 * MB)
    inner = add_zeros(io.BytesIO(), "data.bin", 40).getvalue()
    drag("nested.zip", more={f"{number}.zip": inner for number in range(3)})
    drag("many.zip", more={str(number): "" for number in range(21_000)})
    told = start(places)
    for name in "member.zip", "folder", "nested.zip", "many.zip":
        assert f'"{name}" is left alone, since it holds more than 50 MB' in told


def test_a_zip_that_declares_less_than_it_holds_is_damaged(places, drag):
    path = add_zeros(drag("new.zip"), "data.bin", 300)
    path.write_bytes(path.read_bytes().replace((300 * MB).to_bytes(4, "little"), (300).to_bytes(4, "little")))
    assert '"new.zip" is damaged' in start(places)
