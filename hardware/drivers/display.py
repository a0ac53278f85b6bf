"""The OLED. It is written in page mode, which all three controllers have and which a panel falls back to on a reset."""

import itertools
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache

import luma.oled.device
from luma.oled.const import ssd1306 as codes
from PIL.Image import Image

from hardware.drivers import frames
from hardware.drivers.display_buses import Bus
from hardware.parts import PartError
from hardware.wiring import Controller

PAGE_MODE, SET_PAGE = 0x02, 0xB0
SLICE = 86  # with the set-up, under 3 ms at 400 kHz; twelve make a frame


class OledDisplay:
    """The driver of an SSD1306, SSD1309 or SH1106 panel. It sends only what has changed."""

    def __init__(self, bus: Bus, controller: Controller, upside_down: bool) -> None:
        self.bus = bus
        self._controller, self._upside_down = controller, upside_down
        self._slices = itertools.cycle(range(frames.SIZE)[at : at + SLICE] for at in range(0, frames.SIZE, SLICE))
        self._started = False
        self._frame = bytes(frames.SIZE)
        self._brightness = 0.0

    def show(self, image: Image, brightness: float) -> None:
        """Send the parts of the image that have changed, and the brightness. Start the panel first if needed."""
        old, self._frame = self._frame, frames.pack(image, self._upside_down)
        relit, self._brightness = brightness != self._brightness, brightness
        with self._close_bus_on_error():
            if not self._started:
                self._start()
                return
            self._send(frames.changes(old, self._frame))
            if relit:
                self.bus.command(*self._light())

    def refresh(self) -> None:
        """Send the set-up and the next twelfth of the frame again, in case the panel has lost power."""
        with self._close_bus_on_error():
            if not self._started:
                self._start()
                return
            self.bus.command(*setup_commands(self._controller), *self._light())
            self._send(frames.by_page(next(self._slices)))

    def adjust(self, controller: Controller, upside_down: bool) -> None:
        """Change the controller or the orientation. The next `show` or `refresh` starts the panel again."""
        if (controller, upside_down) == (self._controller, self._upside_down):
            return
        if upside_down != self._upside_down:
            self._frame = frames.rotate_half_turn(self._frame)
        self._controller, self._upside_down = controller, upside_down
        self.close()

    def close(self) -> None:
        """Switch the panel off and close its bus."""
        if self._started:
            with suppress(PartError):
                self.bus.command(codes.DISPLAYOFF)
        self._close_bus()

    def _start(self) -> None:
        self.bus.open()
        self.bus.command(*setup_commands(self._controller))
        self._send(frames.by_page(range(frames.SIZE)))
        self.bus.command(*self._light())
        self._started = True

    def _send(self, spans: Iterable[range]) -> None:
        first_column = 2 if self._controller == "sh1106" else 0  # its memory is 132 columns wide
        for span in spans:
            page, column = divmod(span.start, frames.WIDTH)
            high, low = divmod(first_column + column, 16)
            position = SET_PAGE | page, codes.SETLOWCOLUMN | low, codes.SETHIGHCOLUMN | high
            self.bus.write(position, self._frame[span.start : span.stop])

    def _light(self) -> tuple[int, ...]:
        if self._brightness <= 0:
            return (codes.DISPLAYOFF,)
        return codes.SETCONTRAST, min(max(round(255 * self._brightness), 1), 255), codes.DISPLAYON

    @contextmanager
    def _close_bus_on_error(self) -> Iterator[None]:
        try:
            yield
        except Exception:
            self._close_bus()
            raise

    def _close_bus(self) -> None:
        self._started = False
        self.bus.close()


class RecordingSerial:
    """A stand-in for one of luma's serial interfaces, which records the commands and sends nothing."""

    def __init__(self) -> None:
        self.commands: list[tuple[int, ...]] = []

    def command(self, *command: int) -> None:
        """Record one command with its arguments."""
        self.commands.append(command)

    def data(self, data: list[int]) -> None:
        """Ignore pixel data."""

    def cleanup(self) -> None:
        """Do nothing, since no bus is open."""


@cache
def setup_commands(controller: str) -> tuple[int, ...]:
    """Return luma.oled's set-up commands for this controller, less its display-off, with page addressing added.

    They are recorded once, because luma's constructor blanks the panel and leaves an exit hook.
    """
    serial = RecordingSerial()
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):  # of Pillow, about getdata()
        getattr(luma.oled.device, controller)(serial).persist = True
    _display_off, *set_up = serial.commands[0]
    return *set_up, codes.MEMORYMODE, PAGE_MODE  # to an SH1106, which has no other mode, this is only a column
