"""The four buttons, each between its line and ground."""

import logging
import time
from collections.abc import Callable, Mapping, Set
from contextlib import suppress
from functools import partial
from threading import Event, Thread, Timer, current_thread

from gpiozero import DigitalInputDevice, Factory
from msgspec.structs import asdict

from hardware.drivers import fault_messages
from hardware.drivers.line_history import LineHistory
from hardware.parts import HOLD_S, PartError
from hardware.wiring import ButtonWiring

BOUNCE_S = 0.02  # how long a level must hold; longer would lose quick presses
POLL_AT_REST_S = 0.008  # at rest, a press must last this much longer than `BOUNCE_S`
POLL_A_CHANGE_S = 0.001
DEAFNESS_READS = 12  # of a line that changed without an event, spread over twice the bounce time
MISSED_CHANGES = 2  # in a row mean that the buttons are deaf
ARROWS = frozenset({"left", "right"})
FIRST_REPEAT_S = 0.6  # longer than a child's slow press
REPEAT_S = 0.15
STUCK_S = 5.0  # a line that stays closed this long is reported, until it has stayed open as long
STUCK_ARROW_S = 30.0  # the same for being no part of a hold; it must be far longer than a child's long press

EdgeHandlers = Mapping[DigitalInputDevice, Callable[[float, int], None]]

log = logging.getLogger(__name__)


class GpioButtons:
    """The driver of the buttons. lgpio reports their edges, except at rest, when a thread polls the lines."""

    def __init__(self, wiring: ButtonWiring, gpio: Factory) -> None:
        self._inputs: dict[str, DigitalInputDevice] = {}  # not Button, whose hold thread takes 0.1 s to stop
        self._event_thread: Thread | None = None
        self._down: set[str] = set()  # the arrows that have gone down since `listen`
        self._for_reports: dict[str, LineHistory] = {}
        self._for_holds: dict[str, LineHistory] = {}
        self._on_hold: Callable[[], None] | None = None
        self._on_repeat: Callable[[str], None] | None = None
        self._hold: Timer | None = None
        self._poller: Thread | None = None
        self._awake = Event()
        self._events = 0
        self._missed: list[int] = []  # the count of events at each of the last changes that brought no event
        for name, line in asdict(wiring).items():
            try:
                self._inputs[name] = DigitalInputDevice(line, pull_up=True, bounce_time=BOUNCE_S, pin_factory=gpio)
            except Exception as error:
                self.close()
                raise PartError(fault_messages.line_is_taken(f"the {name.upper()} button", line, error)) from error

    def listen(self, on_press: Callable[[str], None]) -> None:
        """Call `on_press` with the button's name for each press. The lines' levels now count as those at the start."""
        closed = self.held()
        self._for_reports = {name: LineHistory(name in closed, STUCK_S) for name in self._inputs}
        self._for_holds = {name: LineHistory(name in closed, STUCK_ARROW_S) for name in self._inputs}
        for name, button in self._inputs.items():
            button.when_activated = partial(self._pressed, on_press, name)
            button.when_deactivated = partial(self._released, name)

    def listen_for_hold(self, on_hold: Callable[[], None]) -> None:
        """Call `on_hold` when both arrows have been down for `HOLD_S`, unless one of them is stuck."""
        self._on_hold = on_hold

    def listen_for_repeat(self, on_repeat: Callable[[str], None]) -> None:
        """Call `on_repeat` while one arrow is held, until any button goes up or down. A stuck arrow does not repeat."""
        self._on_repeat = on_repeat

    def rest(self, resting: bool) -> None:
        """Start or stop polling the lines in place of watching their edges."""
        if not resting:
            self._awake.set()
        elif not (self._poller and self._poller.is_alive()):
            self._awake.clear()
            self._poller = Thread(target=self._poll_until_awake, name="buttons", daemon=True)
            self._poller.start()

    def held(self) -> list[str]:
        """Return the buttons whose lines are closed at this moment."""
        return [name for name, button in self._inputs.items() if button.is_active]

    def stuck(self) -> frozenset[str]:
        """Return the buttons whose lines have been closed since the start or for `STUCK_S`."""
        now = time.monotonic()
        return frozenset(name for name, line in self._for_reports.items() if line.is_normally_closed(now))

    def check(self) -> None:
        """Raise `PartError` if the event thread has died, or if lines change and no events arrive."""
        if self._event_thread and not self._event_thread.is_alive():
            raise PartError("The buttons are deaf: the thread that delivers their presses has ended.")
        events = self._events
        try:
            if any(map(_has_missed_a_change, self._inputs.values())):
                self._missed = [*self._missed, events][-MISSED_CHANGES:]
        except Exception as error:
            raise PartError(f"The buttons cannot be read: {error}.") from error
        if self._missed.count(self._events) == MISSED_CHANGES:
            raise PartError("The buttons are deaf: their lines change, but no presses arrive.")

    def close(self) -> None:
        """Stop polling, cancel a hold or a repeat, and release the lines."""
        self._on_repeat = None
        self._awake.set()
        if self._poller:
            self._poller.join()
        for button in self._inputs.values():
            with suppress(Exception):
                button.close()
        self._end_hold()

    def _poll_until_awake(self) -> None:
        """Poll the lines in place of lgpio, which wakes every 0.5 ms while it watches any line for edges."""
        handlers = {button: button.pin.when_changed for button in self._inputs.values()}
        for button in handlers:
            button.pin.when_changed = None
        while not self._awake.wait(POLL_AT_REST_S):
            _report_lasting_changes(handlers)
        for button, handler in handlers.items():
            button.pin.when_changed = handler
        _report_lasting_changes(handlers)  # lgpio reports no edge that came before it watched again

    def _pressed(self, on_press: Callable[[str], None], name: str) -> None:
        self._record_event(name, closed=True)
        try:
            if name in ARROWS:
                self._down.add(name)
                self._begin_hold_if_both_are_down()
                _start_timer(FIRST_REPEAT_S, partial(self._repeat, name, self._events))
            on_press(name)
        except BaseException:  # whatever left this callback would end the events of all buttons
            log.exception("A press of %s was lost", name.upper())

    def _released(self, name: str) -> None:
        self._record_event(name, closed=False)
        if name in ARROWS:
            self._down.discard(name)
            self._end_hold()

    def _begin_hold_if_both_are_down(self) -> None:
        self._end_hold()
        if self._on_hold and self._are_held(ARROWS):
            self._hold = _start_timer(HOLD_S, self._on_hold)

    def _repeat(self, arrow: str, events_at_the_press: int) -> None:
        if (on_repeat := self._on_repeat) and self._events == events_at_the_press and self._are_held({arrow}):
            on_repeat(arrow)
            _start_timer(REPEAT_S, partial(self._repeat, arrow, events_at_the_press))

    def _are_held(self, arrows: Set[str]) -> bool:
        """Return whether a finger holds each of these arrows down, and no other."""
        # On the wrong leg of a microswitch, the line closes when the finger leaves, and then stays closed.
        is_stuck = any(self._for_holds[arrow].is_normally_closed(time.monotonic()) for arrow in arrows)
        return self._down == arrows and not is_stuck

    def _end_hold(self) -> None:
        if self._hold:
            self._hold.cancel()

    def _record_event(self, name: str, closed: bool) -> None:
        if current_thread() is not self._poller:
            self._event_thread = current_thread()
        self._events += 1
        for lines in self._for_reports, self._for_holds:
            lines[name].record(closed, time.monotonic())


