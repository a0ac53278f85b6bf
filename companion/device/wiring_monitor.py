"""Looks for the troubles that stop no part from answering: a stuck button and a weak power supply."""

import logging
import time

from companion.dialogue.inputs import Input, StuckButtons, WeakPower
from hardware.parts import Parts, SelfCheckingButtons

log = logging.getLogger(__name__)


class WiringMonitor:
    """A monitor that logs each trouble when it begins, and turns it into an input for the dialogue."""

    def __init__(self, parts: Parts) -> None:
        self._buttons, self._power = parts.buttons, parts.power
        self._stuck: frozenset[str] = frozenset()
        self._power_was_weak = False

    def poll(self) -> list[Input]:
        """Return an input for each change since the last call. Weak power is reported only once."""
        inputs: list[Input] = []
        if isinstance(self._buttons, SelfCheckingButtons) and (stuck := self._buttons.stuck()) != self._stuck:
            for button in sorted(stuck - self._stuck):
                log.warning("%s stays pressed: is it held, jammed, or wired to the leg marked NC?", button.upper())
            self._stuck = stuck
            inputs.append(StuckButtons(stuck, time.monotonic()))
        if self._power and not self._power_was_weak and self._power.is_weak():
            log.warning("under-voltage: the power supply or its cable is too weak; use the official power supply")
            self._power_was_weak = True
            inputs.append(WeakPower(time.monotonic()))
        return inputs
