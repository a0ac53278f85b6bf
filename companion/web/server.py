"""Runs uvicorn in a thread of its own, so that the device's loop never waits for it."""

from __future__ import annotations

import asyncio
import os
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import uvicorn
from starlette.types import ASGIApp

from .connections import Connection

DEAD_MS = 20_000  # a page that accepts no data for this long is dropped
SEND_BUFFER = 32_768
CLOSING_S = 0.25
ACCEPTED_AT_ONCE = 8  # each takes a file descriptor before `Connection` can count it
WAITING_IN_THE_KERNEL = 2048


def listen(host: str, port: int) -> socket.socket:
    """Open a listening socket, or raise OSError. An empty host stands for all IPv4 addresses."""
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    try:
        if os.name == "posix":  # on Windows this would share a port that is taken
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        # Connections inherit these two: the kernel drops a page that has vanished or takes no more data.
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER)
        if hasattr(socket, "TCP_USER_TIMEOUT"):
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, DEAD_MS)
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        listener.bind((host, port))
        listener.listen(WAITING_IN_THE_KERNEL)
    except BaseException:
        listener.close()
        raise
    return listener


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config) -> None:
        super().__init__(config)
        self.stopping = asyncio.Event()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        for listener in sockets or ():
            listener.listen(WAITING_IN_THE_KERNEL)  # asyncio has set it to `ACCEPTED_AT_ONCE`

    async def main_loop(self) -> None:
        """Wait for the stop, and abort all streams. uvicorn's own loop polls, and waits for streams to end."""
        await self.stopping.wait()
        for server in self.servers:
            server.close()
        for connection in list(self.server_state.connections):
            connection.transport.abort()


@contextmanager
def running(app: ASGIApp, listener: socket.socket) -> Iterator[None]:
    """Serve the app on the socket for as long as the context lasts."""
    config = uvicorn.Config(
        app,
        http=Connection,
        backlog=ACCEPTED_AT_ONCE,
        ws="none",
        lifespan="off",
        proxy_headers=False,
        log_config=None,
        log_level="error",
    )
    config.load()
    server, loop = _Server(config), asyncio.new_event_loop()

    def serve() -> None:
        with asyncio.Runner(loop_factory=lambda: loop) as runner:
            runner.run(server.serve([listener]))

    thread = threading.Thread(target=serve, name="web", daemon=True)
    thread.start()
    try:
        yield
    finally:
        with suppress(RuntimeError):  # the thread has died, and has said why
            loop.call_soon_threadsafe(server.stopping.set)
        thread.join(CLOSING_S)
