"""The four buttons, each between its line and ground."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from threading import Event, Thread, Timer, current_thread

from gpiozero import DigitalInputDevice, Factory
from msgspec.structs import asdict

from hardware.drivers import fault_messages
from hardware.parts import HOLD_S, PartError
from hardware.wiring import ButtonWiring

BOUNCE_S = 0.02  # how long a level must hold; longer would eat quick presses
LOOKS = 12  # at a line that changed unheard, spread over twice the bounce time
STRIKES = 2
LOOK_AT_REST_S = 0.02
GLITCH_S = 0.002
HOLD = {"left", "right"}

log = logging.getLogger(__name__)


class GpioButtons:
    def __init__(self, wiring: ButtonWiring, gpio: Factory) -> None:
        self._inputs: dict[str, DigitalInputDevice] = {}  # not Button, whose hold thread takes 0.1 s to stop
        self._messenger: Thread | None = None
        self._down: set[str] = set()  # since `listen`, so that a stuck button is no part of a hold
        self._on_hold: Callable[[], None] | None = None
        self._hold: Timer | None = None
        self._lookout: Thread | None = None  # only at rest
        self._awake = Event()
        self._events = 0
        self._strikes: list[int] = []  # the count of events at each of the last changes that went unheard
        for name, line in asdict(wiring).items():
            try:
                self._inputs[name] = DigitalInputDevice(line, pull_up=True, bounce_time=BOUNCE_S, pin_factory=gpio)
            except Exception as error:
                self.close()
                raise PartError(fault_messages.line_is_taken(f"the {name.upper()} button", line, error)) from error

    def listen(self, on_press: Callable[[str], None]) -> None:
        for name, button in self._inputs.items():
            button.when_activated = partial(self._pressed, on_press, name)
            button.when_deactivated = partial(self._released, name)

    def listen_for_hold(self, on_hold: Callable[[], None]) -> None:
        self._on_hold = on_hold

    def rest(self, resting: bool) -> None:
        if not resting:
            self._awake.set()
        elif not (self._lookout and self._lookout.is_alive()):
            self._awake.clear()
            self._lookout = Thread(target=self._look_out, name="buttons", daemon=True)
            self._lookout.start()

    def held(self) -> list[str]:
        return [name for name, button in self._inputs.items() if button.is_active]

    def check(self) -> None:
        if self._messenger and not self._messenger.is_alive():
            raise PartError("The buttons are deaf: the thread that delivers their presses has ended.")
        events = self._events
        try:
            if any(self._changed_unheard(button) for button in self._inputs.values()):
                self._strikes = [*self._strikes, events][-STRIKES:]
        except Exception as error:
            raise PartError(f"The buttons cannot be read: {error}.") from error
        if self._strikes.count(self._events) == STRIKES:
            raise PartError("The buttons are deaf: their lines change, but no presses arrive.")

    def close(self) -> None:
        self._awake.set()
        if self._lookout:
            self._lookout.join()
        for button in self._inputs.values():
            with suppress(Exception):
                button.close()
        self._end_hold()

    def _look_out(self) -> None:
        """Reads the lines until one changes, since lgpio polls every 0.5 ms while it watches any for edges."""
        listeners = {button: button.pin.when_changed for button in self._inputs.values()}
        for button in listeners:
            button.pin.when_changed = None
        while not any(map(_is_unheard, listeners)):
            if self._awake.wait(LOOK_AT_REST_S):
                break
        for button, listener in listeners.items():
            button.pin.when_changed = listener
        time.sleep(GLITCH_S)
        for button, listener in listeners.items():
            if _is_unheard(button):
                listener(button.pin_factory.ticks(), button.pin.state)

    def _pressed(self, on_press: Callable[[str], None], name: str) -> None:
        self._heard()
        self._down.add(name)
        try:
            if name in HOLD and self._down.issuperset(HOLD):
                self._begin_hold()
            on_press(name)
        except BaseException:  # whatever left this callback would end the events of all buttons
            log.exception("A press of %s was lost", name.upper())

    def _released(self, name: str) -> None:
        self._heard()
        self._down.discard(name)
        if name in HOLD:
            self._end_hold()

    def _begin_hold(self) -> None:
        self._end_hold()
        if self._on_hold:
            self._hold = Timer(HOLD_S, self._on_hold)
            self._hold.daemon = True
            self._hold.start()

    def _end_hold(self) -> None:
        if self._hold:
            self._hold.cancel()

    def _heard(self) -> None:
        if current_thread() is not self._lookout:
            self._messenger = current_thread()
        self._events += 1

    @staticmethod
    def _changed_unheard(button: DigitalInputDevice) -> bool:
        """Whether the line differs from the last event, and for longer than it could by bouncing."""
        for _ in range(LOOKS):
            if not _is_unheard(button):
                return False
            time.sleep(2 * BOUNCE_S / LOOKS)
        return True


def _is_unheard(button: DigitalInputDevice) -> bool:
    """Whether the line differs from the last event."""
    return bool(button.is_active) != (button.active_time is not None)
