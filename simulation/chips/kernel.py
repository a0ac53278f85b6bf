"""Puts a board in place of the modules that talk to the kernel: spidev, smbus2's bus, lgpio and RPi.GPIO."""

import errno
import os
import sys
from functools import partial
from types import ModuleType

from simulation.chips import gpio

PI_ZERO_2_W = 0x902120
SPI_CALL_S = 20e-6  # a guess at the cost of the system call, spent spinning as the Pi's driver does on short transfers

# The libraries keep the module that they first imported, so each board fills these same ones.
MODULES = {name: ModuleType(name) for name in ("spidev", "lgpio", "RPi", "RPi.GPIO")}


def open_device(board, bus, path, exists):
    """A real descriptor, so that a bus left open shows as a leak."""
    if code := board.bus_errors.get(bus, 0 if exists else errno.ENOENT):
        raise OSError(code, os.strerror(code), path)
    return os.open(os.devnull, os.O_RDWR)


class SpiDev:
    def __init__(self, board):
        self.max_speed_hz = 125_000_000
        self._board, self._descriptor = board, None

    def open(self, bus, device):
        self._to_display = (bus, device) == (1, 0) and self._board.oled.interface == "spi"
        exists = self._to_display or (bus, device) == (0, 0)
        self._descriptor = open_device(self._board, "spi", f"/dev/spidev{bus}.{device}", exists)

    def close(self):
        if self._descriptor is not None:
            os.close(self._descriptor)
        self._descriptor = None

    def xfer2(self, sent):
        assert not self._to_display
        done = self._end_of(sent)
        with self._board.lock:
            received = self._board.reader.transfer(sent, self.max_speed_hz)
        self._board.clock.spin_until(done)
        return received

    def writebytes(self, sent):
        assert self._to_display
        self._board.clock.spin_until(self._end_of(sent))
        self._board.oled.shift_in(bytes(sent))

    def _end_of(self, sent):
        if self._descriptor is None or "spi" in self._board.bus_errors:
            raise OSError(errno.EBADF, os.strerror(errno.EBADF))
        assert self.max_speed_hz <= 10_000_000
        return self._board.clock.monotonic() + SPI_CALL_S + 8 * len(sent) / self.max_speed_hz


class SMBus:
    def __init__(self, board, port=None):
        self._board, self._oled, self._descriptor = board, board.oled, None
        if port is not None:
            self.open(port)

    def open(self, port):
        self._descriptor = open_device(self._board, "i2c", f"/dev/i2c-{port}", port == 1)

    def close(self):
        if self._descriptor is not None:
            os.close(self._descriptor)
        self._descriptor = None

    def write_i2c_block_data(self, address, first, rest):
        assert len(rest) <= 32
        self._oled.receive(address, bytes([first, *rest]))

    def i2c_rdwr(self, message):
        self._oled.receive(message.addr, bytes(message))


def connect(board, set_attribute=setattr, set_item=dict.__setitem__):
    """A test passes monkeypatch's two setters, to have it all undone."""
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
