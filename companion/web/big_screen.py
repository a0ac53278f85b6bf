"""Serves the real game to a tablet or a TV. The page can only watch: it cannot change the device."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from starlette.applications import Starlette
from starlette.routing import Route

from companion.dialogue.view import View

from . import pages
from .address import is_own_host, url_of
from .broadcast import Broadcast
from .feed import SceneFeed
from .guard import OriginGuard
from .labels import BIG_SCREEN_TEXT
from .scene import scene
from .server import listen, running

DELAY_S = 0.1  # lets the OLED draw its first frame after a tap before this thread takes the interpreter


@contextmanager
def serving(host: str, port: int) -> Iterator[tuple[Callable[[], str], Callable[[View], None]]]:
    """Serve the big screen, and yield a function that returns its URL and a function that publishes a view.

    Raises OSError if it cannot listen.
    """
    broadcast = Broadcast()
    publish = broadcast.topic("scene", SceneFeed(lambda view: scene(view, BIG_SCREEN_TEXT)), DELAY_S)
    app = Starlette(routes=[Route("/events", broadcast, methods=["GET"]), *pages.routes("big-screen")])
    guarded = OriginGuard(app, partial(is_own_host, configured=host), "use the address that the donkey shows")
    with listen(host, port) as listener, running(guarded, listener):
        yield partial(url_of, host, listener.getsockname()[1]), publish
