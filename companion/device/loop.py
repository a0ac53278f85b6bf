"""The main loop: take an input, step the dialogue, show the view and store it. Nothing else changes the state."""

from __future__ import annotations

import contextlib
import logging
import math
import queue
import time
from collections.abc import Callable, Sequence
from dataclasses import replace

from companion.dialogue import machine
from companion.dialogue.inputs import Address, Health, Hold, Input, Press, Recalled, Repeat, Telling, Tick
from companion.dialogue.state import Fittings, Memory
from companion.dialogue.view import Light, View
from companion.store.store import Store
from companion.telling.clock import Clock
from hardware.parts import HoldButtons, Parts, RepeatingButtons, Resting

from .bugs import catch_bugs
from .buzzer_worker import BuzzerWorker
from .display_worker import DisplayWorker
from .reader_worker import ReaderWorker
from .speaker_worker import SpeakerWorker
from .storage import StorageWriter
from .watchdog import AwakeClock, Watchdog, notify
from .watchers import Watcher, Watchers
from .wiring_monitor import WiringMonitor
from .worker import OutputWorker

log = logging.getLogger(__name__)

ROUND_S = 1.0  # how often the parts are checked
READY_S = 3.0  # the longest wait for the parts at the start
CLOSING_S = 0.5
LAST_WRITE_S = 5.0


