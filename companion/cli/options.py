"""The options and helpers that several commands share."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from companion.store.database import StoreError
from companion.store.lock import Locked, lock

from . import service_paths

if TYPE_CHECKING:
    from companion.device.config import Config


def user_state_dir() -> Path:
    """Return the directory for this user's games and stickers."""
    import platformdirs

    with suppress(RuntimeError, KeyError):
        if (path := platformdirs.user_data_path("stubborn-donkey", appauthor=False)).is_absolute():
            return path
    raise StoreError("this user has no home directory to store games in; name a directory with --state-dir")


def table_state_dir() -> Path:
    """Return the directory for the games of this user's virtual table."""
    return user_state_dir() / "table"


def _state_dir(context: click.Context, parameter: click.Parameter, given: Path | None) -> Path:
    # `history --state-dir DIR export` means what it seems to.
    inherited: Path | None = context.parent.params.get("state_dir") if context.parent else None
    return (
        given or inherited or (service_paths.STATE if service_paths.STATE.is_dir() else user_state_dir())
    ).absolute()


def _config_file(context: click.Context, parameter: click.Parameter, given: Path | None) -> Path | None:
    return given or (service_paths.CONFIG if service_paths.CONFIG.exists() else None)


def load_config(file: Path | None) -> tuple[Config, frozenset[str]]:
    """Return the config in this file and the keys that it sets. With no file, return the defaults."""
    from companion.device.config import Config, read_config_and_keys
    from companion.device.config_text import ConfigError

    try:
        return read_config_and_keys(file) if file else (Config(), frozenset())
    except ConfigError as error:
        raise click.ClickException(str(error)) from None


PATH = click.Path(path_type=Path, readable=False)  # a file that cannot be read is a fault, not wrong usage

state_dir_option = click.option(
    "--state-dir",
    type=PATH,
    metavar="DIR",
    callback=_state_dir,
    help="Where games and stickers are stored. By default the service's directory, else the user's.",
)
config_option = click.option(
    "--config",
    "config_file",
    type=PATH,
    metavar="FILE",
    callback=_config_file,
    help=f"The wiring. By default {service_paths.CONFIG}, if any.",
)


@contextmanager
def lock_state_dir(state_dir: Path) -> Iterator[None]:
    """Hold the lock on the state directory, or raise an error that says who has it."""
    try:
        with lock(state_dir):
            yield
    except Locked:
        if state_dir == service_paths.STATE and service_paths.service_is_running():
            raise StoreError(f"the service is using {state_dir}. {service_paths.STOP_THE_SERVICE}") from None
        raise
