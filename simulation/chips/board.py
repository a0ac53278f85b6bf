"""A Pi with all four parts on their default pins, and what hands and loose wires can do to them."""

from __future__ import annotations

import threading
import time
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from simulation.chips.clock import Clock
from simulation.chips.gpio import Gpio
from simulation.chips.oled import CONTRAST, Oled
from simulation.chips.rc522 import RF_CONFIG, ReaderChip

if TYPE_CHECKING:
    from PIL import Image

BUTTONS = {"left": 5, "right": 6, "ok": 13, "back": 26}
RESET_LINE, BUZZER_LINE = 25, 12
DISPLAY_DC_LINE, DISPLAY_RESET_LINE = 24, 23
SETTLE_S = 0.025


class Board:
    """The reader, display, buttons and buzzer of one device, as chip models.

    At the start, the `resting` stickers lie on the reader, the `missing` parts are unplugged and the `held` buttons are
    down. `version` is the reader chip's, and `panel` are the arguments of `Oled`.
    """

    def __init__(
        self,
        clock: Clock,
        resting: Iterable[str] = (),
        missing: Iterable[str] = (),
        held: Iterable[str] = (),
        version: int = 0x92,
        **panel: Any,
    ) -> None:
        """`panel` is `controller`, `interface`, `address` and `bus_hz`."""
        self.clock = clock
        self.lock = threading.Lock()  # held while the reader is used
        self.reader = ReaderChip(clock, version)
        self.oled = Oled(clock, **panel)
        self.gpio = Gpio(clock, self._follow_output)
        self.bus_errors: dict[str, int] = {}  # the errno that opening "spi" or "i2c" fails with
        self.place(*resting)
        for part in missing:
            self.unplug(part)
        for button in held:
            self.gpio.ground(BUTTONS[button], True)

    def place(self, *uids: str, **traits: Any) -> float:
        """Lay these stickers on the reader, and return the moment. `traits` are arguments of `StickerChip`."""
        with self.lock:
            for uid in uids:
                self.reader.place(uid, **traits)
            return self.clock.monotonic()

    def lift(self, *uids: str) -> None:
        """Take these stickers off the reader."""
        with self.lock:
            for uid in uids:
                self.reader.lift(uid)

    def noise(self, lost: float, garbled: float) -> None:
        """From now on, lose and garble these shares of the stickers' answers."""
        self.reader.lost, self.reader.garbled = lost, garbled

    def press(self, button: str, bounces: int = 3) -> None:
        """Push a button down and let it go. Its contacts bounce both times."""
        self.hold(button, bounces)
        self.release(button, bounces)

    def hold(self, button: str, bounces: int = 3) -> None:
        """Push a button down and keep it there."""
        self._switch(BUTTONS[button], True, bounces)

    def release(self, button: str, bounces: int = 3) -> None:
        """Let go of a button."""
        self._switch(BUTTONS[button], False, bounces)

    def deafen_buttons(self) -> None:
        """End the thread that reports presses, as an error in a callback does in lgpio."""
        self.gpio.end_thread()

    def unplug(self, part: str, floats_to: int = 0x00) -> None:
        """Pull the wires off the "reader" or the "display". Each byte from the reader is then `floats_to`."""
        if part == "reader":
            self.reader.floats_to = floats_to
        else:
            self.oled.plugged_in = False

    def replug(self, part: str) -> None:
        """Put back the wires of the "reader" or the "display", which starts from reset."""
        self.dip(part)
        if part == "reader":
            self.reader.floats_to = None
        else:
            self.oled.plugged_in = True

    def dip(self, part: str) -> None:
        """Cut a part's power for an instant, so that it resets and the driver is not told."""
        with self.lock:
            chips: dict[str, ReaderChip | Oled] = {"reader": self.reader, "display": self.oled}
            chips[part].reset()

    def skip_time(self, seconds: float) -> None:
        """Move the clock of a `SimulatedPi`'s program ahead, so that nobody has to wait. The chips keep real time."""
        before = time.monotonic
        time.monotonic = lambda: before() + seconds

    def gain(self) -> int:
        """Return the gain that the reader is set to, in decibels."""
        return (18, 23, 18, 23, 33, 38, 43, 48)[self.reader.registers[RF_CONFIG] >> 4 & 7]

    def pages(self) -> bytes:
        """Return what the display shows, as eight pages of 128 bytes."""
        return self.oled.glass()

    def contrast(self) -> int:
        """Return the contrast that the display is set to, from 0 to 255."""
        return self.oled.settings[CONTRAST]

    def changes_since(self, moment: float) -> list[float]:
        """Return each later moment at which the picture on the display changed."""
        return [at for at in self.oled.changes if at > moment]

    def tones(self) -> list[float]:
        """Return the hertz of each tone that the buzzer has been asked for."""
        return list(self.gpio.tones)

    def notes(self) -> list[tuple[float, float]]:
        """Return the hertz and the seconds of each tone that has ended, as it was heard."""
        return list(self.gpio.notes)

    def sounding(self) -> float:
        """Return the hertz of the buzzer's tone now, or 0 if it is silent."""
        hertz, duty = self.gpio.pulses.get(BUZZER_LINE, (0, 0))
        return hertz if duty else 0

    def usage(self) -> dict[str, float]:
        """Return the processor time, memory, threads and open files of this process. It needs Linux."""
        status = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
        return {
            "cpu_s": time.process_time(),
            "resident_mb": int(status["VmRSS"].split()[0]) / 1024,
            "threads": int(status["Threads"]),
            "descriptors": len(list(Path("/proc/self/fd").iterdir())),
        }

    def _switch(self, line: int, closed: bool, bounces: int) -> None:
        for state in (closed, not closed) * bounces + (closed,):
            self.gpio.ground(line, state)
        self.clock.sleep(SETTLE_S)
        self.gpio.settle()

    def _follow_output(self, line: int, level: int) -> None:
        if line == RESET_LINE:
            with self.lock:
                self.reader.set_reset_line(level)
        elif line == DISPLAY_RESET_LINE:
            self.oled.set_reset_line(level)
        elif line == DISPLAY_DC_LINE:
            self.oled.takes_data = bool(level)


def picture(pages: bytes) -> Image.Image:
    """Convert the display's eight pages of bytes to an image of mode "1"."""
    from PIL import Image  # late, so that it does not count toward a program's start

    dots = bytes(255 if pages[y // 8 * 128 + x] & 1 << y % 8 else 0 for y in range(64) for x in range(128))
    return Image.frombytes("L", (128, 64), dots).convert("1")
