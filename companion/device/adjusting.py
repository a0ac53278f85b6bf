"""Between the config's keys and the adjustments that an adult chooses on the device."""

from __future__ import annotations

from typing import cast

from msgspec.structs import asdict, replace

from companion.dialogue.capabilities import StandaloneInfo
from companion.dialogue.view import View
from companion.memory.settings import Settings
from hardware.parts import AdjustableDisplay, AdjustableReader, Display, Reader
from hardware.wires import display_wires, reader_wires
from hardware.wiring import HEADER_PIN, Controller, Gain

from .config import Config


def build_of(config: Config, keys: frozenset[str]) -> StandaloneInfo:
    """`keys` are those that the config sets."""
    wires = {
        "reader": reader_wires(config.reader),
        "display": display_wires(config.display),
        "buttons": {button: HEADER_PIN[line] for button, line in asdict(config.buttons).items()},
        "buzzer": {"+": HEADER_PIN[config.buzzer.pin]} if config.buzzer.enabled else {},
    }
    by_key = {
        "display.upside_down": ("upside-down", "on" if config.display.upside_down else "off"),
        "display.controller": ("controller", config.display.driven_as),
        "reader.gain": ("gain", str(config.reader.gain)),
        "big_screen.watch": ("big-screen", "on"),
    }
    return StandaloneInfo(wires, dict(fixed for key, fixed in by_key.items() if key in keys))


def adjusted(config: Config, keys: frozenset[str], stored: Settings) -> Config:
    """With what is stored wherever it has no key."""
    chosen = stored.overridden(build_of(config, keys).fixed)
    display = replace(config.display, controller=chosen.controller, upside_down=chosen.upside_down)
    return replace(config, display=display, reader=replace(config.reader, gain=chosen.gain))


def adjust_display(display: Display, view: View) -> None:
    if view.capabilities.standalone and isinstance(display, AdjustableDisplay):
        display.adjust(cast(Controller, view.settings_in_use.controller), view.settings_in_use.upside_down)


def adjust_reader(reader: Reader, view: View) -> None:
    if view.capabilities.standalone and isinstance(reader, AdjustableReader):
        reader.adjust(cast(Gain, view.settings_in_use.gain))
