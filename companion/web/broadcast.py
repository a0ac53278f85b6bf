"""Sends server-sent events. Each page gets only the newest message of each topic, so a slow page delays no other."""

from __future__ import annotations

import asyncio
import json
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from starlette.responses import PlainTextResponse
from starlette.types import Receive, Scope, Send

from companion.device.bugs import catch_bugs

T = TypeVar("T")

MAX_WATCHERS = 50
BACKLOG = 32
PING_S = 5.0  # lets a page tell a quiet game from a dead connection, and the kernel a vanished page
PING = b"event: ping\ndata: null\n\n"
HEADERS = [(b"content-type", b"text/event-stream"), (b"cache-control", b"no-store")]


class Broadcast:
    """An ASGI endpoint that streams messages to all connected pages.

    Only the function that `topic` returns may be called outside the server's thread.
    """

    def __init__(self) -> None:
        self._flushes: list[Callable[[], None]] = []
        self._newest: dict[str, bytes] = {}
        self._watchers: set[asyncio.Event] = set()
        self._loop: asyncio.AbstractEventLoop | None = None

    def topic(self, name: str, render: Callable[[list[T]], Any], delay_s: float = 0) -> Callable[[T], None]:
        """Add a topic, and return the function that posts an item to it.

        `render` turns the items that were posted since the last message into one message for all pages.
        """
        posted: deque[T] = deque(maxlen=BACKLOG)

        def flush() -> None:
            if items := [posted.popleft() for _ in range(len(posted))]:
                with catch_bugs("rendering a page"):
                    self._newest[name] = f"event: {name}\ndata: {json.dumps(render(items))}\n\n".encode()
                for watcher in self._watchers:
                    watcher.set()

        def post(item: T) -> None:
            posted.append(item)
            if self._watchers and (loop := self._loop):
                with suppress(RuntimeError):  # the server has just stopped
                    loop.call_soon_threadsafe(loop.call_later, delay_s, flush)

        self._flushes.append(flush)
        return post

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if len(self._watchers) >= MAX_WATCHERS:
            full = PlainTextResponse(f"{MAX_WATCHERS} are watching already", 503, {"retry-after": "5"})
            return await full(scope, receive, send)
        await send({"type": "http.response.start", "status": 200, "headers": HEADERS})
        if scope["method"] == "HEAD":
            return await send({"type": "http.response.body"})
        self._loop, news = asyncio.get_running_loop(), asyncio.Event()
        self._watchers.add(news)
        try:
            async with asyncio.TaskGroup() as tasks:
                stream = tasks.create_task(self._stream(send, news))
                while (await receive())["type"] != "http.disconnect":
                    pass
                stream.cancel()
        finally:
            self._watchers.remove(news)

    async def _stream(self, send: Send, news: asyncio.Event) -> None:
        for flush in self._flushes:
            flush()
        sent: dict[str, bytes] = {}
        while True:
            news.clear()
            body = b"".join(message for name, message in self._newest.items() if sent.get(name) is not message)
            sent = dict(self._newest)
            await send({"type": "http.response.body", "body": body or PING, "more_body": True})
            with suppress(TimeoutError):
                async with asyncio.timeout(PING_S):
                    await news.wait()
