import errno
import random

import pytest
from PIL import Image, ImageDraw

from companion.device.config import parse_config
from companion.device.config_text import ConfigError
from hardware.parts import REFRESH_S, AdjustableDisplay, PartError
from hardware.wiring import ButtonWiring, DisplayWiring
from simulation.chips.board import picture
from simulation.chips.oled import DARK
from tests.chip_fixtures import on_board

every_controller = pytest.mark.parametrize(
    "board",
    [{"controller": name, "interface": bus} for name in ("ssd1306", "ssd1309", "sh1106") for bus in ("i2c", "spi")],
    indirect=True,
    ids=str,
)


def speckles(seed=0):
    return Image.frombytes("1", (128, 64), random.Random(seed).randbytes(1024))


def shows(board, image):
    return picture(board.pages()).tobytes() == image.tobytes()


@pytest.fixture
def display(board, connect):
    display = connect(display=DisplayWiring(controller=board.oled.controller, interface=board.oled.interface)).display
    display.show(speckles(), 1)
    return display


@every_controller
def test_each_frame_arrives_bit_for_bit(board, display):
    chance, image = random.Random(2), speckles()
    assert shows(board, image)
    for _ in range(40):
        for _ in range(chance.randint(1, 4)):
            x, y = chance.randrange(-9, 128), chance.randrange(-9, 64)
            ImageDraw.Draw(image).rectangle((x, y, x + chance.randrange(40), y + 9), fill=chance.choice([0, 1, 255]))
        display.show(image, 1)
        assert shows(board, image)


def test_the_first_frame_lights_up_whole(board, display):
    assert len(board.oled.changes) == 1


def test_only_what_changed_is_sent(board, display):
    image, board.oled.bytes_received, board.oled.messages = speckles(), 0, 0
    display.show(image, 1)
    assert board.oled.bytes_received == 0
    for corner in (0, 0), (127, 0), (0, 8), (127, 63):
        image.putpixel(corner, not image.getpixel(corner))
    display.show(image, 1)
    assert shows(board, image)
    assert (board.oled.messages, board.oled.bytes_received) == (4, 4 * 9)


def test_a_panel_mounted_upside_down_gets_the_picture_turned(board, connect):
    connect(display=DisplayWiring(upside_down=True)).display.show(speckles(), 1)
    assert shows(board, speckles().rotate(180))


@pytest.mark.parametrize(("brightness", "contrast"), [(1, 255), (0.2, 51), (0.001, 1)])
def test_brightness_is_the_contrast(board, display, brightness, contrast):
    display.show(speckles(), brightness)
    assert board.contrast() == contrast


def test_a_dark_panel_stays_dark_and_wakes_with_the_newest_frame(board, display):
    display.show(speckles(1), 0)
    display.refresh()
    assert board.pages() == DARK
    display.show(speckles(2), 1)
    assert shows(board, speckles(2))


@every_controller
def test_a_refresh_is_short_and_changes_nothing(board, display):
    board.oled.changes.clear()
    for _ in range(30):
        board.oled.bytes_received = 0
        display.refresh()
        assert board.oled.bytes_received * 9 / 400_000 < 0.003
    assert board.oled.changes == []


@every_controller
@pytest.mark.parametrize("earlier", [0, 5, 11])
def test_three_seconds_of_refreshes_mend_a_dip(board, display, earlier):
    for _ in range(earlier):
        display.refresh()
    board.dip("display")
    display.show(speckles(1), 0.2)
    for _ in range(round(3 / REFRESH_S)):
        display.refresh()
    assert shows(board, speckles(1))
    assert board.contrast() == 51


@pytest.mark.parametrize("address", [0x3C, 0x3D])
def test_a_loose_wire_is_a_fault_and_the_panel_comes_back_with_the_newest_frame(board, display, address):
    board.unplug("display")
    for call in (display.refresh, lambda: display.show(speckles(1), 1)):
        with pytest.raises(PartError, match=r"does not answer at 0x3C or 0x3D.*SDA to pin 3, SCL to pin 5"):
            call()
    board.oled.address = address
    board.replug("display")
    display.refresh()
    assert shows(board, speckles(1))


