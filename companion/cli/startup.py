"""Loads what `run` starts with. Under `--standalone` that may be the first start or an error screen."""

from __future__ import annotations

import logging
from dataclasses import replace
from pathlib import Path

from msgspec import structs

from companion.device.config import Config, read_config_and_keys
from companion.device.config_salvage import salvage
from companion.device.config_text import ConfigError
from companion.device.part_settings import standalone_info
from companion.device.watchdog import notify
from companion.dialogue.flows import first_start
from companion.dialogue.flows.startup_errors import ErrorScreen, Mistake, NewerFormat, WrongConfig
from companion.dialogue.state import Memory, StandaloneInfo
from companion.files import printable
from companion.frozen import frozen
from companion.store.database import StoreError
from companion.store.spare import stored_settings
from companion.store.store import Store
from companion.words.system_language import local_language, system_language
from hardware.parts import PartError, Parts
from hardware.wiring import ButtonWiring

log = logging.getLogger(__name__)


@frozen
class Startup:
    """The config, the store and the memory that the device starts with."""

    config: Config
    store: Store
    memory: Memory
    standalone: StandaloneInfo | None = None


class ReadOnlyStore(Store):
    """A store that writes nothing, for a device that only shows an error screen."""

    def save(self, memory: Memory) -> bool:
        return True


def plain_startup(config: Config, state_dir: Path) -> Startup:
    """Load the stored memory for `run` without `--standalone`."""
    store = Store(state_dir, system_language())
    return Startup(config, store, store.load())


def standalone_startup(config_file: Path | None, state_dir: Path, serves_big_screen: bool) -> Startup:
    """Load the config and the memory for `run --standalone`. An error in either becomes an error screen.

    `serves_big_screen` says that the command line asks for the big screen.
    """
    trouble: ErrorScreen | None = None
    config, keys = Config(), frozenset[str]()
    if config_file:
        try:
            config, keys = read_config_and_keys(config_file)
        except ConfigError as error:
            _report(error)
            trouble = WrongConfig(error.mistake, error.line, error.key)
            config, keys = salvage(config_file)
    store = Store(state_dir, system_language())
    try:
        memory = store.load()
        if store.is_new:
            memory = first_start.begin_first_start(memory, local_language())
    except StoreError as error:
        _report(error)
        trouble = trouble or NewerFormat()
        memory = Memory(settings=stored_settings(state_dir, local_language()))
    standalone = standalone_info(config, keys | {"big_screen.watch"} if serves_big_screen else keys)
    startup = Startup(config, store, memory, standalone)
    return _with_error_screen(startup, standalone, trouble) if trouble else startup


def open_parts_for(startup: Startup) -> tuple[Startup, Parts]:
    """Open the parts, and return them with the startup to use.

    If a button's configured pin is in use, a standalone device takes the default pins and shows an error screen.
    """
    from hardware.drivers.pi import open_parts

    try:
        return startup, open_parts(startup.config)
    except PartError as error:
        if not startup.standalone or startup.config.buttons == ButtonWiring():
            raise
        parts = open_parts(structs.replace(startup.config, buttons=ButtonWiring()))
        _report(error)
        trouble = startup.standalone.trouble or WrongConfig(Mistake.PIN_USED_TWICE, key="[buttons]")
        return _with_error_screen(startup, startup.standalone, trouble), parts


def _with_error_screen(startup: Startup, standalone: StandaloneInfo, trouble: ErrorScreen) -> Startup:
    memory = Memory(settings=startup.memory.settings)
    return Startup(startup.config, ReadOnlyStore(startup.store.directory), memory, replace(standalone, trouble=trouble))


def _report(error: Exception) -> None:
    log.error("%s", error)
    notify(f"STATUS={printable(error)}")
