"""`run --standalone`: how it begins, and the installed command with the real drivers on the chip models."""

import socket
import sqlite3
import time
import urllib.request
from contextlib import closing, suppress
from http.client import IncompleteRead

import pytest
from PIL import Image

from companion.cli.big_screen_switch import BigScreenSwitch
from companion.cli.startup import open_parts_for, standalone_startup
from companion.device.config import Config, parse_config
from companion.device.config_salvage import salvage
from companion.device.part_settings import with_stored_settings
from companion.dialogue.flows.startup_errors import Mistake
from companion.dialogue.settings import FirstStartStep, Settings
from companion.dialogue.state import Memory
from companion.play.match import Match
from companion.screens import draw
from companion.store.database import NAME
from companion.store.store import Store
from companion.words import system_language
from hardware.speaker import RATE
from simulation.chips.pi import PATIENCE_S, SimulatedPi
from simulation.family import BOX, STRANGER
from simulation.loudspeaker import AUDIBLE, Loudspeaker
from simulation.standalone import Parent
from tests import chip_fixtures
from tests.games import game_of

from .test_run import screen

board = chip_fixtures.board


def store(directory, stickers=BOX, **settings):
    chosen = Settings()
    for name, value in settings.items():
        chosen = chosen.changed(name.replace("_", "-"), value)
    assert Store(directory).save(Memory(stickers, chosen))


def says(sentence):
    return lambda view: sentence in view["says"]


def files(directory):
    return {path.name: path.read_bytes() for path in directory.iterdir() if path.is_file()}


@pytest.fixture
def run(tmp_path):
    def start(config="", env=None, **board):
        (file := tmp_path / "config.toml").write_text(config)
        env = {"TZ": "UTC", "LANGUAGE": "en"} | (env or {})
        flags = "--standalone", "--json", "--state-dir", tmp_path, "--config", file
        return SimulatedPi("run", *flags, env=env, **board)

    return start


@pytest.mark.parametrize(
    ("zone", "link", "code"),
    [
        ("Europe/Copenhagen", "Europe/Berlin", "da"),
        (":/usr/share/zoneinfo/Europe/Vienna", None, "de"),
        ("", "../usr/share/zoneinfo/Europe/Copenhagen", "da"),
        ("", "/usr/share/zoneinfo/Europe/Stockholm", "en"),
        ("", None, "en"),
    ],
)
def test_the_language_is_that_of_the_time_zone(monkeypatch, tmp_path, zone, link, code):
    monkeypatch.setenv("TZ", zone)
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setattr(system_language, "LOCAL_TIME", tmp_path / "localtime")
    if link:
        system_language.LOCAL_TIME.symlink_to(link)
    assert system_language.local_language() == code


@pytest.mark.parametrize(
    ("memory", "stage"),
    [
        (Memory(), FirstStartStep.LANGUAGE),
        (Memory(BOX), FirstStartStep.NOT_BEGUN),
        (Memory(settings=Settings(volume=2)), FirstStartStep.NOT_BEGUN),
        (Memory(match=Match(game_of())), FirstStartStep.NOT_BEGUN),
    ],
)
def test_only_a_device_that_has_stored_nothing_begins_the_first_start(tmp_path, memory, stage):
    assert Store(tmp_path).save(memory)
    assert standalone_startup(None, tmp_path, serves_big_screen=False).memory.settings.first_start == stage


