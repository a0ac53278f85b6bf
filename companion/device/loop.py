"""The one loop: take an input, step, show, store, tell. Nothing else changes the state."""

from __future__ import annotations

import contextlib
import logging
import queue
import time
from collections.abc import Callable, Sequence

from companion.dialogue import machine
from companion.dialogue.inputs import Address, Health, Input, Press, Recalled, Tick
from companion.dialogue.state import Fittings, Memory
from companion.dialogue.view import View
from companion.store.store import Store
from hardware.parts import PartError, Parts

from .watchdog import notify
from .workers import BuzzerWorker, DisplayWorker, OutputWorker, ReaderWorker, Worker

log = logging.getLogger(__name__)

ROUND_S = 1.0
STALL_S = 10.0
READY_S = 3.0
CLOSING_S = 0.5


class Device:
    """`watchers` get each view after what it shows is stored. They run on the loop, so they must not wait.

    `big_screen` tells the address that it has now.
    """

    def __init__(
        self,
        parts: Parts,
        store: Store,
        memory: Memory,
        fittings: Fittings,
        seed: int,
        watchers: Sequence[Callable[[View], None]] = (),
        big_screen: Callable[[], str] | None = None,
    ) -> None:
        self._big_screen = big_screen
        self._buttons, self._store, self._watchers = parts.buttons, store, watchers
        self._inputs: queue.SimpleQueue[Input | None] = queue.SimpleQueue()
        self._state = machine.start(memory, fittings, seed, time.monotonic())
        self._view = machine.view(self._state)
        self._told: View | None = None
        self._outputs: list[OutputWorker] = [DisplayWorker(parts.display, self._inputs.put, self._view)]
        if parts.buzzer:
            self._outputs.append(BuzzerWorker(parts.buzzer, self._view))
        self._workers: list[Worker] = [ReaderWorker(parts.reader, self._inputs.put), *self._outputs]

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
        try:
            self._buttons.listen(lambda button: self._inputs.put(Press(button, time.monotonic())))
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
            self._tell()
            if not self._take(min(machine.due(self._state), round_at) - time.monotonic()):
                return

    def _take(self, within_s: float) -> bool:
        try:
            happened = self._inputs.get(timeout=max(within_s, 0))
        except queue.Empty:
            happened = Tick(time.monotonic())
        if happened:
            memory = self._state.memory
            self._step(happened)
            if self._state.memory is not memory:
                self._save()
        return happened is not None

    def _step(self, happened: Input) -> None:
        self._state = machine.step(self._state, happened)
        if (view := machine.view(self._state)) != self._view:
            self._view = view
            for output in self._outputs:
                output.present(view)

    def _save(self) -> None:
        if recalled := self._store.recall(self._state.memory):
            self._step(Recalled(recalled, time.monotonic()))
        works = self._store.keep(self._state.memory)
        if works == ("storage" in self._state.faults):
            if works:
                log.info("the storage is back")
            else:
                log.warning("the storage is down, and play goes on in memory: %s", self._store.trouble)
            self._step(Health("storage", works, time.monotonic()))

    def _tell(self) -> None:
        if self._view is not self._told:
            self._told = self._view
            for watcher in self._watchers:
                watcher(self._view)

    def _round(self) -> None:
        """Tries the storage again, and feeds the watchdog only if every part makes progress."""
        self._save()
        if self._big_screen:
            self._step(Address(self._big_screen(), time.monotonic()))
        self._buttons.check()
        for worker in self._workers:
            if not worker.is_alive() or time.monotonic() - worker.progress_at > STALL_S:
                raise PartError(f"the {worker.name} has stopped answering")
        notify("WATCHDOG=1")

    def _close(self) -> None:
        deadline = time.monotonic() + CLOSING_S
        for worker in self._workers:
            worker.stop()
        for worker in self._workers:
            worker.join(max(deadline - time.monotonic(), 0))
        with contextlib.suppress(Exception):
            self._buttons.close()
