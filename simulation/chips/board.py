"""A Pi with all four parts on their default pins, and what hands and loose wires can do to them."""

import threading
import time
from pathlib import Path

from simulation.chips.gpio import Gpio
from simulation.chips.oled import CONTRAST, Oled
from simulation.chips.rc522 import RF_CONFIG, Rc522

BUTTONS = {"left": 5, "right": 6, "ok": 13, "back": 26}
RESET_LINE, BUZZER_LINE = 25, 12
DISPLAY_DC_LINE, DISPLAY_RESET_LINE = 24, 23
SETTLE_S = 0.025


class Board:
    def __init__(self, clock, resting=(), missing=(), held=(), version=0x92, **panel):
        """`panel` is `controller`, `interface`, `address` and `bus_hz`."""
        self.clock = clock
        self.lock = threading.Lock()  # around the reader
        self.reader = Rc522(clock, version)
        self.oled = Oled(clock, **panel)
        self.gpio = Gpio(clock, self._follow_output)
        self.bus_errors = {}  # "spi" or "i2c": the errno of opening it
        self.place(*resting)
        for part in missing:
            self.unplug(part)
        for button in held:
            self.gpio.ground(BUTTONS[button], True)

    def place(self, *uids, **traits):
        """Returns the moment. `traits` are those of a `Sticker`."""
        with self.lock:
            for uid in uids:
                self.reader.place(uid, **traits)
            return self.clock.monotonic()

    def lift(self, *uids):
        with self.lock:
            for uid in uids:
                self.reader.lift(uid)

    def noise(self, lost, garbled):
        self.reader.lost, self.reader.garbled = lost, garbled

    def press(self, button, bounces=3):
        self.hold(button, bounces)
        self.release(button, bounces)

    def hold(self, button, bounces=3):
        self._switch(BUTTONS[button], True, bounces)

    def release(self, button, bounces=3):
        self._switch(BUTTONS[button], False, bounces)

    def deafen_buttons(self):
        self.gpio.end_thread()

    def unplug(self, part, floats_to=0x00):
        """`part` is "reader" or "display"."""
        if part == "reader":
            self.reader.floats_to = floats_to
        else:
            self.oled.plugged_in = False

    def replug(self, part):
        self.dip(part)
        if part == "reader":
            self.reader.floats_to = None
        else:
            self.oled.plugged_in = True

    def dip(self, part):
        """The part loses its supply for an instant, and tells nobody."""
        with self.lock:
            {"reader": self.reader, "display": self.oled}[part].reset()

    def gain(self):
        """The reader's, in decibels."""
        return (18, 23, 18, 23, 33, 38, 43, 48)[self.reader.registers[RF_CONFIG] >> 4 & 7]

    def pages(self):
        return self.oled.glass()

    def contrast(self):
        return self.oled.settings[CONTRAST]

    def changes_since(self, moment):
        return [at for at in self.oled.changes if at > moment]

    def tones(self):
        return list(self.gpio.tones)

    def notes(self):
        """The hertz and the seconds of each tone that has ended, as it was heard."""
        return list(self.gpio.notes)

    def sounding(self):
        hertz, duty = self.gpio.pulses.get(BUZZER_LINE, (0, 0))
        return hertz if duty else 0

    def usage(self):
        """Of the process that the board is under. It needs Linux."""
        status = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
        return {
            "cpu_s": time.process_time(),
            "resident_mb": int(status["VmRSS"].split()[0]) / 1024,
            "threads": int(status["Threads"]),
            "descriptors": len(list(Path("/proc/self/fd").iterdir())),
        }

    def _switch(self, line, closed, bounces):
        for state in (closed, not closed) * bounces + (closed,):
            self.gpio.ground(line, state)
        self.clock.sleep(SETTLE_S)
        self.gpio.settle()

    def _follow_output(self, line, level):
        if line == RESET_LINE:
            with self.lock:
                self.reader.set_reset_line(level)
        elif line == DISPLAY_RESET_LINE:
            self.oled.set_reset_line(level)
        elif line == DISPLAY_DC_LINE:
            self.oled.takes_data = bool(level)


def picture(pages):
    """The bytes of a glass as an image of mode "1"."""
    from PIL import Image  # late, so that it does not count toward a program's start

    dots = bytes(255 if pages[y // 8 * 128 + x] & 1 << y % 8 else 0 for y in range(64) for x in range(128))
    return Image.frombytes("L", (128, 64), dots).convert("1")