def test_a_wire_that_slips_in_the_middle_of_a_frame_leaves_no_half_picture(board, display):
    board.clock.after(0.01, lambda: board.unplug("display"))
    with pytest.raises(PartError):
        display.show(speckles(1), 1)
    board.oled.plugged_in = True
    display.show(speckles(1), 1)
    assert shows(board, speckles(1))


@on_board(address=0x3D)
def test_a_configured_address_is_the_only_one_tried(board, connect):
    with pytest.raises(PartError, match=r"at 0x3C\."):
        connect(display=DisplayWiring(address=0x3C)).display.refresh()


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        (errno.ENOENT, "I2C is off"),
        (errno.EACCES, "No permission to use /dev/i2c-1"),
        (errno.EBUSY, "cannot be opened"),
    ],
)
def test_a_bus_that_fails_is_named_and_tried_again(board, parts, code, cause):
    board.bus_errors["i2c"] = code
    with pytest.raises(PartError, match=cause):
        parts.display.show(speckles(), 1)
    board.bus_errors.clear()
    parts.display.refresh()
    assert shows(board, speckles())


@every_controller
def test_the_controller_and_the_way_up_can_be_changed_while_it_runs(board, display):
    assert isinstance(display, AdjustableDisplay)
    right = board.oled.controller
    display.adjust("ssd1306" if right == "sh1106" else "sh1106", upside_down=False)
    display.refresh()
    assert not shows(board, speckles())
    display.adjust(right, upside_down=True)
    display.refresh()
    assert shows(board, speckles().rotate(180))
    display.adjust(right, upside_down=False)
    display.show(speckles(1), 1)
    display.adjust(right, upside_down=False)
    assert shows(board, speckles(1))


@on_board(interface="spi")
def test_on_spi_a_panel_that_is_plugged_in_late_is_whole_within_three_seconds(board, display):
    board.unplug("display")
    display.show(speckles(1), 1)
    board.replug("display")
    for _ in range(round(3 / REFRESH_S)):
        display.refresh()
    assert shows(board, speckles(1))


@on_board(interface="spi")
@pytest.mark.parametrize(
    ("code", "cause"),
    [(errno.ENOENT, "SPI bus 1 is off"), (errno.EACCES, "No permission to use /dev/spidev1.0")],
)
def test_an_spi_bus_that_fails_is_named_and_tried_again(board, display, code, cause):
    descriptors = board.usage()["descriptors"]
    board.bus_errors["spi"] = code
    with pytest.raises(PartError):
        display.show(speckles(1), 1)
    with pytest.raises(PartError, match=cause):
        display.refresh()
    board.bus_errors.clear()
    display.refresh()
    assert shows(board, speckles(1))
    assert board.usage()["descriptors"] == descriptors


@on_board(interface="spi")
@pytest.mark.parametrize(("line", "cause"), [(24, r"pin 18\).*display's DC"), (23, r"pin 16\).*display's RES")])
def test_a_line_of_the_display_that_is_taken_is_named(board, connect, line, cause):
    board.gpio.taken.add(line)
    with pytest.raises(PartError, match=cause):
        connect(display=DisplayWiring(interface="spi")).display.refresh()


@on_board(has_reset=True)
def test_a_panel_on_i2c_with_a_res_pin_lights_up(board, display):
    assert shows(board, speckles())


def test_on_i2c_the_line_of_res_gives_way_to_a_button(board, connect):
    parts = connect(buttons=ButtonWiring(ok=23))
    parts.display.show(speckles(), 1)
    assert shows(board, speckles())
    with pytest.raises(ConfigError, match="both use GPIO 23"):
        parse_config("[display]\nreset = 23\n[buttons]\nok = 23")


def test_on_i2c_the_line_of_res_may_be_another_programs(board, connect):
    board.gpio.taken.add(23)
    connect().display.show(speckles(), 1)
    assert shows(board, speckles())


def test_an_image_of_another_kind_is_refused(board, display):
    with pytest.raises(ValueError, match="not 128x64 in L"):
        display.show(Image.new("L", (128, 64)), 1)
    assert shows(board, speckles())


def test_closing_leaves_the_glass_dark(board, display):
    display.close()
    assert board.pages() == DARK
