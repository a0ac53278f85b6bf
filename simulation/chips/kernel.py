"""Replacements for the modules that talk to the kernel: spidev, smbus2's bus, lgpio and RPi.GPIO."""

import errno
import os
import sys
from collections.abc import Callable, Sequence
from functools import partial
from types import ModuleType
from typing import Any

from simulation.chips import gpio
from simulation.chips.board import Board

PI_ZERO_2_W = 0x902120
SPI_CALL_S = 20e-6  # a guess at the cost of the system call, spent spinning as the Pi's driver does on short transfers

# The libraries keep the module that they first imported, so each board fills these same ones.
MODULES = {name: ModuleType(name) for name in ("spidev", "lgpio", "RPi", "RPi.GPIO")}


def open_device(board: Board, bus: str, path: str, exists: bool) -> int:
    """Open a simulated device file, or raise the error that the board has for its bus.

    The result is a real file descriptor, so that a bus left open shows as a leak.
    """
    if code := board.bus_errors.get(bus, 0 if exists else errno.ENOENT):
        raise OSError(code, os.strerror(code), path)
    return os.open(os.devnull, os.O_RDWR)


class SpiDev:
    """A replacement for `spidev.SpiDev` that leads to the board's reader or display."""

    def __init__(self, board: Board) -> None:
        self.max_speed_hz = 125_000_000
        self._board = board
        self._descriptor: int | None = None

    def open(self, bus: int, device: int) -> None:
        """Open the reader at 0.0, or an SPI display at 1.0."""
        self._to_display = (bus, device) == (1, 0) and self._board.oled.interface == "spi"
        exists = self._to_display or (bus, device) == (0, 0)
        self._descriptor = open_device(self._board, "spi", f"/dev/spidev{bus}.{device}", exists)

    def close(self) -> None:
        """Close the device if it is open."""
        if self._descriptor is not None:
            os.close(self._descriptor)
        self._descriptor = None

    def xfer2(self, sent: Sequence[int]) -> list[int]:
        """Send bytes to the reader, and return those that it sends back meanwhile."""
        assert not self._to_display
        done = self._end_of(sent)
        with self._board.lock:
            received = self._board.reader.transfer(sent, self.max_speed_hz)
        self._board.clock.spin_until(done)
        return received

    def writebytes(self, sent: Sequence[int]) -> None:
        """Send bytes to the display."""
        assert self._to_display
        self._board.clock.spin_until(self._end_of(sent))
        self._board.oled.shift_in(bytes(sent))

    def _end_of(self, sent: Sequence[int]) -> float:
        """Return the moment at which these bytes will have been sent."""
        if self._descriptor is None or "spi" in self._board.bus_errors:
            raise OSError(errno.EBADF, os.strerror(errno.EBADF))
        assert self.max_speed_hz <= 10_000_000
        return self._board.clock.monotonic() + SPI_CALL_S + 8 * len(sent) / self.max_speed_hz


class SMBus:
    """A replacement for `smbus2.SMBus` that leads to the board's display."""

    def __init__(self, board: Board, port: int | None = None) -> None:
        self._board, self._oled = board, board.oled
        self._descriptor: int | None = None
        if port is not None:
            self.open(port)

    def open(self, port: int) -> None:
        """Open an I2C bus. Only bus 1 exists."""
        self._descriptor = open_device(self._board, "i2c", f"/dev/i2c-{port}", port == 1)

    def close(self) -> None:
        """Close the bus if it is open."""
        if self._descriptor is not None:
            os.close(self._descriptor)
        self._descriptor = None

    def write_i2c_block_data(self, address: int, first: int, rest: Sequence[int]) -> None:
        """Send one byte, and up to 32 more, to this address."""
        assert len(rest) <= 32
        self._oled.receive(address, bytes([first, *rest]))

    def i2c_rdwr(self, message: Any) -> None:
        """Send an `smbus2.i2c_msg` of any length."""
        self._oled.receive(message.addr, bytes(message))


def connect(
    board: Board, set_attribute: Callable[..., None] = setattr, set_item: Callable[..., None] = dict.__setitem__
) -> None:
    """Make the hardware libraries in this process talk to the board.

    A test passes monkeypatch's two setters, so that it is all undone afterwards.
    """
    import smbus2
    from gpiozero.pins import local

    lgpio = {name: getattr(board.gpio, name) for name in dir(board.gpio) if name.startswith(("gpio", "tx_", "call"))}
    vars(MODULES["lgpio"]).update(lgpio, error=gpio.LgpioError, **gpio.CONSTANTS)
    vars(MODULES["spidev"]).update(SpiDev=partial(SpiDev, board))
    vars(MODULES["RPi"]).update(GPIO=MODULES["RPi.GPIO"])
    # Only mfrc522's own constructor calls these, to let the reader out of a reset that it is not in.
    vars(MODULES["RPi.GPIO"]).update(dict.fromkeys(("getmode", "setmode", "setup", "output"), lambda *_: None), OUT=0)
    for name, module in MODULES.items():
        set_item(sys.modules, name, module)
    set_attribute(smbus2, "SMBus", partial(SMBus, board))
    set_attribute(local, "get_pi_revision", lambda: PI_ZERO_2_W)
    set_attribute(local.LocalPiFactory, "pins", {})
