"""The two ways to an OLED, on luma's interfaces: I2C for a panel with four pins, SPI for one with seven."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Protocol

import smbus2
import spidev  # type: ignore[import-not-found, import-untyped, unused-ignore]
from gpiozero import Factory, Pin
from luma.core.error import DeviceNotFoundError
from luma.core.interface.serial import i2c, spi

from hardware.drivers import causes
from hardware.drivers.gpio import output_line
from hardware.parts import PartError
from hardware.wiring import DisplayWiring

ADDRESSES = (0x3C, 0x3D)
NO_OPERATION = 0xE3
ONE_COMMAND, ONLY_DATA = 0x80, 0x40  # on I2C, a control byte says what follows it
RESET_S = 0.001  # the controllers ask for microseconds


class Bus(Protocol):
    """Whoever gets a `PartError` closes it, and may open it again."""

    def open(self) -> None: ...

    def command(self, *codes: int) -> None: ...

    def write(self, position: Sequence[int], data: bytes) -> None:
        """Sends the commands that say where the data goes, and then the data."""

    def close(self) -> None: ...


def bus_of(wiring: DisplayWiring, gpio: Factory) -> Bus:
    return SpiBus(wiring, gpio) if wiring.interface == "spi" else I2cBus(wiring)


class I2cBus:
    def __init__(self, wiring: DisplayWiring) -> None:
        self.address = 0  # where the panel last answered
        self._wiring = wiring
        self._addresses = (wiring.address,) if wiring.address else ADDRESSES
        self._port = smbus2.SMBus()

    def open(self) -> None:
        try:
            self._port.open(self._wiring.bus)
        except OSError as error:
            raise PartError(causes.i2c_bus(self._wiring, error)) from error
        for address in self._addresses:
            self._serial = i2c(self._port, address=address)
            with suppress(PartError):
                self.command(NO_OPERATION)
                self.address = address
                return
        raise PartError(causes.display_is_silent(self._wiring, self._addresses))

    def command(self, *codes: int) -> None:
        with self._noticing_silence():
            self._serial.command(*codes)

    def write(self, position: Sequence[int], data: bytes) -> None:
        """In one message, where luma would take two."""
        commands = bytes(byte for code in position for byte in (ONE_COMMAND, code))
        with self._noticing_silence():
            self._port.i2c_rdwr(smbus2.i2c_msg.write(self.address, commands + bytes([ONLY_DATA]) + data))

    def close(self) -> None:
        with suppress(OSError):
            self._port.close()

    @contextmanager
    def _noticing_silence(self) -> Iterator[None]:
        try:
            yield
        except (OSError, DeviceNotFoundError) as error:
            raise PartError(causes.display_is_silent(self._wiring, self._addresses)) from error


class SpiBus:
    """A panel on SPI never answers, so only a fault of the Pi's own end is noticed."""

    def __init__(self, wiring: DisplayWiring, gpio: Factory) -> None:
        self._wiring, self._gpio = wiring, gpio
        self._port = spidev.SpiDev()

    def open(self) -> None:
        wiring = self._wiring
        with self._noticing_faults():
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
        with self._noticing_faults():
            self._serial.command(*codes)

    def write(self, position: Sequence[int], data: bytes) -> None:
        with self._noticing_faults():
            self._serial.command(*position)
            self._serial.data(list(data))

    def close(self) -> None:
        with suppress(OSError):
            self._port.close()

    @contextmanager
    def _noticing_faults(self) -> Iterator[None]:
        try:
            yield
        except DeviceNotFoundError as error:
            raise PartError(causes.spi_bus(self._wiring, FileNotFoundError())) from error
        except OSError as error:
            raise PartError(causes.spi_bus(self._wiring, error)) from error


class GpiozeroLines:
    """What luma wants of RPi.GPIO, on gpiozero's pins, so that one library owns all lines."""

    LOW, HIGH, OUT = 0, 1, "output"

    def setup(self, line: Pin, function: str) -> None:
        line.function = function

    def output(self, line: Pin, level: int) -> None:
        line.state = level
