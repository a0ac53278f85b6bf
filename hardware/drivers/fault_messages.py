"""One-line messages that give the likely cause of a fault. Pins are numbered as on the Pi's header."""

import shlex
import sys
from pathlib import Path

from hardware.wires import display_wires, reader_wires
from hardware.wiring import HEADER_PIN, DisplayWiring, ReaderWiring

LONG_WIRES = "Long wires may need a lower spi_hz under [reader] in the config."


def pin(line: int) -> str:
    """Return the header pin of a GPIO line as text, such as "pin 22"."""
    return f"pin {HEADER_PIN[line]}"


def installer_advice() -> str:
    """Return the sentence that tells how to run the installer.

    The installer keeps the project beside the Python that it sets up. In a checkout, the project is around this file.
    """
    for project in (Path(sys.prefix, "project"), Path(__file__).parents[2]):
        if (installer := project / "systemd/install.sh").is_file():
            return f"Run 'sudo bash {shlex.quote(str(installer))}' to install it."
    return "Run 'sudo bash systemd/install.sh' in the project's folder to install it."


def cannot_open_spi(wiring: ReaderWiring | DisplayWiring, error: OSError) -> str:
    """Return the message for an SPI bus that cannot be opened."""
    path = f"/dev/spidev{wiring.bus}.{wiring.device}"
    if wiring.bus and isinstance(error, FileNotFoundError):  # raspi-config knows only bus 0
        return (
            f"SPI bus {wiring.bus} is off: there is no {path}. Restart the Pi; without the service, "
            f"first add dtoverlay=spi{wiring.bus}-{wiring.device + 1}cs to /boot/firmware/config.txt."
        )
    return _bus("SPI", path, error)


def cannot_open_i2c(wiring: DisplayWiring, error: OSError) -> str:
    """Return the message for an I2C bus that cannot be opened."""
    return _bus("I2C", f"/dev/i2c-{wiring.bus}", error)


def reader_is_silent(wiring: ReaderWiring) -> str:
    """Return the message for a reader that does not answer."""
    wires = _wires("3.3V", reader_wires(wiring))
    return f"The reader does not answer. {LONG_WIRES} Check its solder joints and wires: {wires}."


def reader_is_unsteady(wiring: ReaderWiring) -> str:
    """Return the message for a reader that answers and then stops working."""
    wires = _wires("3.3V", reader_wires(wiring))
    return f"The reader answers but does not keep working. {LONG_WIRES} Look for a loose wire: {wires}."


def display_is_silent(wiring: DisplayWiring, addresses: tuple[int, ...]) -> str:
    """Return the message for a display that answers at none of these I2C addresses."""
    where = " or ".join(f"0x{address:02X}" for address in addresses)
    advice = 'One with seven pins needs interface = "spi" under [display] in the config.'
    return f"The display does not answer at {where}. {advice} {display_wiring_advice(wiring)}"


def display_wiring_advice(wiring: DisplayWiring) -> str:
    """Return the sentence that lists the display's wires and their pins."""
    return f"Check the wires: {_wires('VCC', display_wires(wiring))}."


def line_is_taken(user: str, line: int, error: Exception) -> str:
    """Return the message for a GPIO line that cannot be claimed for the part named by `user`."""
    return f"GPIO {line} ({pin(line)}) cannot be had for {user}: {error}. Is another program using it?"


def _bus(name: str, path: str, error: OSError) -> str:
    if isinstance(error, FileNotFoundError):
        return f"{name} is off: there is no {path}. Run 'sudo raspi-config nonint do_{name.lower()} 0' and reboot."
    if isinstance(error, PermissionError):
        return f"No permission to use {path}. Run 'sudo adduser $USER {name.lower()}' and log in again."
    return f"{path} cannot be opened: {error.strerror or error}."


def _wires(supply: str, pins: dict[str, int]) -> str:
    signals = (f"{label} to pin {number}" for label, number in pins.items())
    return ", ".join([f"{supply} to pin 1 or 17", "GND to ground", *signals])
