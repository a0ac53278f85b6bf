"""The checks that `doctor` can make with nobody's help."""

import time
from collections.abc import Iterator
from contextlib import closing, suppress

from msgspec.structs import asdict, replace

from hardware.drivers.fault_messages import pin
from hardware.drivers.pi import PiParts
from hardware.parts import Display, PartError
from hardware.wiring import DisplayWiring, Wiring

from .findings import Finding, failed, note, ok

GENUINE = (0x91, 0x92)
SLOW_FRAME_S = 0.07  # a whole frame takes 24 ms at 400 kHz, and 97 ms at 100 kHz


def check_reader(parts: PiParts, wiring: Wiring) -> Iterator[Finding]:
    """Check that the reader answers, and say whether it is a clone."""
    version = parts.reader.version()
    if version in GENUINE:
        yield ok(f"An RC522 answers, version 0x{version:02X}.")
    else:
        yield note(f"A clone answers, version 0x{version:02X}. Most work: try one sticker before you stick them all.")


def check_display(parts: PiParts, wiring: Wiring) -> Iterator[Finding]:
    """Check that the display answers at its address, and that its bus is fast enough."""
    from hardware.drivers.display_buses import I2cBus

    try:
        parts.display.refresh()
    except PartError:
        if not (found := _other_address(wiring.display)):
            raise
        yield failed(f"It answers at the other address, 0x{found:02X}. Remove 'address' under [display] in the config.")
        return
    driven = f"is driven as an {wiring.display.driven_as}"
    if not isinstance(parts.display.bus, I2cBus):
        yield ok(f"Its SPI bus is on, and it {driven}. It cannot answer there, so only an eye can tell more.")
        return
    yield ok(f"A display answers at 0x{parts.display.bus.address:02X}, and {driven}.")
    if (seconds := _frame_time(parts.display)) > SLOW_FRAME_S:
        yield note(
            f"The I2C bus is slow: a picture takes {1000 * seconds:.0f} ms, not 25. "
            "Put dtparam=i2c_arm_baudrate=400000 in /boot/firmware/config.txt and reboot."
        )


def check_buttons(parts: PiParts, wiring: Wiring) -> Iterator[Finding]:
    """Check that no button's line is closed while nobody presses it."""
    lines, held = asdict(wiring.buttons), parts.buttons.held()
    for name in held:
        yield failed(
            f"{name.upper()} ({pin(lines[name])}) is held down. If no finger is on it, it latches or a wire is on the "
            "wrong leg. Of three legs, use COM and NO, not NC. Of four, use two that are diagonally opposite."
        )
    if not held:
        where = ", ".join(f"{name.upper()} on {pin(line)}" for name, line in lines.items())
        yield ok(f"None is held down: {where}.")


def check_buzzer(parts: PiParts, wiring: Wiring) -> Iterator[Finding]:
    """Check that the buzzer's line could be claimed."""
    if parts.buzzer:
        yield ok(f"Its line, {pin(wiring.buzzer.pin)}, is free. Only an ear can tell more.")
    elif wiring.buzzer.enabled:
        yield note(f"Its line, {pin(wiring.buzzer.pin)}, cannot be had. Games will be silent.")
    else:
        yield ok("There is none, by the config.")


def check_power(parts: PiParts, wiring: Wiring) -> Iterator[Finding]:
    """Note it if the Pi reports under-voltage at this moment."""
    if parts.power and parts.power.is_weak():
        yield note("The Pi reports under-voltage, which can make any part fail. Use the official power supply.")


def _other_address(wiring: DisplayWiring) -> int | None:
    from hardware.drivers.display_buses import I2cBus

    if wiring.interface == "i2c" and wiring.address:
        with closing(I2cBus(replace(wiring, address=None))) as anywhere, suppress(PartError):
            anywhere.open()
            return anywhere.address if anywhere.address != wiring.address else None
    return None


def _frame_time(display: Display) -> float:
    """Measure how long a whole frame takes, with the panel dark. Take the best of five, since load only adds time."""
    from PIL import Image

    times = []
    for colour in (1, 0, 1, 0, 1):
        began = time.monotonic()
        display.show(Image.new("1", (128, 64), colour), 0)
        times.append(time.monotonic() - began)
    return min(times)
