"""The `run` command, which runs the device on a Raspberry Pi."""

from __future__ import annotations

import logging
import os
import sys
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from pathlib import Path

import click

from companion.device.config import read_address
from companion.device.loop import Device
from companion.dialogue.flows.power_off import Goodbye
from companion.dialogue.state import Fittings
from companion.dialogue.view import View
from companion.voice.name_requests import NameRequests

from . import service_paths
from .big_screen_switch import BigScreenSwitch, RunningBigScreen, serve_big_screen
from .json_lines import JsonLines
from .options import config_option, load_config, lock_state_dir, state_dir_option
from .signals import exit_on_signals, fresh_seed, run_until_signalled
from .startup import Startup, open_parts_for, plain_startup, standalone_startup

log = logging.getLogger(__name__)


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON whenever the view changes.")
@click.option("--watch", metavar="[HOST:]PORT", help="Serve the big screen; without a host on all IPv4 addresses.")
@click.option(
    "--standalone", is_flag=True, help="For a device with no terminal: lead its first start, and tell what is wrong."
)
@config_option
@state_dir_option
def run(as_json: bool, watch: str | None, standalone: bool, config_file: Path | None, state_dir: Path) -> None:
    """Referee games on the real reader, buttons and display."""
    exit_on_signals()
    config = None if standalone else load_config(config_file)[0]
    address = _address(watch)
    has_voice_service = bool(os.environ.get("STUBBORN_DONKEY_VOICE_SERVICE"))
    watchers: list[Callable[[View], None]] = [NameRequests(state_dir, starts_renderer=not has_voice_service)]
    if power_off := os.environ.get("STUBBORN_DONKEY_POWER_OFF"):
        watchers.append(partial(_ask_for_power_off, Path(power_off)))
    with lock_state_dir(state_dir), ExitStack() as stack:
        if as_json and sys.stdout:
            watchers.insert(0, stack.enter_context(closing(JsonLines(sys.stdout))))
        startup = (
            plain_startup(config, state_dir) if config else standalone_startup(config_file, state_dir, bool(address))
        )
        startup, parts = open_parts_for(startup)
        url = None
        if served := _big_screen(stack, startup, address or _address(startup.config.big_screen.watch)):
            url, publish = served
            watchers.append(publish)
        info = startup.standalone and replace(startup.standalone, copy_failed=service_paths.COPY_FAILED.exists())
        fittings = Fittings(can_power_off=bool(power_off), standalone=info)
        run_until_signalled(Device(parts, startup.store, startup.memory, fittings, fresh_seed(), watchers, url))


def _big_screen(stack: ExitStack, startup: Startup, address: tuple[str, int] | None) -> RunningBigScreen | None:
    if address:
        return serve_big_screen(stack, *address)
    if not startup.standalone:
        return None
    switch = stack.enter_context(closing(BigScreenSwitch()))
    return RunningBigScreen(switch.url, switch)


def _address(watch: str | int | None) -> tuple[str, int] | None:
    try:
        return None if watch is None else read_address(str(watch), "--watch")
    except ValueError as error:
        raise click.UsageError(str(error)) from None


def _ask_for_power_off(request: Path, view: View) -> None:
    """Create the request file once goodbye has been said. A systemd unit watches it, so no privilege is needed."""
    if isinstance(view.shown, Goodbye) and view.shown.over:
        try:
            request.touch()
        except OSError as error:
            log.warning("cannot ask for power-off: %s", error)
