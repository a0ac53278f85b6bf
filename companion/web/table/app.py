"""The table's server, and the parts that it stands in for."""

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
from companion.web.narrator import Narrator
from companion.web.server import running
from hardware.parts import Parts

from .clicks import Click, meaning
from .guard import Guard
from .layout import layout
from .parts import Buzzer, Display, Untouched, frame

LARGEST_BODY = 4096
CLICKS: msgspec.json.Decoder[Click] = msgspec.json.Decoder(Click)


class Table:
    """Give a device its `parts`, with `publish` as a watcher, and then serve it."""

    def __init__(self) -> None:
        self._broadcast = Broadcast()
        self._show: Callable[[View], None] = self._broadcast.topic("scene", Narrator(layout))
        self._view: View | None = None
        display = Display(self._broadcast.topic("frame", lambda shown: frame(*shown[-1])))
        self.parts = Parts(Untouched(), display, Untouched(), Buzzer(self._broadcast.topic("tones", list)))

    def publish(self, view: View) -> None:
        self._view = view
        self._show(view)

    def serving(self, listener: socket.socket, post: Callable[[Input], None]) -> AbstractContextManager[None]:
        events = Route("/events", self._broadcast, methods=["GET"])
        clicks = Route("/click", partial(self._click, post), methods=["POST"])
        app = Starlette(routes=[events, clicks, *pages.routes("table")])
        return running(Guard(app, listener.getsockname()[1]), listener)

    async def _click(self, post: Callable[[Input], None], request: Request) -> Response:
        try:
            body = b""
            async for chunk in request.stream():
                body += chunk
                if len(body) > LARGEST_BODY:
                    return PlainTextResponse(f"a click has at most {LARGEST_BODY} bytes", 413)
            click = CLICKS.decode(body)
        except (ValueError, msgspec.DecodeError, RecursionError, ClientDisconnect):
            return PlainTextResponse("that is no click", 400)
        while not self._view:  # the device is starting
            await asyncio.sleep(0.01)
        if happened := meaning(click, self._view, time.monotonic()):
            post(happened)
        return Response(status_code=204)
