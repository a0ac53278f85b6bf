"""A 128x64 OLED on I2C or SPI. It keeps to the datasheet: each addressing mode obeys only its own commands."""

import errno
import random

from simulation.chips.clock import Clock

WITH_ONE_ARGUMENT = {0x81, 0xA8, 0xAD, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB}
ONLY_SSD = {0x20: 1, 0x21: 2, 0x22: 2, 0x8D: 1}
CONTRAST, ADDRESSING, CHARGE_PUMP = 0x81, 0x20, 0x8D
ONE_BYTE_ONLY, IS_DATA = 0x80, 0x40  # in a control byte on I2C
DARK = bytes(1024)


class Oled:
    """A model of a display module with an SSD1306, SSD1309 or SH1106 controller."""

    def __init__(
        self,
        clock: Clock,
        controller: str = "ssd1306",
        address: int = 0x3C,
        bus_hz: int = 400_000,
        interface: str = "i2c",
        has_reset: bool = False,
    ) -> None:
        self.controller, self.address, self.bus_hz = controller, address, bus_hz
        self.interface = interface
        self.takes_data = False  # the level of DC
        self._has_reset = self._in_reset = has_reset or interface == "spi"  # until RES is driven high
        self.plugged_in = True
        self.bytes_received = self.messages = 0
        self.changes: list[float] = []  # the moments at which the glass changed
        self._clock = clock
        self._arguments = dict.fromkeys(WITH_ONE_ARGUMENT, 1) | ({} if controller == "sh1106" else ONLY_SSD)
        self._width = 132 if controller == "sh1106" else 128
        self.reset()

    def reset(self) -> None:
        """Go to the state after power-on: switched off, with random bytes in its memory."""
        self.settings = {CONTRAST: 0x7F, ADDRESSING: 0x02, CHARGE_PUMP: 0x10}
        self._memory = [bytearray(random.Random(page).randbytes(self._width)) for page in range(8)]
        self._on = self._remapped = self._scans_up = False
        self._page = self._column = 0
        self._window = {0x21: (0, 127), 0x22: (0, 7)}
        self._unfinished: list[int] = []

    def glass(self) -> bytes:
        """Return what a person sees on the display, as eight pages of 128 bytes.

        A module is mounted so that the picture is upright when it is remapped and scanning up.
        """
        powered = self.controller != "ssd1306" or self.settings[CHARGE_PUMP] & 0x04
        if not (self.plugged_in and self._on and powered):
            return DARK
        margin = (self._width - 128) // 2
        pages = [bytes(page[margin : margin + 128]) for page in self._memory]
        if not self._scans_up:
            pages = [bytes(int(f"{byte:08b}"[::-1], 2) for byte in page) for page in reversed(pages)]
        return b"".join(pages)

    def set_reset_line(self, level: int) -> None:
        """Set the level of the RES pin, which only some I2C modules have. Low holds it in reset."""
        if self._has_reset:
            self._in_reset = not level
            if self._in_reset:
                self.reset()

    def receive(self, address: int, message: bytes) -> None:
        """Take a message over I2C, or raise OSError if no display answers at this address."""
        if not self.plugged_in or self.interface != "i2c" or address != self.address:
            raise OSError(errno.EREMOTEIO, "Remote I/O error")
        self.bytes_received += 1 + len(message)
        self.messages += 1
        self._clock.sleep(9 * (1 + len(message)) / self.bus_hz)
        while message:
            end = 2 if message[0] & ONE_BYTE_ONLY else len(message)
            self._take(message[1:end], bool(message[0] & IS_DATA))
            message = message[end:]

    def shift_in(self, message: bytes) -> None:
        """Take bytes over SPI, where the sender cannot tell whether a display is there."""
        if self.plugged_in and not self._in_reset:
            self._take(message, self.takes_data)

    def _take(self, message: bytes, is_data: bool) -> None:
        before = self.glass()
        for byte in message:
            (self._data if is_data else self._command_byte)(byte)
        if self.glass() != before:
            self.changes.append(self._clock.monotonic())

    @property
    def _in_page_mode(self) -> bool:
        return self.settings[ADDRESSING] == 0x02

    def _command_byte(self, byte: int) -> None:
        code, *arguments = self._unfinished = [*self._unfinished, byte]
        if len(arguments) < self._arguments.get(code, 0):
            return
        self._unfinished = []
        if len(arguments) == 1:
            self.settings[code] = byte
        elif arguments:
            self._set_window(code, *arguments)
        elif code & 0xFE == 0xAE:
            self._on = code == 0xAF
        elif code & 0xFE == 0xA0:
            self._remapped = code == 0xA1
        elif code & 0xF0 == 0xC0:
            self._scans_up = code >= 0xC8
        elif self._in_page_mode:
            self._move(code)

    def _set_window(self, code: int, first: int, last: int) -> None:
        if not self._in_page_mode:
            self._window[code] = (first, last)
            self._column, self._page = self._window[0x21][0], self._window[0x22][0]

    def _move(self, code: int) -> None:
        kind, value = divmod(code, 16)
        if kind == 0x0:
            self._column = self._column // 16 * 16 + value
        elif kind == 0x1:
            self._column = value * 16 + self._column % 16
        elif kind == 0xB:
            self._page = value % 8

    def _data(self, byte: int) -> None:
        if self._column < self._width:
            self._memory[self._page][self._column if self._remapped else -1 - self._column] = byte
        self._column += 1
        (left, right), (top, bottom) = self._window.values()
        if not self._in_page_mode and self._column > right:
            self._column, self._page = left, self._page + 1 if self._page < bottom else top
