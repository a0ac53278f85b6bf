"""The one loop: take an input, step, show, store, tell. Nothing else changes the state."""

from __future__ import annotations

import contextlib
import logging
import queue
import time
from collections.abc import Callable, Sequence

from companion.dialogue import machine
from companion.dialogue.inputs import Address, Health, Hold, Input, Press, Recalled, Telling, Tick
from companion.dialogue.state import Capabilities, Memory
from companion.dialogue.view import Light
from companion.speech import events
from companion.store.store import Store
from hardware.parts import HoldButtons, Parts, Resting

from .buzzer_worker import BuzzerWorker
from .display_worker import DisplayWorker
from .reader_worker import ReaderWorker
from .speaker_worker import SpeakerWorker
from .storage import StorageWriter
from .watchdog import AwakeClock, Watchdog, notify
from .watchers import Watcher, Watchers
from .worker import OutputWorker

log = logging.getLogger(__name__)

ROUND_S = 1.0
READY_S = 3.0
CLOSING_S = 0.5
LAST_WRITE_S = 5.0


class Device:
    """`watchers` get each view once it is stored or has the storage fault. They run on the loop, so they must not wait.

    `big_screen` tells the address that it has now, or None while it is off. The speaker's clips lie beside the store.
    """

    def __init__(
        self,
        parts: Parts,
        store: Store,
        memory: Memory,
        capabilities: Capabilities,
        seed: int,
        watchers: Sequence[Watcher] = (),
        big_screen: Callable[[], str | None] | None = None,
    ) -> None:
        self._big_screen = big_screen
        self._buttons, self._watchers = parts.buttons, Watchers(watchers)
        self._inputs: queue.SimpleQueue[Input | None] = queue.SimpleQueue()
        self._state = machine.start(memory, capabilities, seed, time.monotonic())
        self._view = machine.view(self._state)
        self._workers: list[ReaderWorker | OutputWorker] = [
            ReaderWorker(parts.reader, self.post, self._view),
            DisplayWorker(parts.display, self.post, self._view),
        ]
        speaker = SpeakerWorker(parts.speaker, store.directory, self.post, self._view) if parts.speaker else None
        if parts.buzzer:
            self._workers.append(BuzzerWorker(parts.buzzer, self._view, lambda: bool(speaker and speaker.is_heard())))
        clock = AwakeClock()
        self._watchdog = Watchdog(self._workers, clock)
        if speaker:  # after the watchdog has taken its workers, since a speaker that hangs stops no game
            self._workers.append(speaker)
        self._storage = StorageWriter(store, clock, wake=lambda: self.post(Tick(time.monotonic())))

    def post(self, happened: Input) -> None:
        """Safe from any thread."""
        self._inputs.put(happened)

    def stop(self) -> None:
        """Safe from any thread and from a signal handler."""
        self._inputs.put(None)

    def run(self) -> None:
        """Until `stop`. Raises `PartError` rather than stay alive and deaf, so that a restart can mend it."""
        for worker in self._workers:
            worker.start()
        self._storage.start()
        try:
            self._buttons.listen(lambda button: self.post(Press(button, time.monotonic())))
            if isinstance(self._buttons, HoldButtons):
                self._buttons.listen_for_hold(lambda: self.post(Hold(time.monotonic())))
            self._estimate_telling()
            self._save()
            if self._start_up():
                notify("READY=1")
                self._serve()
        finally:
            notify("STOPPING=1")
            self._close()

    def _start_up(self) -> bool:
        """Waits until each part listens or is a fault, so that the first view is true. False if stopped meanwhile."""
        deadline = time.monotonic() + READY_S
        while True:
            waiting = [worker for worker in self._workers if not worker.ready.is_set()]
            while not self._inputs.empty():
                if not self._take(0):
                    return False
            if not waiting or time.monotonic() > deadline:
                return True
            waiting[0].ready.wait(0.05)

    def _serve(self) -> None:
        round_at = time.monotonic()
        while True:
            if time.monotonic() >= round_at:
                self._round()
                round_at = time.monotonic() + ROUND_S
            self._watchers.hold(self._view, self._storage.changes)
            self._watchers.tell(self._storage.stored, storage_is_down="storage" in self._state.faults)
            due_in_s = min(machine.due(self._state), round_at) - time.monotonic()
            if not self._take(min(due_in_s, self._storage.due_in())):
                return

    def _take(self, within_s: float) -> bool:
        try:
            happened = self._inputs.get(timeout=max(within_s, 0))
        except queue.Empty:
            happened = Tick(time.monotonic())
        if happened:
            self._step(happened)
            self._save()
        return happened is not None

    def _step(self, happened: Input) -> None:
        self._state = machine.step(self._state, happened)
        if (view := machine.view(self._state)) != self._view:
            cue, self._view = self._view.cue, view
            for worker in self._workers:
                worker.present(view)
            if isinstance(self._buttons, Resting):
                self._buttons.rest(view.light is not Light.BRIGHT)
            if view.cue != cue:
                self._estimate_telling()

    def _estimate_telling(self) -> None:
        """A speaker that knows better corrects it."""
        if cue := self._view.cue:
            self._step(Telling(cue.number, events.seconds(self._view), self._state.now))

    def _save(self) -> None:
        if recalled := self._storage.collect(self._state.memory):
            self._step(Recalled(recalled, time.monotonic()))
        self._storage.save(self._state.memory)
        trouble, was_down = self._storage.trouble, "storage" in self._state.faults
        if trouble and not was_down:
            log.warning("the storage is down, and play goes on in memory: %s", trouble)
            self._step(Health("storage", False, time.monotonic()))
        elif was_down and not trouble:
            log.info("the storage is back")
            self._step(Health("storage", True, time.monotonic()))

    def _round(self) -> None:
        """Feeds the watchdog only if every part makes progress. The storage need not, since play goes on without it."""
        self._save()
        if self._big_screen:
            self._step(Address(self._big_screen(), time.monotonic()))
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
