import errno
import importlib
import os
import pty
from types import SimpleNamespace

import click
import pytest
from click.testing import CliRunner

from companion.cli import main, service_paths
from companion.cli.doctor import automatic, interactive
from companion.dialogue.settings import Settings
from companion.dialogue.state import Memory
from companion.store.store import Store
from simulation.chips.board import BUTTONS, picture
from simulation.chips.oled import DARK
from simulation.chips.pi import SimulatedPi
from tests import chip_fixtures
from tests.chip_fixtures import on_board
from tests.hardware.test_power import sensor

board = chip_fixtures.board
command = importlib.import_module("companion.cli.doctor")

STICKER = "04A300010061F0"
NO_SPEAKER = "[speaker]\nenabled = false"  # its findings are tested with the voice


@pytest.fixture
def doctor(board, monkeypatch, tmp_path):
    """Runs it with this config. The report is a list of lines, with single spaces."""
    monkeypatch.setattr(service_paths, "RUNTIME", tmp_path / "running")
    monkeypatch.setattr(automatic, "time", board.clock)
    monkeypatch.setattr(interactive, "time", board.clock)

    def doctor(config=""):
        (path := tmp_path / "config.toml").write_text(f"{config}\n{NO_SPEAKER}")
        result = CliRunner().invoke(main, ["doctor", "--config", str(path)], catch_exceptions=False)
        return result.exit_code, [" ".join(line.split()) for line in result.output.splitlines()]

    return doctor


@pytest.fixture
def parent(board, monkeypatch):
    """Somebody at the terminal, who does as told and answers by what the glass and the buzzer really do."""
    parent = SimpleNamespace(reaches={name: name for name in BUTTONS}, card=STICKER, hears=True, mounted=0)
    echo = click.echo

    def read(text="", **options):
        echo(text, **options)
        if text.startswith("Press ") and (button := parent.reaches[text[6:-1].lower()]):
            board.press(button)
        if "Lay one card" in text and parent.card:
            board.place(parent.card)

    def answer(question, default):
        if "tones" in question:
            return parent.hears and len(board.tones()) == 3 and board.tones() == sorted(set(board.tones()))
        seen, right = picture(board.pages()).rotate(parent.mounted), interactive.draw_test_pattern()
        return any(seen.rotate(turn).tobytes() == right.tobytes() for turn in ([0] if "up?" in question else [0, 180]))

    monkeypatch.setattr(command, "at_a_terminal", lambda: True)
    monkeypatch.setattr(click, "echo", read)
    monkeypatch.setattr(click, "confirm", answer)
    monkeypatch.setattr(interactive, "PATIENCE_S", 0.2)
    return parent


def remarks(report):
    return [line for line in report if line.split()[1:2] in (["NOTE"], ["FAILED"])]


def assert_finds(outcome, status, *beginnings):
    assert outcome[0] == status
    found = remarks(outcome[1])
    assert len(found) == len(beginnings), found
    assert [line[: len(start)] for line, start in zip(found, beginnings, strict=True)] == list(beginnings)


def test_sound_parts_pass_without_a_question(board, doctor):
    status, report = doctor()
    assert status == 0
    assert report[:4] == [
        "reader OK An RC522 answers, version 0x92.",
        "display OK A display answers at 0x3C, and is driven as an ssd1306.",
        "buttons OK None is held down: LEFT on pin 29, RIGHT on pin 31, OK on pin 33, BACK on pin 37.",
        "buzzer OK Its line, pin 32, is free. Only an ear can tell more.",
    ]
    assert (board.oled.changes, board.tones(), board.reader.field_is_on) == ([], [], False)


@on_board(missing=["reader", "display"])
def test_missing_parts_are_named_with_their_pins(doctor):
    status, report = doctor("[reader]\nreset = 22")
    assert status == 1
    assert report[0].endswith("SDA to pin 24, SCK to pin 23, MOSI to pin 19, MISO to pin 21, RST to pin 15.")
    assert report[1].endswith("SDA to pin 3, SCL to pin 5.")
    assert report[-1] == "Error: not working: reader, display"


