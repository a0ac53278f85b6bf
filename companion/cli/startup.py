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
from companion.dialogue.capabilities import StandaloneInfo
from companion.dialogue.flows import first_start
from companion.dialogue.flows.startup_errors import ErrorScreen, Mistake, NewerFormat, WrongConfig
from companion.files import printable
from companion.memory.memory import Memory
from companion.memory.settings import Settings
from companion.store.database import StoreError
from companion.store.profile import read_spare
from companion.store.store import Store
from companion.words.system_language import local_language, system_language
from hardware.parts import PartError, Parts
from hardware.wiring import ButtonWiring

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Startup:
    config: Config
    store: Store
    memory: Memory
    build: StandaloneInfo | None = None


class Untouched(Store):
    """For a device that only tells of its trouble."""

    def save(self, memory: Memory) -> bool:
        return True


def plain_startup(config: Config, state_dir: Path) -> Startup:
    store = Store(state_dir, system_language())
    return Startup(config, store, store.load())


def standalone_startup(config_file: Path | None, state_dir: Path, watched: bool) -> Startup:
    """`watched` says that the command line asks for the big screen."""
    trouble: ErrorScreen | None = None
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
            memory = first_start.begin_first_start(memory, local_language())
    except StoreError as error:
        _report(error)
        trouble = trouble or NewerFormat()
        memory = Memory(settings=read_spare(state_dir).applied_to(Settings(language=local_language())))
    build = build_of(config, keys | {"big_screen.watch"} if watched else keys)
    startup = Startup(config, store, memory, build)
    return _troubled(startup, build, trouble) if trouble else startup


def with_parts(startup: Startup) -> tuple[Startup, Parts]:
    """A button on a pin that something else holds is a mistake in the config too, which shows only now."""
    from hardware.drivers.pi import open_parts

    try:
        return startup, open_parts(startup.config)
    except PartError as error:
        if not startup.build or startup.config.buttons == ButtonWiring():
            raise
        parts = open_parts(structs.replace(startup.config, buttons=ButtonWiring()))
        _report(error)
        trouble = startup.build.trouble or WrongConfig(Mistake.PIN_USED_TWICE, key="[buttons]")
        return _troubled(startup, startup.build, trouble), parts


def _troubled(startup: Startup, build: StandaloneInfo, trouble: ErrorScreen) -> Startup:
    memory = Memory(settings=startup.memory.settings)
    return Startup(startup.config, Untouched(startup.store.directory), memory, replace(build, trouble=trouble))


def _report(error: Exception) -> None:
    log.error("%s", error)
    notify(f"STATUS={printable(error)}")
