"""The two buses to an OLED, built on luma's interfaces: I2C for a panel with four pins, SPI for one with seven."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Protocol

import smbus2
import spidev  # type: ignore[import-not-found, import-untyped, unused-ignore]
from gpiozero import Factory, Pin
from luma.core.error import DeviceNotFoundError
from luma.core.interface.serial import i2c, spi

from hardware.drivers import fault_messages
from hardware.drivers.gpio import output_line
from hardware.parts import PartError
from hardware.wires import lines_in_use
from hardware.wiring import DisplayWiring, Wiring

ADDRESSES = (0x3C, 0x3D)
NO_OPERATION = 0xE3
ONE_COMMAND, ONLY_DATA = 0x80, 0x40  # on I2C, a control byte says what follows it
RESET_S = 0.001  # the controllers ask for microseconds


class Bus(Protocol):
    """A connection to the panel. After a `PartError`, close it; it can then be opened again."""

    def open(self) -> None:
        """Open the bus and prepare the panel for commands."""

    def command(self, *codes: int) -> None:
        """Send command bytes to the controller."""

    def write(self, position: Sequence[int], data: bytes) -> None:
        """Send the commands that set the position in the panel's memory, and then the pixel data."""

    def close(self) -> None:
        """Release the bus. It never fails."""


def make_bus(wiring: Wiring, gpio: Factory) -> Bus:
    """Return the I2C or SPI bus that the wiring asks for, not yet opened."""
    if wiring.display.interface == "spi":
        return SpiBus(wiring.display, gpio)
    is_reset_free = wiring.display.reset not in lines_in_use(wiring).values()
    return I2cBus(wiring.display, gpio if is_reset_free else None)


class I2cBus:
    """The I2C connection to a panel. It finds the panel's address, and notices when the panel does not answer.

    With `gpio` it also drives RES, without which some panels stay dark.
    """

    def __init__(self, wiring: DisplayWiring, gpio: Factory | None = None) -> None:
        self.address = 0  # where the panel last answered
        self._wiring, self._gpio = wiring, gpio
        self._addresses = (wiring.address,) if wiring.address else ADDRESSES
        self._port = smbus2.SMBus()

    def open(self) -> None:
        """Open the bus and find the address at which the panel answers."""
        try:
            self._port.open(self._wiring.bus)
        except OSError as error:
            raise PartError(fault_messages.cannot_open_i2c(self._wiring, error)) from error
        if self._gpio:
            with suppress(PartError):  # most panels have no RES, and another program may then have the line
                line = output_line(self._gpio, self._wiring.reset, "the display's RES")
                for level in 0, 1:
                    line.state = level
                    time.sleep(RESET_S)
        for address in self._addresses:
            self._serial = i2c(self._port, address=address)
            with suppress(PartError):
                self.command(NO_OPERATION)
                self.address = address
                return
        raise PartError(fault_messages.display_is_silent(self._wiring, self._addresses))

    def command(self, *codes: int) -> None:
        """Send command bytes, or raise `PartError` if the panel does not answer."""
        with self._as_part_error():
            self._serial.command(*codes)

    def write(self, position: Sequence[int], data: bytes) -> None:
        """Send the position and the pixel data in one message, where luma would use two."""
        commands = bytes(byte for code in position for byte in (ONE_COMMAND, code))
        with self._as_part_error():
            self._port.i2c_rdwr(smbus2.i2c_msg.write(self.address, commands + bytes([ONLY_DATA]) + data))

    def close(self) -> None:
        """Close the bus, ignoring errors."""
        with suppress(OSError):
            self._port.close()

    @contextmanager
    def _as_part_error(self) -> Iterator[None]:
        try:
            yield
        except (OSError, DeviceNotFoundError) as error:
            raise PartError(fault_messages.display_is_silent(self._wiring, self._addresses)) from error


class SpiBus:
    """The SPI connection to a panel. Such a panel never answers, so only faults on the Pi's side are noticed."""

    def __init__(self, wiring: DisplayWiring, gpio: Factory) -> None:
        self._wiring, self._gpio = wiring, gpio
        self._port = spidev.SpiDev()

    def open(self) -> None:
        """Open the bus, claim the DC and RES lines, and reset the panel."""
        wiring = self._wiring
        with self._as_part_error():
            self._serial = spi(
                self._port,
                GpiozeroLines(),
                port=wiring.bus,
                device=wiring.device,
                gpio_DC=output_line(self._gpio, wiring.dc, "the display's DC"),
                gpio_RST=output_line(self._gpio, wiring.reset, "the display's RES"),
                reset_hold_time=RESET_S,
                reset_release_time=RESET_S,
            )
            self._port.max_speed_hz = wiring.spi_hz  # luma takes only speeds from a list

    def command(self, *codes: int) -> None:
        """Send command bytes to the controller."""
        with self._as_part_error():
            self._serial.command(*codes)

    def write(self, position: Sequence[int], data: bytes) -> None:
        """Send the position as commands, and then the pixel data."""
        with self._as_part_error():
            self._serial.command(*position)
            self._serial.data(list(data))

    def close(self) -> None:
        """Close the bus, ignoring errors."""
        with suppress(OSError):
            self._port.close()

    @contextmanager
    def _as_part_error(self) -> Iterator[None]:
        try:
            yield
        except DeviceNotFoundError as error:
            raise PartError(fault_messages.cannot_open_spi(self._wiring, FileNotFoundError())) from error
        except OSError as error:
            raise PartError(fault_messages.cannot_open_spi(self._wiring, error)) from error


class GpiozeroLines:
    """The part of RPi.GPIO that luma uses, built on gpiozero's pins so that one library owns all lines."""

    LOW, HIGH, OUT = 0, 1, "output"

    def setup(self, line: Pin, function: str) -> None:
        """Make the line an input or an output."""
        line.function = function

    def output(self, line: Pin, level: int) -> None:
        """Set the level of an output line."""
        line.state = level