def _start_timer(seconds: float, action: Callable[[], None]) -> Timer:
    timer = Timer(seconds, action)
    timer.daemon = True
    timer.start()
    return timer


def _report_lasting_changes(handlers: EdgeHandlers) -> None:
    """Follow each line that has changed, and report it once it has held for `BOUNCE_S`, as lgpio would."""
    changed_at: dict[DigitalInputDevice, float] = {}
    while True:
        # A level is timed from after its first read until before its last, so that a stall cannot lengthen a spike.
        before = time.monotonic()
        changed = [button for button in handlers if _differs_from_last_event(button)]
        if not changed:
            return
        changed_at = {button: changed_at.get(button, time.monotonic()) for button in changed}
        for button in changed:
            if before - changed_at[button] >= BOUNCE_S:
                del changed_at[button]
                handlers[button](button.pin_factory.ticks(), button.pin.state)
        time.sleep(POLL_A_CHANGE_S)


def _has_missed_a_change(button: DigitalInputDevice) -> bool:
    """Return whether the line differs from its last event for longer than bouncing can explain."""
    for _ in range(DEAFNESS_READS):
        if not _differs_from_last_event(button):
            return False
        time.sleep(2 * BOUNCE_S / DEAFNESS_READS)
    return True


def _differs_from_last_event(button: DigitalInputDevice) -> bool:
    return bool(button.is_active) != (button.active_time is not None)