class Device:
    """The running device, which connects the parts, the dialogue and the store.

    `watchers` get each view once it is stored or has the storage fault. They run on the loop, so they must not wait.
    `big_screen` returns the big screen's current address, or None while it is off.
    """

    def __init__(
        self,
        parts: Parts,
        store: Store,
        memory: Memory,
        fittings: Fittings,
        seed: int,
        watchers: Sequence[Watcher] = (),
        big_screen: Callable[[], str | None] | None = None,
    ) -> None:
        self._big_screen = big_screen
        self._buttons, self._watchers = parts.buttons, Watchers(watchers)
        self._monitor = WiringMonitor(parts)
        self._inputs: queue.SimpleQueue[Input | None] = queue.SimpleQueue()
        self._state = machine.start(memory, fittings, seed, time.monotonic())
        self._clock = Clock()
        self._speaker: SpeakerWorker | None = None
        self._cue_number = -1  # of the last cue whose length the dialogue has been told
        self._view = self._follow(machine.view(self._state), self._state.now)
        self._tick_at = self._state.now
        self._workers: list[ReaderWorker | OutputWorker] = [
            ReaderWorker(parts.reader, self.post, self._view),
            DisplayWorker(parts.display, self.post, self._view),
        ]
        if parts.speaker:
            self._speaker = SpeakerWorker(parts.speaker, store.directory, self.post, self._view)
        if parts.buzzer:
            self._workers.append(BuzzerWorker(parts.buzzer, self._view, self._has_speaker))
        clock = AwakeClock()
        self._watchdog = Watchdog(self._workers, clock)
        if self._speaker:  # after the watchdog has taken its workers, since a speaker that hangs stops no game
            self._workers.append(self._speaker)
        self._storage = StorageWriter(store, clock, wake=lambda: self.post(Tick(time.monotonic())))

    def post(self, happened: Input) -> None:
        """Queue an input for the loop. It is safe to call from any thread."""
        self._inputs.put(happened)

    def stop(self) -> None:
        """Make `run` return. It is safe to call from any thread and from a signal handler."""
        self._inputs.put(None)

    def run(self) -> None:
        """Run the device until `stop` is called.

        It raises `PartError` if a part hangs or the buttons go deaf, so that the service can restart it.
        """
        for worker in self._workers:
            worker.start()
        self._storage.start()
        try:
            self._buttons.listen(lambda button: self.post(Press(button, time.monotonic())))
            if isinstance(self._buttons, HoldButtons):
                self._buttons.listen_for_hold(lambda: self.post(Hold(time.monotonic())))
            if isinstance(self._buttons, RepeatingButtons):
                self._buttons.listen_for_repeat(lambda arrow: self.post(Repeat(arrow, time.monotonic())))
            self._save()
            if self._start_up():
                notify("READY=1")
                self._serve()
        finally:
            notify("STOPPING=1")
            self._close()

    def _start_up(self) -> bool:
        """Wait until each part works or is a fault, so that the first view is true. Return False if stopped."""
        deadline = time.monotonic() + READY_S
        while True:
            waiting = [worker for worker in self._workers if not worker.ready.is_set()]
            while not self._inputs.empty():
                if not self._handle_next_input(0):
                    return False
            if not waiting or time.monotonic() > deadline:
                return True
            waiting[0].ready.wait(0.05)

    def _serve(self) -> None:
        round_at = time.monotonic()
        while True:
            if time.monotonic() >= round_at:
                self._check_parts()
                round_at = time.monotonic() + ROUND_S
            self._watchers.hold(self._view, self._storage.changes)
            self._watchers.tell(self._storage.stored, storage_is_down="storage" in self._state.faults)
            due_in_s = min(self._tick_at, round_at) - time.monotonic()
            if not self._handle_next_input(min(due_in_s, self._storage.due_in())):
                return

    def _handle_next_input(self, within_s: float) -> bool:
        """Handle the next input, or a Tick if none comes in time. Return False if the device is to stop."""
        try:
            happened = self._inputs.get(timeout=max(within_s, 0))
        except queue.Empty:
            happened = Tick(time.monotonic())
        if happened:
            self._step(happened)
            self._save()
        return happened is not None

    def _step(self, happened: Input) -> None:
        """Apply an input. If the dialogue raises, drop the input and keep the last state that could be shown."""
        self._tick_at = math.inf  # after an error, the next round retries a Tick; at once would be a busy loop
        with catch_bugs("the dialogue"):
            self._apply(happened)

    def _apply(self, happened: Input) -> None:
        # Keep nothing until the view is made: a stored game that cannot be shown would stop every start.
        state = machine.step(self._state, happened)
        view = machine.view(state)
        if isinstance(happened, Telling):
            self._clock.hear(happened)
        view = self._follow(view, state.now)
        if state.cue.number != self._cue_number:  # a voice later tells the exact time
            seconds, question_s = self._clock.seconds_left(state.now), self._clock.seconds_of_question(state.now)
            state = machine.step(state, Telling(state.cue.number, seconds, state.now, question_s=question_s))
        self._state, self._cue_number, self._tick_at = state, state.cue.number, min(machine.due(state), self._clock.due)
        if view != self._view:
            self._view = view
            for worker in self._workers:
                worker.present(view)
            if isinstance(self._buttons, Resting):
                self._buttons.rest(view.light is not Light.BRIGHT)

    def _follow(self, view: View, now: float) -> View:
        """Return the view with the beat that is on."""
        view = replace(view, has_voice=view.has_voice and self._has_speaker())
        with catch_bugs("composing a sentence"):
            self._clock.follow(view, now)
        return self._clock.with_beats(view)

    def _has_speaker(self) -> bool:
        return self._speaker is not None and self._speaker.is_heard()

    def _save(self) -> None:
        if recalled := self._storage.collect(self._state.memory_to_store):
            # This input must not be dropped, or the emptier memory would be written over the file. So a bug here
            # ends the process, and the next start reads the file.
            self._storage.save(recalled)
            self._apply(Recalled(recalled, time.monotonic()))
        self._storage.save(self._state.memory_to_store)
        trouble, was_down = self._storage.trouble, "storage" in self._state.faults
        if trouble and not was_down:
            log.warning("the storage is down, and play goes on in memory: %s", trouble)
            self._step(Health("storage", False, time.monotonic()))
        elif was_down and not trouble:
            log.info("the storage is back")
            self._step(Health("storage", True, time.monotonic()))

    def _check_parts(self) -> None:
        """Check the parts, and feed the watchdog if all make progress. A stalled storage stops no game."""
        self._save()
        if self._big_screen:
            with catch_bugs("finding the big screen's address"):
                self._step(Address(self._big_screen(), time.monotonic()))
        for happened in self._monitor.poll():
            self._step(happened)
        self._buttons.check()
        self._watchdog.feed()

    def _close(self) -> None:
        deadline = time.monotonic() + CLOSING_S
        for worker in self._workers:
            worker.stop()
        for worker in self._workers:
            worker.join(max(deadline - time.monotonic(), 0))
        with contextlib.suppress(Exception):
            self._buttons.close()
        self._storage.close(LAST_WRITE_S)
        all_is_stored = self._storage.stored == self._storage.changes
        if not all_is_stored:
            log.warning("the last changes could not be stored")
        self._watchers.tell(self._storage.stored, storage_is_down=not all_is_stored)
