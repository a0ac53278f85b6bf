"""Limits the open connections, so that a port scan or a broken gadget cannot use up the file descriptors."""

from __future__ import annotations

import asyncio
import logging
from typing import ClassVar

from uvicorn.protocols.http.h11_impl import H11Protocol

log = logging.getLogger(__name__)

MAX_CONNECTIONS = 100
SILENT_S = 10.0


class Connection(H11Protocol):
    """An HTTP connection that is dropped unless its next response begins within `SILENT_S`.

    When there are too many connections, the one that has waited longest is dropped at once.
    """

    _crowd_is_logged: ClassVar[bool] = False

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._timer = self.loop.call_later(SILENT_S, self._time_is_up)
        if len(self.connections) > MAX_CONNECTIONS:
            self._make_room()

    def connection_lost(self, exc: Exception | None) -> None:
        self._timer.cancel()
        super().connection_lost(exc)

    def on_response_complete(self) -> None:
        self._timer.cancel()
        self._timer = self.loop.call_later(SILENT_S, self._time_is_up)
        super().on_response_complete()  # type: ignore[no-untyped-call,unused-ignore]

    @property
    def _is_being_answered(self) -> bool:
        return bool(self.cycle) and self.cycle.response_started and not self.cycle.response_complete

    def _time_is_up(self) -> None:
        if not self._is_being_answered:
            self._drop()

    def _make_room(self) -> None:
        if not Connection._crowd_is_logged:
            Connection._crowd_is_logged = True
            log.warning("more than %d connections are open, so silent ones are dropped early", MAX_CONNECTIONS)
        waiting = [other for other in self.connections if isinstance(other, Connection)]
        min(waiting, key=lambda other: (other._is_being_answered, other._timer.when()))._drop()

    def _drop(self) -> None:
        self.connections.discard(self)
        self.transport.abort()
