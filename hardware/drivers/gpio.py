"""Opens the Pi's GPIO lines, through lgpio."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from gpiozero import Factory, Pin, PinUnknownPi
from gpiozero.pins import local

from hardware.drivers import causes
from hardware.parts import PartError

CHIPS = Path("/sys/bus/gpio/devices")
HEADER_CHIPS = {b"raspberrypi,rp1-gpio", b"raspberrypi,bcm2711-gpio", b"raspberrypi,bcm2835-gpio"}
HEADER_CHIPS |= {b"brcm,bcm2711-gpio", b"brcm,bcm2835-gpio"}


def open_gpio() -> Factory:
    if not _is_a_pi():
        raise PartError("This machine is not a Raspberry Pi. To play without one, run 'stubborn-donkey table'.")
    try:
        with _room_for_a_fifo():
            from gpiozero.pins.lgpio import LGPIOFactory
    except (ImportError, AttributeError) as error:  # where lgpio has no wheel, pip installs an empty one
        raise PartError(f"The library lgpio is missing. {causes.run_the_installer()}") from error
    except OSError as error:
        raise PartError(
            f"lgpio cannot make its FIFO ({error}). Set LG_WD to a directory that can be written."
        ) from error
    try:
        return LGPIOFactory(chip=header_chip(CHIPS))
    except Exception as error:
        advice = "If it is for want of permission, run 'sudo adduser $USER gpio' and log in again."
        raise PartError(f"The GPIO lines cannot be opened: {error}. {advice}") from error


def output_line(gpio: Factory, number: int, user: str) -> Pin:
    try:
        line = gpio.pin(number)
        line.function = "output"
    except Exception as error:
        raise PartError(causes.line_is_taken(user, number, error)) from error
    return line


def header_chip(chips: Path) -> int | None:
    """The number of the gpiochip behind the header, which on a Pi 5 depends on the kernel."""
    for chip in sorted(chips.glob("gpiochip*")):
        with suppress(OSError, ValueError):
            if HEADER_CHIPS.intersection((chip / "of_node/compatible").read_bytes().split(b"\0")):
                return int(chip.name.removeprefix("gpiochip"))
    return None


def _is_a_pi() -> bool:
    try:
        return bool(local.get_pi_revision())  # other ARM boards have none, or give 0
    except (PinUnknownPi, OSError, ValueError):
        return False


@contextmanager
def _room_for_a_fifo() -> Iterator[None]:
    """On import lgpio moves the process to LG_WD, and there makes and opens a FIFO. It needs neither afterwards."""
    with ExitStack() as undo:
        if "LG_WD" not in os.environ:
            with suppress(OSError):  # the working directory may still do
                os.environ["LG_WD"] = undo.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
                undo.callback(os.environ.pop, "LG_WD")
        with suppress(OSError):
            undo.callback(_go_back, Path.cwd())
        yield


def _go_back(directory: Path) -> None:
    with suppress(OSError):  # after sudo -u, the process may have begun where it has no right to go
        os.chdir(directory)
