"""The Pi's GPIO lines, with the functions of lgpio that gpiozero calls."""

import queue
import threading
from types import SimpleNamespace

IS_OUTPUT, PULL_UP, PULL_DOWN, NO_PULL = 0x02, 0x20, 0x40, 0x80
CONSTANTS = {"RISING_EDGE": 1, "FALLING_EDGE": 2, "BOTH_EDGES": 3}
CONSTANTS |= {"SET_PULL_UP": PULL_UP, "SET_PULL_DOWN": PULL_DOWN, "SET_PULL_NONE": NO_PULL}
PULSE_THREAD_SLEEPS_S = 0.02  # at a time, while it has no pulses to send


class LgpioError(Exception):
    pass


class Gpio:
    def __init__(self, clock, on_output):
        self.taken = set()  # by another program
        self.chip = None
        self.deaf = False  # edges are no longer reported, though levels can be read
        self.pulses = {}  # line: (hertz, duty)
        self.tones = []  # the hertz of each that was asked for
        self.notes = []  # the hertz and the seconds that came of it
        self._changed_at = 0.0  # when the pulses last did, or will
        self.outputs = {}
        self._clock, self._on_output = clock, on_output
        self._modes, self._debounce_s, self._callbacks, self._reported = {}, {}, {}, {}
        self._grounded = set()
        self._last_edge = {}
        self._alerts, self._delivered = queue.SimpleQueue(), queue.SimpleQueue()
        self._thread = threading.Thread(target=self._deliver, daemon=True)
        self._thread.start()

    @property
    def watched(self):
        """The lines whose edges are reported. lgpio polls while there is one."""
        return set(self._callbacks)

    def ground(self, line, grounded):
        self.settle()
        if grounded != (line in self._grounded):
            self._grounded ^= {line}
            self._last_edge[line] = self._clock.monotonic()

    def settle(self):
        """Reports each level that has held for its debounce time, and waits for the callback."""
        for line, since in list(self._last_edge.items()):
            if self._clock.monotonic() - since >= self._debounce_s.get(line, 0):
                del self._last_edge[line]
                level = self.gpio_read(0, line)
                if line in self._callbacks and level != self._reported[line] and not self.deaf:
                    self._reported[line] = level
                    self._alerts.put((self._callbacks[line], line, level))
                    self._delivered.get()

    def end_thread(self):
        self.deaf = True
        self._alerts.put(None)
        self._thread.join()

    def _deliver(self):
        for callback, line, level in iter(self._alerts.get, None):
            try:
                callback(0, line, level, int(self._clock.monotonic() * 1e9))
            except BaseException:
                self.deaf = True  # lgpio has one thread for all lines, and does not guard it
                raise
            finally:
                self._delivered.put(None)

    def gpiochip_open(self, chip):
        self.chip = chip
        return 0

    def gpiochip_close(self, handle):
        pass

    def gpio_claim_input(self, handle, line, flags=0):
        if line in self.taken:
            raise LgpioError("GPIO busy")
        self._modes[line] = flags
        self.outputs.pop(line, None)

    def gpio_claim_output(self, handle, line):
        if line not in self.outputs:
            self.gpio_claim_input(handle, line, IS_OUTPUT)
            self.gpio_write(handle, line, 0)

    def gpio_claim_alert(self, handle, line, edges, flags):
        self.gpio_claim_input(handle, line, flags)
        self._reported[line] = self.gpio_read(handle, line)

    def gpio_free(self, handle, line):
        del self._modes[line]

    def gpio_get_mode(self, handle, line):
        return self._modes.get(line, 0)

    def gpio_read(self, handle, line):
        return self.outputs.get(line, int(bool(self._modes.get(line, 0) & PULL_UP) and line not in self._grounded))

    def gpio_write(self, handle, line, level):
        self.outputs[line] = int(level)
        self._on_output(line, level)

    def gpio_set_debounce_micros(self, handle, line, micros):
        self._debounce_s[line] = micros / 1e6

    def callback(self, handle, line, edges, function):
        self._callbacks[line] = function
        return SimpleNamespace(cancel=lambda: self._callbacks.pop(line, None))

    def tx_pwm(self, handle, line, hertz, duty):
        if hertz > 10_000 or (not hertz and line not in self.pulses):
            raise LgpioError("bad PWM frequency")
        self._time_pulses(line, hertz)
        self.pulses[line] = (hertz, duty)
        if not hertz:
            del self.pulses[line]
        elif duty:
            self.tones.append(hertz)

    def _time_pulses(self, line, new_hertz):
        """The first pulse waits for lgpio's thread to wake, and a change for the next pulse. A stop is immediate."""
        now = self._clock.monotonic()
        if line not in self.pulses:
            self._changed_at = now + -now % PULSE_THREAD_SLEEPS_S
            return
        hertz, duty = self.pulses[line]
        began = self._changed_at
        if not new_hertz:
            self._changed_at = now
        elif now > began:
            self._changed_at = now + (began - now) % (1 / hertz)
        if duty:
            self.notes.append((hertz, max(self._changed_at - began, 0)))
