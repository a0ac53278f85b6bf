"""The `table` command, which runs the device on a virtual table in the browser."""

from __future__ import annotations

import errno
import logging
import os
import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import click

from companion.device.loop import Device
from companion.dialogue.state import Fittings
from companion.play.dealer import BOX
from companion.store.store import Store
from companion.words.system_language import system_language

from .options import PATH, lock_state_dir, table_state_dir
from .signals import exit_on_signals, fresh_seed, run_until_signalled

log = logging.getLogger(__name__)

HOST = "127.0.0.1"
USUAL_PORTS = range(8765, 8785)


@click.command()
@click.option(
    "--port", type=click.IntRange(0, 65535), metavar="N", help=f"By default the first free one from {USUAL_PORTS[0]}."
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@click.option("--seed", type=int, metavar="N", help="Give the first new game the deal with this number.")
@click.option("--state-dir", type=PATH, metavar="DIR", help="Where its games are stored. By default with the user's.")
def table(port: int | None, no_browser: bool, seed: int | None, state_dir: Path | None) -> None:
    """Play on a virtual table in the browser."""
    exit_on_signals()
    from companion.web.table.app import TableServer

    state_dir = (state_dir or table_state_dir()).absolute()
    with _listener(port) as listener, lock_state_dir(state_dir):
        store = Store(state_dir, system_language())
        memory = store.load()
        memory = replace(memory, stickers={**memory.stickers, **BOX})
        if seed is not None and memory.match and memory.match.seed != seed:
            log.info("The stored game is resumed with its own deal. The next new game gets deal %d.", seed)
        url = f"http://{HOST}:{listener.getsockname()[1]}"
        page = TableServer()
        seed = fresh_seed() if seed is None else seed
        device = Device(page.parts, store, memory, Fittings(virtual=True), seed, [page.publish])
        with page.serving(listener, device.post):
            log.info("The table is at %s (Ctrl-C ends it)", url)
            if not no_browser and _has_desktop():
                threading.Thread(target=_open, args=[url], daemon=True).start()
            run_until_signalled(device)


def _listener(port: int | None) -> socket.socket:
    from companion.web.server import listen

    if port is None:
        for usual in USUAL_PORTS:
            with suppress(OSError):
                return listen(HOST, usual)
    try:
        return listen(HOST, port or 0)
    except OSError as error:
        trouble = "is taken" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
        raise click.ClickException(f"port {port or 0} {trouble}; choose another with --port") from None


def _has_desktop() -> bool:
    """Return whether there is a desktop. Without one, `webbrowser` would start a text browser in this terminal."""
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))


def _open(url: str) -> None:
    with suppress(webbrowser.Error, OSError):  # the address is printed in any case
        webbrowser.open(url)
