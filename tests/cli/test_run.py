"""The installed command, with the real drivers, on the chip models."""

import os
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from companion.dialogue.state import Memory
from companion.play.match import Match
from companion.store.database import NAME
from companion.store.store import Store
from simulation.chips.pi import COMMAND, SimulatedPi
from tests.flows.family import BOX, sticker
from tests.games import game_of


def basket(*counts):
    return lambda view: view["game"] and tuple(view["game"]["basket"].values()) == counts


def screen(name):
    return lambda view: view["screen"] == name


def faults(*parts):
    return lambda view: view["faults"] == list(parts)


@pytest.fixture
def run(tmp_path):
    """Apple and pear are seated."""
    assert Store(tmp_path).save(Memory(BOX, match=Match(game_of())))
    (config := tmp_path / "config.toml").touch()
    return lambda *flags, **board: SimulatedPi(
        "run", "--json", "--state-dir", tmp_path, "--config", config, *flags, **board
    )


def test_a_game_goes_on_through_a_pile_a_power_cut_and_loose_wires(run):
    with run() as pi:
        pi.until()
        for number, counts in enumerate([(1, 0), (1, 1), (2, 1), (2, 2), (3, 2)]):
            pi.place(sticker("pear" if number % 2 else "apple", number))
            pi.until(basket(*counts))
    with run(resting=[sticker("pear", 9)], missing=["display"]) as pi:
        assert faults("display")(pi.until(basket(3, 2)))
        pi.unplug("reader")
        pi.until(faults("reader", "display"))
        pi.press("right")
        pi.choose("pear")
        pi.until(basket(3, 3))
        pi.replug("reader")
        pi.replug("display")
        pi.until(faults())
        pi.noise(0.1, 0.1)
        for number in range(9):
            pi.tap(sticker("bridge", number), until=screen("tile"))
            pi.tap(sticker("tile-apple", number), until=lambda view: view["screen"] != "tile")
        assert pi.until(screen("winner"))["game"]["basket"] == {"apple": 9, "pear": 3}
        assert {view["screen"] for view in pi.views} == {"turn", "which-card", "tile", "winner"}
        assert pi.glass().getbbox()


def test_sigterm_leaves_the_glass_dark_and_the_buzzer_silent(run):
    with run() as pi:
        pi.until()
        pi.tap(sticker("apple"), until=basket(1, 0))
        pi.wait_for(pi.tones)
        assert pi.terminate() == 0
        assert (pi.glass().getbbox(), bool(pi.sounding()), pi.log) == (None, False, [])


def test_a_second_run_is_turned_away(run):
    with run() as first:
        first.until()
        with run() as second:
            assert second.wait() == 1
            assert "another stubborn-donkey is using" in second.log[-1]
        first.tap(sticker("apple"), until=basket(1, 0))


def test_a_store_that_comes_late_brings_its_game(run, tmp_path):
    with closing(sqlite3.connect(tmp_path / NAME)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with run() as pi:
            assert faults("storage")(pi.until(screen("setup")))
            other.rollback()
            assert screen("turn")(pi.until(faults()))
            pi.tap(sticker("apple"), until=basket(1, 0))


def test_deaf_buttons_end_the_process(run):
    with run() as pi:
        pi.until()
        pi.press("ok")
        pi.until(screen("menu"))
        pi.deafen_buttons()
        assert pi.wait() == 1
        assert "buttons are deaf" in pi.log[-1]


def test_power_off_only_leaves_a_request(run, tmp_path):
    with run(env={"STUBBORN_DONKEY_POWER_OFF": str(request := tmp_path / "power-off")}) as pi:
        pi.until()
        pi.press("ok")
        pi.choose("power-off")
        pi.until(screen("power-off"))
        assert not request.exists()
        pi.choose("confirm")
        pi.until(screen("goodbye"))
        pi.skip_time(30)
        pi.wait_for(request.exists)


def test_the_game_runs_when_the_big_screens_port_is_taken(run):
    with socket.create_server(("127.0.0.1", 0)) as taken, run("--watch", f"127.0.0.1:{taken.getsockname()[1]}") as pi:
        pi.until()
        pi.press("ok")
        assert "big-screen" not in pi.until(screen("menu"))["options"]
        pi.wait_for(lambda: "is off: [Errno 98] Address already in use" in "".join(pi.log))


def test_off_a_pi_it_says_what_to_do(tmp_path):
    no_pi = "import gpiozero.pins.local as pins; pins.get_pi_revision = int; from companion.cli import main; main()"
    ended = subprocess.run(
        [sys.executable, "-c", no_pi, "run", "--state-dir", tmp_path], capture_output=True, text=True
    )
    assert (ended.returncode, ended.stderr.count("\n")) == (1, 1)
    assert "not a Raspberry Pi" in ended.stderr
    assert "stubborn-donkey table" in ended.stderr


@pytest.mark.parametrize(("flags", "status"), [(["--watch", "tv"], 2), (["--config", "missing.toml"], 1)])
def test_a_wrong_flag_changes_nothing(tmp_path, flags, status):
    ended = subprocess.run(
        [COMMAND, "run", "--state-dir", "state", *flags], capture_output=True, text=True, cwd=tmp_path
    )
    assert (ended.returncode, flags[1] in ended.stderr, list(tmp_path.iterdir())) == (status, True, [])


def test_a_pause_of_twelve_seconds_ends_nothing(run):
    with run() as pi:
        pi.until()
        pi.process.send_signal(signal.SIGSTOP)
        os.waitpid(pi.process.pid, os.WUNTRACED)
        pi.process.send_signal(signal.SIGCONT)
        pi.skip_time(12)
        pi.tap(sticker("apple"), until=basket(1, 0))
        assert (pi.terminate(), pi.log) == (0, [])
