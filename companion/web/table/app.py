"""The virtual table's server."""

from __future__ import annotations

import asyncio
import socket
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial

import msgspec
from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from companion.dialogue.inputs import Input
from companion.dialogue.view import View
from companion.web import pages
from companion.web.broadcast import Broadcast
from companion.web.feed import SceneFeed
from companion.web.guard import OriginGuard
from companion.web.server import running
from hardware.parts import Parts

from .clicks import Click, to_input
from .layout import layout
from .parts import IdleInput, PageBuzzer, PageDisplay, frame

MAX_BODY_BYTES = 4096
CLICKS: msgspec.json.Decoder[Click] = msgspec.json.Decoder(Click)


class TableServer:
    """The server of the virtual table, with the `parts` that stand in for the hardware.

    Give a device these `parts`, with `publish` as a watcher, and then enter `serving`.
    """

    def __init__(self) -> None:
        self._broadcast = Broadcast()
        self._show: Callable[[View], None] = self._broadcast.topic("scene", SceneFeed(layout))
        self._view: View | None = None
        display = PageDisplay(self._broadcast.topic("frame", lambda shown: frame(*shown[-1])))
        self.parts = Parts(IdleInput(), display, IdleInput(), PageBuzzer(self._broadcast.topic("tones", list)))

    def publish(self, view: View) -> None:
        """Send a view to the page."""
        self._view = view
        self._show(view)

    def serving(self, listener: socket.socket, post: Callable[[Input], None]) -> AbstractContextManager[None]:
        """Return a context in which the page is served, and its clicks go to `post` as inputs."""
        events = Route("/events", self._broadcast, methods=["GET"])
        clicks = Route("/click", partial(self._click, post), methods=["POST"])
        app = Starlette(routes=[events, clicks, *pages.routes("table")])
        port = listener.getsockname()[1]
        hosts = [name if port == 80 else f"{name}:{port}" for name in ("127.0.0.1", "localhost")]
        return running(OriginGuard(app, lambda host: host in hosts, f"the table is at http://{hosts[0]}"), listener)

    async def _click(self, post: Callable[[Input], None], request: Request) -> Response:
        try:
            body = b""
            async for chunk in request.stream():
                body += chunk
                if len(body) > MAX_BODY_BYTES:
                    return PlainTextResponse(f"a click has at most {MAX_BODY_BYTES} bytes", 413)
            click = CLICKS.decode(body)
        except (ValueError, msgspec.DecodeError, RecursionError, ClientDisconnect):
            return PlainTextResponse("that is no click", 400)
        while not self._view:  # the device is starting
            await asyncio.sleep(0.01)
        if happened := to_input(click, self._view, time.monotonic()):
            post(happened)
        return Response(status_code=204)
