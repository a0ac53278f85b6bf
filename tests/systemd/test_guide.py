"""The guide's table and picture are held to the default wiring."""

import re
from pathlib import Path
from xml.etree import ElementTree

from companion.device.config import read_config
from hardware.wires import display_wires
from hardware.wiring import HEADER_PIN, I2C_PINS, SPI_PINS, Wiring

DOCS = Path(__file__).parents[2] / "docs"
GUIDE = (DOCS / "build.md").read_text("utf-8")
COLOURS = {"back": "Red", "left": "Blue", "right": "Yellow", "ok": "Green"}
SUPPLY_PINS = {"3.3 V": {1, 17}, "Ground": {6, 9, 14, 20, 25, 30, 34, 39}}


def default_wires() -> dict[str, int | str]:
    """The GPIO or the supply that each pin of a part needs."""
    wiring = Wiring()
    spi, i2c = SPI_PINS[wiring.reader.bus], I2C_PINS[wiring.display.bus]
    buttons = wiring.buttons.__struct_fields__
    return {
        "Display VCC": "3.3 V",
        "Display GND": "Ground",
        **{f"Display {line}": gpio for line, gpio in i2c.items()},
        "Reader 3.3V": "3.3 V",
        "Reader GND": "Ground",
        "Reader RST": wiring.reader.reset,
        "Reader SDA": spi[f"CE{wiring.reader.device}"],
        **{f"Reader {line}": spi[line] for line in ("MISO", "MOSI", "SCK")},
        **{f"{COLOURS[name]} button leg 1": getattr(wiring.buttons, name) for name in buttons},
        **{f"{COLOURS[name]} button leg 2": "Ground" for name in buttons},
        "Buzzer +": wiring.buzzer.pin,
        "Buzzer -": "Ground",
    }


def table() -> list[tuple[str, int, str]]:
    rows = re.findall(r"^\| ([^|]+) \| ([^|]+) \| (\d+) \| ([^|]+) \|$", GUIDE, re.MULTILINE)
    return [(f"{part} {leg}", int(pin), name) for part, leg, pin, name in rows]


def leads(selector: str) -> list[tuple[str, int]]:
    """The words and the number that the picture shows on each wire's end."""
    found = []
    for group in ElementTree.parse(DOCS / "images/wiring.svg").iterfind(selector):
        for lead in group.iterfind("{*}g[@class='lead']"):
            pin, words = lead.itertext()
            found.append((f"{group.get('aria-label', '')} {words}".strip(), int(pin)))
    return sorted(found)


def test_the_table_has_the_default_wiring() -> None:
    wires = default_wires()
    assert sorted(wire for wire, _, _ in table()) == sorted(wires)
    for wire, pin, name in table():
        if isinstance(need := wires[wire], int):
            assert (pin, name) == (HEADER_PIN[need], f"GPIO {need}"), wire
        else:
            assert name == need, wire
            assert pin in SUPPLY_PINS[need], wire


def test_each_wire_has_a_pin_of_its_own() -> None:
    assert len({pin for _, pin, _ in table()}) == len(default_wires())


def test_both_ends_in_the_picture_agree_with_the_table() -> None:
    wires = sorted((wire, pin) for wire, pin, _ in table())
    assert leads("{*}g[@id='header']") == wires
    assert leads("{*}g[@class='part']") == wires


def test_the_table_for_seven_pins_agrees_with_the_config_that_goes_with_it() -> None:
    [labels], [pins] = (re.findall(rf"(?m)^\| {start} \| (.+) \|$", GUIDE) for start in ("Its pin", "Pin on the Pi"))
    listed = dict(zip(labels.split(" | "), map(int, pins.split(" | ")), strict=True))
    assert listed == {"GND": 9, "VCC": 1, **display_wires(read_config(DOCS / "seven-pins/config.toml").display)}
