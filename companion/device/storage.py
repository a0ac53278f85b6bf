"""Saves in a thread of its own, since one sync can take many seconds on a worn memory card."""

from __future__ import annotations

import math
import queue
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from companion.dialogue.state import Memory
from companion.store.store import Store

SLOW_S = 2.0
RETRY_S = 1.0


@dataclass
class _Write:
    memories: list[Memory]  # the last one of each match, so that no game is skipped
    change: int  # the value of `stored` once this write has succeeded
    wanted_at: float
    failure: str | None = None
    ended: threading.Event = field(default_factory=threading.Event)


class StorageWriter:
    """The loop's way to save to the store without waiting.

    Only the loop calls it, and only `close` blocks. The writing thread calls `wake` when a write has ended.
    The store belongs to that thread during a write, and to the loop between writes.
    """

    def __init__(self, store: Store, clock: Callable[[], float], wake: Callable[[], None]) -> None:
        self.changes = 0  # how many memories `save` has been given
        self.stored = 0  # how many of them are on the memory card
        self._store, self._clock, self._wake = store, clock, wake
        self._memory: Memory | None = None
        self._current: _Write | None = None
        self._next: _Write | None = None
        self._failure: str | None = None
        self._retry_at = math.inf
        self._writes: queue.SimpleQueue[_Write | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._work, name="storage", daemon=True)

    def start(self) -> None:
        """Start the writing thread."""
        self._thread.start()

    @property
    def trouble(self) -> str | None:
        """The reason why storage counts as a fault, or None while it works."""
        if self._current and self._clock() - self._current.wanted_at >= SLOW_S:
            return self._failure or f"a write has taken more than {SLOW_S:g} s"
        return self._failure

    def due_in(self) -> float:
        """Return the seconds until `save` must be called again, unless `wake` comes first."""
        if not self._current:
            return self._retry_at - self._clock()
        left_s = self._current.wanted_at + SLOW_S - self._clock()
        return left_s if left_s > 0 else math.inf

    def collect(self, memory: Memory) -> Memory | None:
        """Handle the result of a write that has ended, if there is one.

        If a database that was unreadable at the start has now been read, return `memory` merged with it.
        """
        if not (write := self._current) or not write.ended.is_set():
            return None
        self._current, self._failure = None, write.failure
        if not write.failure:
            self.stored, self._retry_at = write.change, math.inf
            return None
        self._retry_at = self._clock() + RETRY_S
        waiting = self._next.memories if self._next else []
        if merged := self._store.merge_late_read(*waiting, memory):
            self._next = None
        return merged

    def save(self, memory: Memory) -> None:
        """Queue the memory if it has changed, and start a write unless one is running."""
        now = self._clock()
        if memory is not self._memory:
            self._memory = memory
            self.changes += 1
            self._add(memory, now)
        if self._current:
            return
        if now >= self._retry_at:
            self._add(memory, now)
        if self._next:
            self._current, self._next = self._next, None
            self._writes.put(self._current)

    def close(self, within_s: float) -> None:
        """Try once more to write what is not stored yet, and wait at most `within_s` seconds for it."""
        deadline = time.monotonic() + within_s
        if self._failure and self._memory:
            self._add(self._memory, self._clock())
        writes = [write for write in (self._current, self._next) if write]
        self._writes.put(self._next)
        self._writes.put(None)
        for write in writes:
            if write.ended.wait(max(deadline - time.monotonic(), 0)) and not write.failure:
                self.stored = write.change

    def _add(self, memory: Memory, now: float) -> None:
        write = self._next = self._next or _Write([], self.changes, now)
        if write.memories and write.memories[-1].number == memory.number:
            write.memories.pop()
        write.memories.append(memory)
        write.change = self.changes

    def _work(self) -> None:
        while write := self._writes.get():
            try:
                for memory in write.memories:
                    self._store.queue(memory)
                if not self._store.save(write.memories[-1]):
                    write.failure = self._store.last_error
            except Exception as error:  # a damaged file can raise anything, and play must go on
                write.failure = repr(error)
            write.ended.set()
            self._wake()
