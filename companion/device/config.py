"""The TOML file that says how the device is wired."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any

import msgspec
import msgspec.inspect
from msgspec.structs import fields

from companion.dialogue.flows.startup_errors import Mistake
from companion.files import FileError, read_text
from hardware.wires import lines_in_use
from hardware.wiring import HEADER_PIN, SPI_PINS, Section, Wiring

from .config_text import ConfigError, line_of, parse


class BigScreenSection(Section, frozen=True):
    """The config's section for the big screen."""

    watch: str | int | None = None  # as `run --watch`


class Config(Wiring, frozen=True):
    """The whole config: the wiring and the big screen."""

    big_screen: BigScreenSection = BigScreenSection()


SECTIONS = {section.name: {key.name: key.type for key in fields(section.type)} for section in fields(Config)}


def read_config(path: Path) -> Config:
    """Read a config file, or raise `ConfigError`."""
    return read_config_and_keys(path)[0]


def read_config_and_keys(path: Path) -> tuple[Config, frozenset[str]]:
    """Read a config file, and return it with the keys that it sets, such as "reader.gain".

    A key that is set to its default is listed too. A mistake raises `ConfigError`.
    """
    try:
        text = read_text(path)
    except FileError as error:
        raise ConfigError(f"{path} {error}", Mistake.UNREADABLE) from None
    try:
        return parse_config(text)
    except ConfigError as error:
        place = f"{path}, line {error.line}" if error.line else path
        raise ConfigError(f"{place}: {error}", error.mistake, error.line, error.key) from None


def parse_config(text: str) -> tuple[Config, frozenset[str]]:
    """Parse and check the text of a config, and return it with the keys that it sets."""
    try:
        sections = parse(text)
        for name, section in sections.items():
            _check_section(name, section)
        config = msgspec.convert(sections, Config)
        keys = frozenset(f"{name}.{key}" for name, section in sections.items() for key in section)
        _check_pins(config, keys)
        _check_address(config.big_screen)
    except ConfigError as error:
        error.line = error.line or line_of(error.key, text)
        raise
    return config, keys


def read_address(text: str, key: str) -> tuple[str, int]:
    """Parse "[HOST:]PORT" into a host and a port. An empty host stands for all IPv4 addresses.

    `key` names the setting in the `ValueError` for a wrong address.
    """
    host, _, port = text.strip().rpartition(":")
    if not re.fullmatch("[0-9]{1,5}", port) or not 0 < int(port) < 2**16:
        raise ValueError(f"{key} is PORT or HOST:PORT with a port from 1 to 65535, not {text!r:.40}")
    return host.strip("[]"), int(port)


def _check_section(name: str, section: object) -> None:
    if name not in SECTIONS:
        raise _unknown(name, name, list(SECTIONS))
    if not isinstance(section, dict):
        raise ConfigError(f"{name} must be a section, with its name in square brackets", Mistake.WRONG_VALUE, key=name)
    for key, value in section.items():
        if key not in SECTIONS[name]:
            raise _unknown(f"{name}.{key}", key, list(SECTIONS[name]))
        _check_value(f"{name}.{key}", value, SECTIONS[name][key])


def _unknown(whole_key: str, key: str, known: list[str]) -> ConfigError:
    if homes := [f"[{name}]" for name, keys in SECTIONS.items() if key in keys]:
        return ConfigError(f"the key {key!r} belongs under {' or '.join(homes)}", Mistake.WRONG_SECTION, key=whole_key)
    message = f"the key {whole_key!r:.60} is unknown; here there are {', '.join(known)}"
    return ConfigError(message, Mistake.UNKNOWN_KEY, key=whole_key)


def _check_value(key: str, value: object, kind: Any) -> None:
    try:
        msgspec.convert(value, kind)
    except msgspec.ValidationError:
        expected = _described(msgspec.inspect.type_info(kind))
        if key == "display.address":
            expected = "0x3C or 0x3D, without quotes; a board that says 0x78 or 0x7A means these"
        raise ConfigError(f"{key} must be {expected}", Mistake.WRONG_VALUE, key=key) from None


def _described(expected: msgspec.inspect.Type) -> str:
    kinds = msgspec.inspect
    match expected:
        case kinds.UnionType(types=types):
            return " or ".join(_described(kind) for kind in types if not isinstance(kind, kinds.NoneType))
        case kinds.LiteralType(values=[int(), *_] as numbers):
            return f"one of {', '.join(map(str, numbers))}, without quotes"
        case kinds.LiteralType(values=words):
            return "one of " + ", ".join(f'"{word}"' for word in words)
        case kinds.IntType(ge=least, le=most):
            return "a whole number" + (f" from {least} to {most}, without quotes" if most else "")
        case kinds.BoolType():
            return "true or false, without quotes"
    return "a line of text in quotes"


def _check_pins(config: Config, keys: frozenset[str]) -> None:
    for name, part in config.on_spi().items():
        if part.bus in SPI_PINS and f"CE{part.device}" not in SPI_PINS[part.bus]:
            message = f"{name}.device is {part.device}, but SPI bus {part.bus} has no CE{part.device}"
            raise ConfigError(message, Mistake.WRONG_VALUE, key=f"{name}.device")
    reader, display = config.reader, config.display
    if display.interface == "spi" and (reader.bus, reader.device) == (display.bus, display.device):
        message = f"the reader and the display are both device {reader.device} on SPI bus {reader.bus}"
        key = _first_set(keys, "display.device", "display.bus", "reader.device", "reader.bus")
        raise ConfigError(message, Mistake.PIN_USED_TWICE, key=key)
    users: dict[int, str] = {}
    # On I2C the usual line of RES gives way to any other part, but one that was asked for does not.
    reset = {"display.reset": display.reset} if "display.reset" in keys else {}
    for user, pin in (lines_in_use(config) | reset).items():
        if (first := users.setdefault(pin, user)) != user:
            message = f"{first} and {user} both use GPIO {pin} (physical pin {HEADER_PIN[pin]})"
            key = _first_set(keys, user.split()[0], first.split()[0], "display.interface")
            raise ConfigError(message, Mistake.PIN_USED_TWICE, key=key)


def _first_set(keys: frozenset[str], *suspects: str) -> str | None:
    return next((key for key in suspects if key in keys), None)


def _check_address(big_screen: BigScreenSection) -> None:
    try:
        if big_screen.watch is not None:
            read_address(str(big_screen.watch), "big_screen.watch")
    except ValueError as error:
        raise ConfigError(str(error), Mistake.WRONG_VALUE, key="big_screen.watch") from None