def test_buses_that_are_off(board, doctor):
    board.bus_errors = {"spi": errno.ENOENT, "i2c": errno.ENOENT}
    assert_finds(doctor(), 1, "reader FAILED SPI is off", "display FAILED I2C is off")


def test_buses_without_permission(board, doctor):
    board.bus_errors = {"spi": errno.EACCES, "i2c": errno.EACCES}
    assert_finds(doctor(), 1, "reader FAILED No permission", "display FAILED No permission")


@on_board(version=0xB2, bus_hz=100_000)
def test_a_clone_and_a_slow_bus_are_only_noted(doctor):
    clone, slow = "reader NOTE A clone answers, version 0xB2", "display NOTE The I2C bus is slow: a picture takes 99 ms"
    assert_finds(doctor(), 0, clone, slow)


@on_board(address=0x3D)
def test_the_other_address_fails_only_if_the_config_insists(doctor):
    assert_finds(doctor(), 0)
    assert_finds(doctor("[display]\naddress = 0x3C"), 1, "display FAILED It answers at the other address, 0x3D")


@on_board(held=["ok"])
def test_a_held_button(doctor):
    assert_finds(outcome := doctor(), 1, "buttons FAILED OK (pin 33) is held down")
    assert "use COM and NO, not NC" in remarks(outcome[1])[0]


def test_under_voltage_is_noted(doctor):
    sensor(1, "rpi_volt", 1)
    assert_finds(doctor(), 0, "power NOTE The Pi reports under-voltage")


def test_a_buzzer_is_not_needed(board, doctor):
    board.gpio.taken.add(12)
    assert_finds(doctor(), 0, "buzzer NOTE Its line, pin 32, cannot be had")
    assert_finds(doctor("[buzzer]\nenabled = false"), 0)


def test_a_line_that_another_program_holds(board, doctor):
    board.gpio.taken.add(5)
    status, report = doctor()
    assert status == 1
    assert report[0].startswith("Error: GPIO 5 (pin 29) cannot be had for the LEFT button")


def test_a_running_service_is_left_its_parts(board, doctor):
    service_paths.RUNTIME.mkdir()
    assert doctor() == (1, [f"Error: the service is using the parts. {service_paths.STOP_THE_SERVICE}"])
    assert board.gpio.chip is None


def test_at_a_terminal_every_part_is_tried(board, doctor, parent):
    status, report = doctor()
    assert (status, remarks(report)) == (0, [])
    assert {"display OK The test pattern is right.", "buttons OK BACK works.", "buzzer OK It sounds."} < set(report)
    assert report[-1] == "reader OK 04:A3:00:01:00:61:F0: 100% of 50 reads were good."
    assert (board.pages(), board.sounding()) == (DARK, 0)


@on_board(missing=["display"])
def test_a_part_that_failed_is_not_tried_but_the_others_are(doctor, parent):
    status, report = doctor()
    assert (status, len(remarks(report))) == (1, 1)
    assert "buttons OK LEFT works." in report


@pytest.mark.parametrize(
    ("board", "configured"),
    [({"controller": "sh1106"}, "ssd1306"), ({"controller": "ssd1306"}, "sh1106")],
    indirect=["board"],
)
def test_the_pattern_tells_the_controllers_apart(board, doctor, parent, configured):
    advice = f'display FAILED It has another controller. Set controller = "{board.oled.controller}"'
    assert_finds(doctor(f'[display]\ncontroller = "{configured}"'), 1, advice)


SPI = '[display]\ninterface = "spi"\n'


@on_board(interface="spi")
def test_a_display_with_seven_pins_is_tried_by_eye(board, doctor, parent):
    status, report = doctor(SPI)
    assert (status, remarks(report)) == (0, [])
    assert report[1].startswith("display OK Its SPI bus is on")
    assert "display OK The test pattern is right." in report


