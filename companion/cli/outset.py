"""What `run` begins with: the device as it was left, or under `--standalone` its first start or its trouble."""

from __future__ import annotations

import logging
from dataclasses import dataclass, replace
from pathlib import Path

from msgspec import structs

from companion.device.adjusting import build_of
from companion.device.config import Config, ConfigError, read_config_and_keys
from companion.device.config_salvage import salvage
from companion.device.watchdog import notify
from companion.dialogue import first_start
from companion.dialogue.memory import Memory
from companion.dialogue.settings import Settings
from companion.dialogue.state import Build
from companion.dialogue.trouble import Mistake, NewerFormat, Trouble, WrongConfig
from companion.files import printable
from companion.store.database import StoreError
from companion.store.store import Store
from companion.store.taught import read_spare
from companion.words.language import local_language, system_language
from hardware.parts import PartError, Parts
from hardware.wiring import ButtonWiring

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Outset:
    config: Config
    store: Store
    memory: Memory
    build: Build | None = None


class Untouched(Store):
    """For a device that only tells of its trouble."""

    def keep(self, memory: Memory) -> bool:
        return True


def plain_outset(config: Config, state_dir: Path) -> Outset:
    store = Store(state_dir, system_language())
    return Outset(config, store, store.load())


def standalone_outset(config_file: Path | None, state_dir: Path, watched: bool) -> Outset:
    """`watched` says that the command line asks for the big screen."""
    trouble: Trouble | None = None
    config, keys = Config(), frozenset[str]()
    if config_file:
        try:
            config, keys = read_config_and_keys(config_file)
        except ConfigError as error:
            _report(error)
            trouble = WrongConfig(Mistake[error.cause.name], error.line, error.key)
            config, keys = salvage(config_file)
    store = Store(state_dir, system_language())
    try:
        memory = store.load()
        if store.is_new:
            memory = first_start.begun(memory, local_language())
    except StoreError as error:
        _report(error)
        trouble = trouble or NewerFormat()
        memory = Memory(settings=read_spare(state_dir).applied_to(Settings(language=local_language())))
    build = build_of(config, keys | {"big_screen.watch"} if watched else keys)
    outset = Outset(config, store, memory, build)
    return _troubled(outset, build, trouble) if trouble else outset


def with_parts(outset: Outset) -> tuple[Outset, Parts]:
    """A button on a pin that something else holds is a mistake in the config too, which shows only now."""
    from hardware.drivers.pi import open_parts

    try:
        return outset, open_parts(outset.config)
    except PartError as error:
        if not outset.build or outset.config.buttons == ButtonWiring():
            raise
        parts = open_parts(structs.replace(outset.config, buttons=ButtonWiring()))
        _report(error)
        trouble = outset.build.trouble or WrongConfig(Mistake.PIN_USED_TWICE, key="[buttons]")
        return _troubled(outset, outset.build, trouble), parts


def _troubled(outset: Outset, build: Build, trouble: Trouble) -> Outset:
    memory = Memory(settings=outset.memory.settings)
    return Outset(outset.config, Untouched(outset.store.directory), memory, replace(build, trouble=trouble))


def _report(error: Exception) -> None:
    log.error("%s", error)
    notify(f"STATUS={printable(error)}")
