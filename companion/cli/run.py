"""The device on a Raspberry Pi."""

from __future__ import annotations

import logging
import os
import sys
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

import click

from companion.device.config import Config, read_address
from companion.device.loop import Device
from companion.dialogue.menu import Goodbye
from companion.dialogue.state import Fittings
from companion.dialogue.view import View
from companion.store.store import Store
from companion.words.language import system_language

from .json_lines import JsonLines
from .options import config_option, owning, state_dir_option
from .running import exit_on_signals, fresh_seed, run_until_signalled

log = logging.getLogger(__name__)


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON whenever the view changes.")
@click.option("--watch", metavar="[HOST:]PORT", help="Serve the big screen; without a host on all addresses.")
@config_option
@state_dir_option
def run(as_json: bool, watch: str | None, config: Config, state_dir: Path) -> None:
    """Referee games on the real reader, buttons and display."""
    exit_on_signals()
    address = _address(config.big_screen.watch if watch is None else watch)
    watchers: list[Callable[[View], None]] = []
    if power_off := os.environ.get("STUBBORN_DONKEY_POWER_OFF"):
        watchers.append(partial(_ask_for_power_off, Path(power_off)))
    with owning(state_dir), ExitStack() as stack:
        if as_json and sys.stdout:
            watchers.insert(0, stack.enter_context(closing(JsonLines(sys.stdout))))
        store = Store(state_dir, system_language())
        memory = store.load()
        from hardware.drivers.pi import open_parts

        parts = open_parts(config)
        url = None
        if address:
            from companion.web.big_screen import serving

            try:
                url, publish = stack.enter_context(serving(*address))
                watchers.append(publish)
                log.info("the big screen is at %s", url())
            except (OSError, UnicodeError) as error:
                log.warning("the big screen on port %d is off: %s", address[1], error)
        fittings = Fittings(can_power_off=bool(power_off))
        run_until_signalled(Device(parts, store, memory, fittings, fresh_seed(), watchers, url))


def _address(watch: str | int | None) -> tuple[str, int] | None:
    try:
        return None if watch is None else read_address(str(watch), "--watch")
    except ValueError as error:
        raise click.UsageError(str(error)) from None


def _ask_for_power_off(request: Path, view: View) -> None:
    """A unit of the installer's watches for this file, so the device needs no privilege."""
    if isinstance(view.shown, Goodbye) and view.shown.over:
        try:
            request.touch()
        except OSError as error:
            log.warning("cannot ask for power-off: %s", error)
