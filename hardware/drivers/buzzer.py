"""A passive buzzer between a line and ground.

lgpio times its pulses in a thread. With none to send, that thread sleeps 20 ms at a time, and would miss a short note.
So between the notes of a tune it is kept sending pulses of no width.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from gpiozero import Factory, PWMOutputDevice

from hardware.drivers import fault_messages
from hardware.parts import PartError

LOWEST_HZ, HIGHEST_HZ = 100, 5000
WAKING_S = 0.021
SILENT_HZ = 1000  # a change takes effect with the next pulse


class PwmBuzzer:
    """The driver of a passive buzzer, which it feeds with a square wave."""

    def __init__(self, line: int, gpio: Factory) -> None:
        try:
            self._output = PWMOutputDevice(line, pin_factory=gpio)
            self._stop()
        except Exception as error:
            raise PartError(fault_messages.line_is_taken("the buzzer", line, error)) from error

    def sound(self, hertz: float) -> None:
        """Play this tone, limited to the buzzer's range. 0 is a silence that keeps lgpio's thread awake."""
        with _as_part_error():
            if hertz > 0:
                self._wake()
                self._output.frequency = min(max(hertz, LOWEST_HZ), HIGHEST_HZ)
                if not self._output.value:
                    self._output.value = 0.5
            elif self._output.frequency:
                self._output.off()
                self._output.frequency = SILENT_HZ

    def rest(self) -> None:
        """Stop all pulses, so that lgpio's thread can sleep."""
        with _as_part_error():
            self._stop()

    def close(self) -> None:
        """Stop all pulses and release the line."""
        with suppress(Exception):
            self._stop()
        with suppress(Exception):
            self._output.close()

    def _wake(self) -> None:
        if not self._output.frequency:
            self._output.frequency = SILENT_HZ
            time.sleep(WAKING_S)

    def _stop(self) -> None:
        if self._output.frequency:
            self._output.off()
            self._output.frequency = None
            self._output.off()  # it may have stopped in the middle of a pulse


@contextmanager
def _as_part_error() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        raise PartError(f"The buzzer cannot be driven: {error}.") from error