@on_board(interface="spi", missing=["display"])
def test_a_display_with_seven_pins_that_stays_dark_has_its_pins_named(doctor, parent):
    [remark] = remarks(doctor(SPI)[1])
    assert remark.endswith("SCL to pin 40, SDA to pin 38, CS to pin 12, RES to pin 16, DC to pin 18.")


@on_board(interface="spi")
def test_a_display_with_seven_pins_that_the_config_lacks(doctor):
    [remark] = remarks(doctor()[1])
    assert 'needs interface = "spi" under [display]' in remark


def test_the_displays_spi_bus_is_off(doctor):
    [remark] = remarks(doctor(SPI)[1])
    assert remark.startswith("display FAILED SPI bus 1 is off")
    assert "dtoverlay=spi1-1cs" in remark


@on_board(controller="sh1106", interface="spi")
def test_the_pattern_tells_the_controllers_apart_on_spi(doctor, parent):
    assert_finds(doctor(SPI), 1, 'display FAILED It has another controller. Set controller = "sh1106"')


def test_a_phone_is_not_taken_for_a_sticker(doctor, parent):
    parent.card = "08A1B2C3"
    assert_finds(doctor(), 0, "reader NOTE That is a phone, a bank card or a pass")


def test_a_display_mounted_upside_down(doctor, parent):
    parent.mounted = 180
    assert_finds(doctor(), 0, "display NOTE It is upside down. Set upside_down = true")


def test_a_picture_that_is_never_right(doctor, parent):
    parent.mounted = 45
    assert_finds(doctor(), 1, "display FAILED No controller gives the right picture")


def test_buttons_that_are_swapped_or_dead(doctor, parent):
    parent.reaches |= {"left": "right", "back": None}
    swapped = "buttons FAILED That button is on pin 31, but LEFT belongs on pin 29"
    assert_finds(doctor(), 1, swapped, "buttons FAILED No press in 0.2 s. BACK needs one wire on pin 37")


def test_a_buzzer_that_is_not_heard(doctor, parent):
    parent.hears = False
    assert_finds(doctor(), 0, "buzzer NOTE It belongs between pin 32 and ground")


def test_no_sticker_is_read(doctor, parent):
    parent.card = None
    assert_finds(doctor(), 1, "reader FAILED No sticker was read")


def test_the_card_from_the_kit_proves_little(doctor, parent):
    parent.card = "A1B2C3D4"
    assert_finds(doctor(), 0, "reader NOTE So short a UID")


def test_poor_reception_shows_in_the_share(board, doctor, parent):
    board.noise(lost=0.1, garbled=0.1)
    status, report = doctor()
    assert status == 0
    assert "gain = 43" in report[-1]
    assert 35 < int(report[-1].split()[3].rstrip("%")) < 80  # a request and two selections get through 58% of the time


def test_the_installed_command_does_not_wait_when_its_report_goes_to_a_pipe(tmp_path):
    (config := tmp_path / "config.toml").write_text(NO_SPEAKER)
    keyboard, terminal = pty.openpty()
    with SimulatedPi("doctor", "--config", config, stdin=terminal, missing=["reader"]) as pi:
        assert pi.wait() == 1
        assert pi.output[0].split()[:2] == ["reader", "FAILED"]
        assert pi.log == ["Error: not working: reader\n"]
        assert pi.pages() == DARK
    os.close(keyboard)
    os.close(terminal)


@on_board(controller="sh1106")
def test_what_was_chosen_on_the_device_holds_unless_the_config_says_otherwise(doctor, monkeypatch, tmp_path):
    monkeypatch.setattr(service_paths, "STATE", tmp_path)
    assert Store(tmp_path).save(Memory(settings=Settings().changed("controller", "sh1106")))
    assert any("driven as an sh1106" in line for line in doctor()[1])
    assert any("driven as an ssd1306" in line for line in doctor('[display]\ncontroller = "ssd1306"')[1])
