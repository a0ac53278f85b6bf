"""The OLED. It is written in page mode, which all three controllers have and which a panel falls back to on a reset."""

import itertools
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache

import luma.oled.device
from luma.core.error import DeviceNotFoundError, DevicePermissionError
from luma.core.interface.serial import i2c
from luma.oled.const import ssd1306 as codes
from PIL.Image import Image

from hardware.drivers import causes, frames
from hardware.parts import PartError
from hardware.wiring import DisplayWiring

ADDRESSES = (0x3C, 0x3D)
PAGE_MODE, SET_PAGE = 0x02, 0xB0
SLICE = 86  # with the set-up, under 3 ms at 400 kHz; twelve make a frame
BUS_ERRORS = (OSError, DeviceNotFoundError)


class OledDisplay:
    def __init__(self, wiring: DisplayWiring) -> None:
        self.address: int | None = None  # where it last answered
        self._wiring = wiring
        self._addresses = (wiring.address,) if wiring.address else ADDRESSES
        self._set_up = set_up_of(wiring.controller)
        self._first_column = 2 if wiring.controller == "sh1106" else 0  # its memory is 132 columns wide
        self._slices = itertools.cycle(range(frames.SIZE)[at : at + SLICE] for at in range(0, frames.SIZE, SLICE))
        self._bus: i2c | None = None
        self._frame = bytes(frames.SIZE)
        self._brightness = 0.0

    def show(self, image: Image, brightness: float) -> None:
        old, self._frame = self._frame, frames.pack(image, self._wiring.upside_down)
        relit, self._brightness = brightness != self._brightness, brightness
        with self._noticing_faults():
            if not self._bus:
                self._start()
                return
            self._send(self._bus, frames.changes(old, self._frame))
            if relit:
                self._bus.command(*self._light())

    def refresh(self) -> None:
        with self._noticing_faults():
            if not self._bus:
                self._start()
                return
            self._bus.command(*self._set_up, *self._light())
            self._send(self._bus, frames.by_page(next(self._slices)))

    def close(self) -> None:
        if self._bus:
            with suppress(*BUS_ERRORS):
                self._bus.command(codes.DISPLAYOFF)
        self._let_go()

    def _start(self) -> None:
        for address in self._addresses:
            self._bus = bus = _open(self._wiring, address)
            try:
                bus.command(*self._set_up)
            except BUS_ERRORS:
                self._let_go()
                continue
            self.address = address
            self._send(bus, frames.by_page(range(frames.SIZE)))
            bus.command(*self._light())
            return
        raise PartError(causes.display_is_silent(self._wiring, self._addresses))

    def _send(self, bus: i2c, spans: Iterable[range]) -> None:
        for span in spans:
            page, column = divmod(span.start, frames.WIDTH)
            high, low = divmod(column + self._first_column, 16)
            bus.command(SET_PAGE | page, codes.SETLOWCOLUMN | low, codes.SETHIGHCOLUMN | high)
            bus.data(self._frame[span.start : span.stop])

    def _light(self) -> tuple[int, ...]:
        if self._brightness <= 0:
            return (codes.DISPLAYOFF,)
        return codes.SETCONTRAST, min(max(round(255 * self._brightness), 1), 255), codes.DISPLAYON

    @contextmanager
    def _noticing_faults(self) -> Iterator[None]:
        try:
            yield
        except BUS_ERRORS as error:
            self._let_go()
            raise PartError(causes.display_is_silent(self._wiring, self._addresses)) from error

    def _let_go(self) -> None:
        bus, self._bus = self._bus, None
        if bus:
            with suppress(OSError):
                bus.cleanup()


class RecordingBus:
    """Takes the place of a bus, and keeps the commands."""

    def __init__(self) -> None:
        self.commands: list[tuple[int, ...]] = []

    def command(self, *command: int) -> None:
        self.commands.append(command)

    def data(self, data: list[int]) -> None:
        pass

    def cleanup(self) -> None:
        pass


@cache
def set_up_of(controller: str) -> tuple[int, ...]:
    """luma.oled's set-up for a controller, recorded once: its constructor blanks the glass and leaves an exit hook."""
    bus = RecordingBus()
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):  # of Pillow, about getdata()
        getattr(luma.oled.device, controller)(bus).persist = True
    _display_off, *set_up = bus.commands[0]
    return tuple(set_up) if controller == "sh1106" else (*set_up, codes.MEMORYMODE, PAGE_MODE)


def _open(wiring: DisplayWiring, address: int) -> i2c:
    try:
        return i2c(port=wiring.bus, address=address)
    except DeviceNotFoundError as error:
        raise PartError(causes.i2c_bus(wiring, FileNotFoundError())) from error
    except DevicePermissionError as error:
        raise PartError(causes.i2c_bus(wiring, PermissionError())) from error
    except OSError as error:
        raise PartError(causes.i2c_bus(wiring, error)) from error
