"""The Pi's GPIO lines, with the functions of lgpio that gpiozero calls."""

import queue
import threading
from collections.abc import Callable
from types import SimpleNamespace

from simulation.chips.clock import Clock

IS_OUTPUT, PULL_UP, PULL_DOWN, NO_PULL = 0x02, 0x20, 0x40, 0x80
CONSTANTS = {"RISING_EDGE": 1, "FALLING_EDGE": 2, "BOTH_EDGES": 3}
CONSTANTS |= {"SET_PULL_UP": PULL_UP, "SET_PULL_DOWN": PULL_DOWN, "SET_PULL_NONE": NO_PULL}
PULSE_THREAD_SLEEPS_S = 0.02  # at a time, while it has no pulses to send

EdgeCallback = Callable[[int, int, int, int], None]  # gets the chip, the line, the level and the time in nanoseconds


class LgpioError(Exception):
    """The error that lgpio raises."""


class Gpio:
    """The Pi's GPIO lines. The methods from `gpiochip_open` on have the names and arguments of lgpio's functions."""

    def __init__(self, clock: Clock, on_output: Callable[[int, int], None]) -> None:
        self.taken: set[int] = set()  # the lines that another program has claimed
        self.chip: int | None = None
        self.deaf = False  # edges are no longer reported, though levels can be read
        self.pulses: dict[int, tuple[float, float]] = {}  # the hertz and the duty cycle of each line
        self.tones: list[float] = []  # the hertz of each tone that was asked for
        self.notes: list[tuple[float, float]] = []  # the hertz and the seconds of each tone that was heard
        self._changed_at = 0.0  # when the pulses last changed, or will change
        self.outputs: dict[int, int] = {}
        self._clock, self._on_output = clock, on_output
        self._modes: dict[int, int] = {}
        self._debounce_s: dict[int, float] = {}
        self._callbacks: dict[int, EdgeCallback] = {}
        self._reported: dict[int, int] = {}
        self._grounded: set[int] = set()
        self._last_edge: dict[int, float] = {}
        self._alerts: queue.SimpleQueue[tuple[EdgeCallback, int, int] | None] = queue.SimpleQueue()
        self._delivered: queue.SimpleQueue[None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._deliver, daemon=True)
        self._thread.start()

    @property
    def watched(self) -> set[int]:
        """The lines whose edges are reported. lgpio polls while there is one."""
        return set(self._callbacks)

    def ground(self, line: int, grounded: bool) -> None:
        """Connect a line to ground or disconnect it, as a button does."""
        self.settle()
        if grounded != (line in self._grounded):
            self._grounded ^= {line}
            self._last_edge[line] = self._clock.monotonic()

    def settle(self) -> None:
        """Report each level that has held for its debounce time, and wait for the callback to return."""
        for line, since in list(self._last_edge.items()):
            if self._clock.monotonic() - since >= self._debounce_s.get(line, 0):
                del self._last_edge[line]
                level = self.gpio_read(0, line)
                if line in self._callbacks and level != self._reported[line] and not self.deaf:
                    self._reported[line] = level
                    self._alerts.put((self._callbacks[line], line, level))
                    self._delivered.get()

    def end_thread(self) -> None:
        """End the thread that calls the callbacks, so that no more edges are reported."""
        self.deaf = True
        self._alerts.put(None)
        self._thread.join()

    def _deliver(self) -> None:
        for callback, line, level in iter(self._alerts.get, None):
            try:
                callback(0, line, level, int(self._clock.monotonic() * 1e9))
            except BaseException:
                self.deaf = True  # lgpio has one thread for all lines, and does not guard it
                raise
            finally:
                self._delivered.put(None)

    def gpiochip_open(self, chip: int) -> int:
        """Note which GPIO chip is opened, and return a handle for it."""
        self.chip = chip
        return 0

    def gpiochip_close(self, handle: int) -> None:
        """Close the GPIO chip, which changes nothing in this model."""

    def gpio_claim_input(self, handle: int, line: int, flags: int = 0) -> None:
        """Make a line an input, unless another program has claimed it."""
        if line in self.taken:
            raise LgpioError("GPIO busy")
        self._modes[line] = flags
        self.outputs.pop(line, None)

    def gpio_claim_output(self, handle: int, line: int) -> None:
        """Make a line an output. A new output starts low."""
        if line not in self.outputs:
            self.gpio_claim_input(handle, line, IS_OUTPUT)
            self.gpio_write(handle, line, 0)

    def gpio_claim_alert(self, handle: int, line: int, edges: int, flags: int) -> None:
        """Make a line an input whose edges can be reported."""
        self.gpio_claim_input(handle, line, flags)
        self._reported[line] = self.gpio_read(handle, line)

    def gpio_free(self, handle: int, line: int) -> None:
        """Give up the claim on a line."""
        del self._modes[line]

    def gpio_get_mode(self, handle: int, line: int) -> int:
        """Return the flags with which a line was claimed."""
        return self._modes.get(line, 0)

    def gpio_read(self, handle: int, line: int) -> int:
        """Return the level of a line, 0 or 1."""
        return self.outputs.get(line, int(bool(self._modes.get(line, 0) & PULL_UP) and line not in self._grounded))

    def gpio_write(self, handle: int, line: int, level: int) -> None:
        """Set the level of an output."""
        self.outputs[line] = int(level)
        self._on_output(line, level)

    def gpio_set_debounce_micros(self, handle: int, line: int, micros: int) -> None:
        """Set how long a level must hold before it is reported."""
        self._debounce_s[line] = micros / 1e6

    def callback(self, handle: int, line: int, edges: int, function: EdgeCallback) -> SimpleNamespace:
        """Call `function` on each edge of a line, until `cancel` is called on the result."""
        self._callbacks[line] = function
        return SimpleNamespace(cancel=lambda: self._callbacks.pop(line, None))

    def tx_pwm(self, handle: int, line: int, hertz: float, duty: float) -> None:
        """Start or change the pulses on a line. 0 hertz stops them."""
        if hertz > 10_000 or (not hertz and line not in self.pulses):
            raise LgpioError("bad PWM frequency")
        self._time_pulses(line, hertz)
        self.pulses[line] = (hertz, duty)
        if not hertz:
            del self.pulses[line]
        elif duty:
            self.tones.append(hertz)

    def _time_pulses(self, line: int, new_hertz: float) -> None:
        """Work out when a change of the pulses takes effect, and note the tone that it ends.

        The first pulse waits for lgpio's thread to wake, and a change waits for the next pulse. A stop is immediate.
        """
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