def test_a_file_that_cannot_be_read_just_now_is_not_taken_for_a_new_device(tmp_path):
    assert Store(tmp_path).save(Memory(match=Match(game_of())))
    with closing(sqlite3.connect(tmp_path / NAME, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert (
            standalone_startup(None, tmp_path, serves_big_screen=False).memory.settings.first_start
            == FirstStartStep.NOT_BEGUN
        )


@pytest.mark.parametrize(
    "text",
    [
        '[display]\ninterface = "spi"\n[reader]\ngain = loud\nresett = 3',
        "[display]\ninterface = spi",
        "[display]\nInterface = “SPI”  # seven pins",
        '[display]\ninterface = "spi',
        '[Display\ninterface = "spi"',
        '[dispaly]\nbus = 3\n[display]\ninterface = "spi"\ndc = 25',
    ],
)
def test_a_wrong_config_still_tells_where_the_display_is(tmp_path, text):
    (file := tmp_path / "config.toml").write_text(text, encoding="utf-8")
    assert salvage(file)[0] == parse_config('[display]\ninterface = "spi"')[0]


@pytest.mark.parametrize("data", [b"\0\1\2", b"?\n" * 500, b'a = """\n\n', b"a = " + b"[" * 5000])
def test_a_config_beyond_saving_leaves_the_defaults(tmp_path, data):
    (file := tmp_path / "config.toml").write_bytes(data)
    assert salvage(file) == (Config(), frozenset())


def test_what_is_stored_holds_wherever_the_config_has_no_key_even_a_default():
    chosen = Settings(upside_down=True, controller="sh1106", gain=43)
    config = with_stored_settings(*parse_config("[display]\nupside_down = false"), chosen)
    assert (config.display.upside_down, config.display.controller, config.reader.gain) == (False, "sh1106", 43)


def test_an_sh1106_that_hangs_upside_down_is_put_right_and_stays_so(run, tmp_path):
    def rests_on(pi, picture):
        pi.wait_for(lambda: pi.glass().tobytes() == picture.tobytes())

    sound_check = draw(Parent(FirstStartStep.SOUND).view, 9).transpose(Image.Transpose.ROTATE_180)
    with run(env={"TZ": "Europe/Berlin"}, controller="sh1106") as pi:
        assert pi.until()["selected"] == "de"
        for option, then in ("en", "check-upright"), ("on", "check-frame"), ("sh1106", "check-buttons"):
            pi.choose(option)
            pi.until(screen(then))
        for button in "left", "right", "ok", "back":
            pi.press(button)
        pi.until(screen("check-sound"))
        rests_on(pi, sound_check)
    with run(env={"TZ": "Europe/Berlin"}, controller="sh1106") as pi:
        pi.until(screen("check-sound"))
        rests_on(pi, sound_check)


def test_a_sticker_is_tried_at_each_gain_under_the_cursor(run, tmp_path):
    store(tmp_path, {}, first_start="sticker")
    with run() as pi:
        pi.until(screen("check-sticker"))
        pi.tap(STRANGER, until=says("Leave it lying there."))
        pi.until(says("The card was gone too soon."))
        pi.place("A1B2C3D4")
        pi.until(says("That may be the card that came with the reader."))
        pi.lift("A1B2C3D4")
        pi.noise(0.05, 0.05)
        pi.place(STRANGER)
        pi.until(says("That is too few."))
        pi.noise(0, 0)
        pi.press("right")
        assert pi.until(says("Every read was good."))["selected"] == "38"
        assert pi.gain() == 38
        pi.press("ok")
        pi.until(screen("first-box"))
    assert Store(tmp_path).load().settings.gain == 38
    with run("[reader]\ngain = 23") as pi:
        pi.until()
        assert pi.gain() == 23


def test_a_missing_display_is_beeped_and_told_with_its_pins(run):
    with run(missing=["display"]) as pi:
        assert {"Pin 3.", "Pin 5."} <= set(pi.until()["says"])
        pi.wait_for(lambda: [hertz for hertz, _ in pi.notes()].count(1760) == 2)


def test_a_wrong_config_stays_on_the_glass_and_feeds_the_watchdog(run, tmp_path):
    store(tmp_path, language="da")
    before = files(tmp_path)
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(address := f"\0donkey-{time.monotonic_ns()}")
        systemd.settimeout(PATIENCE_S)
        config = '[display]\ninterface = "spi"\n[reader]\ngain = 34\n'
        with run(config, env={"NOTIFY_SOCKET": f"@{address[1:]}"}, interface="spi") as pi:
            assert "Linje 4" in pi.until(screen("wrong-config"))["says"]
            status, *others = (systemd.recv(999).decode() for _ in range(4))
            assert status.startswith(f"STATUS={tmp_path}/config.toml, line 4: reader.gain must be")
            assert others == ["READY=1", "WATCHDOG=1", "WATCHDOG=1"]
            assert pi.glass().getbbox()
            assert pi.terminate() == 0
    assert files(tmp_path).items() >= before.items()


def test_a_newer_format_is_told_in_the_familys_language_and_left_untouched(run, tmp_path):
    store(tmp_path, language="de")
    with closing(sqlite3.connect(tmp_path / NAME)) as database:
        database.execute("PRAGMA user_version = 3")
    before = files(tmp_path)
    with run() as pi:
        cue = pi.until(screen("newer-format"))["cue"]
        pi.press("ok")
        assert "Ich habe sie nicht angerührt." in pi.until(lambda view: view["cue"] > cue)["says"]
        assert pi.terminate() == 0
    assert "format version 3" in "".join(pi.log)
    assert files(tmp_path).items() >= before.items()


def test_a_button_on_a_line_that_is_taken_is_told_as_a_wrong_config(board, tmp_path):
    (file := tmp_path / "config.toml").write_text("[buttons]\nok = 14")
    board.gpio.taken.add(14)
    startup, parts = open_parts_for(standalone_startup(file, tmp_path, serves_big_screen=False))
    parts.buttons.close()
    assert startup.standalone.trouble.mistake is Mistake.PIN_USED_TWICE


def test_a_wrong_config_is_said_on_the_speaker_that_it_names(run, tmp_path):
    with Loudspeaker(tmp_path) as speaker, run(f"{speaker.config}[reader]\ngain = loud", speaker.environment) as pi:
        pi.until(screen("wrong-config"))
        seconds_of_beeps = 3
        pi.wait_for(lambda: max(speaker.heard()[seconds_of_beeps * RATE :], default=0) > AUDIBLE)


def eventually(condition):
    deadline = time.monotonic() + PATIENCE_S
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return result


def test_the_switch_serves_the_big_screen_only_while_it_is_on():
    parent = Parent(FirstStartStep.DONE)
    with closing(BigScreenSwitch(("127.0.0.1", 0))) as switch:
        switch(parent.view)
        assert switch.url() is None
        switch(parent.does("menu big-screen on").view)
        url = eventually(switch.url)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{url}/events", timeout=20) as events:
            assert any(b"await-big-screen" in line for line in events)
            switch(parent.does("!back menu big-screen off").view)
            assert switch.url() is None
            with suppress(ConnectionError, IncompleteRead):
                events.read()  # it ends only because the server does


def test_buttons_on_the_wrong_leg_are_found_and_logged(run, tmp_path):
    store(tmp_path, {}, first_start="buttons")
    with run(held=["left", "right", "ok", "back"]) as pi:
        pi.until(says("All four buttons seem pressed all the time."))
        for button in "right", "ok":
            pi.release(button)
            pi.hold(button)
        pi.until(screen("check-sound"))
        assert sum("marked NC" in line for line in pi.log) == 4
