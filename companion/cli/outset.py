"""What `run` begins with: the device as it was left, or under `--standalone` its first start or its trouble."""

from __future__ import annotations

import logging
from dataclasses import dataclass, replace
from pathlib import Path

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
    build = replace(build_of(config, keys | {"big_screen.watch"} if watched else keys), trouble=trouble)
    if trouble:
        return Outset(config, Untouched(state_dir), Memory(settings=memory.settings), build)
    return Outset(config, store, memory, build)


def _report(error: Exception) -> None:
    log.error("%s", error)
    notify(f"STATUS={printable(error)}")
