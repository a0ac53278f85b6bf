"""The real game on a tablet or a TV. It answers GET alone and has no way back to the device."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from starlette.applications import Starlette
from starlette.routing import Route

from companion.dialogue.view import View

from . import pages
from .address import url_of
from .broadcast import Broadcast
from .labels import BIG_SCREEN_TEXT
from .narrator import Narrator
from .scene import scene
from .server import listen, running

HEAD_START_S = 0.1  # for the OLED, whose first frame after a tap would otherwise share the interpreter with this


@contextmanager
def serving(host: str, port: int) -> Iterator[tuple[Callable[[], str], Callable[[View], None]]]:
    """Yields what tells the page's address, and a watcher for the device. Raises OSError if it cannot listen."""
    broadcast = Broadcast()
    publish = broadcast.topic("scene", Narrator(lambda view: scene(view, BIG_SCREEN_TEXT)), HEAD_START_S)
    app = Starlette(routes=[Route("/events", broadcast, methods=["GET"]), *pages.routes("big-screen")])
    with listen(host, port) as listener, running(app, listener):
        yield partial(url_of, host, listener.getsockname()[1]), publish
