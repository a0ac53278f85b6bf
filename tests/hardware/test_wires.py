from pathlib import Path
from xml.etree import ElementTree

import pytest

from hardware.wires import display_wires, reader_wires
from hardware.wiring import DisplayWiring, ReaderWiring

IMAGES = Path(__file__).parents[2] / "docs/images"


def leads(picture, selector):
    """From the words on each wire's end to its number."""
    found = {}
    for group in ElementTree.parse(IMAGES / picture).iterfind(selector):
        for lead in group.iterfind("{*}g[@class='lead']"):
            pin, words = lead.itertext()
            found[f"{group.get('aria-label', '')} {words}".strip()] = int(pin)
    return found


@pytest.mark.parametrize("end", ["{*}g[@id='header']", "{*}g[@class='part']"])
def test_the_picture_for_seven_pins_differs_by_the_displays_wires(end):
    wires = {f"Display {label}": pin for label, pin in display_wires(DisplayWiring(interface="spi")).items()}
    assert leads("wiring-spi.svg", end) == leads("wiring.svg", end) | wires


def test_the_wires_follow_the_config():
    assert reader_wires(ReaderWiring(device=1, reset=22)) == {"SDA": 26, "SCK": 23, "MOSI": 19, "MISO": 21, "RST": 15}
    assert display_wires(DisplayWiring()) == {"SDA": 3, "SCL": 5}
    assert display_wires(DisplayWiring(interface="spi", bus=5)) == {"RES": 16, "DC": 18}
