"""Opens the Pi's GPIO lines, through lgpio."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from gpiozero import Factory, Pin, PinUnknownPi
from gpiozero.pins import local

from hardware.drivers import fault_messages
from hardware.parts import PartError

CHIPS = Path("/sys/bus/gpio/devices")
HEADER_CHIPS = {b"raspberrypi,rp1-gpio", b"raspberrypi,bcm2711-gpio", b"raspberrypi,bcm2835-gpio"}
HEADER_CHIPS |= {b"brcm,bcm2711-gpio", b"brcm,bcm2835-gpio"}


def open_gpio() -> Factory:
    """Open the GPIO lines of the Pi's header, or raise `PartError` with advice."""
    if not _is_a_pi():
        raise PartError("This machine is not a Raspberry Pi. To play without one, run 'stubborn-donkey table'.")
    try:
        with _writable_fifo_directory():
            from gpiozero.pins.lgpio import LGPIOFactory
    except (ImportError, AttributeError) as error:  # where lgpio has no wheel, pip installs an empty one
        raise PartError(f"The library lgpio is missing. {fault_messages.installer_advice()}") from error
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
    """Claim a GPIO line as an output. `user` names the part in the error message."""
    try:
        line = gpio.pin(number)
        line.function = "output"
    except Exception as error:
        raise PartError(fault_messages.line_is_taken(user, number, error)) from error
    return line


def header_chip(chips: Path) -> int | None:
    """Return the number of the header's gpiochip, or None if it is not found. On a Pi 5 it depends on the kernel."""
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
def _writable_fifo_directory() -> Iterator[None]:
    """Give lgpio a temporary directory while it is imported.

    On import, lgpio moves the process to LG_WD and makes a FIFO there. It needs neither afterwards.
    """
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
