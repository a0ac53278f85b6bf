"""Combines the config with the settings of the reader and the display that an adult chooses on the device."""

from __future__ import annotations

from typing import cast

from msgspec.structs import asdict, replace

from companion.dialogue.settings import Settings
from companion.dialogue.state import StandaloneInfo
from companion.dialogue.view import View
from hardware.parts import AdjustableDisplay, AdjustableReader, Display, Reader
from hardware.wires import display_wires, reader_wires
from hardware.wiring import HEADER_PIN, Controller, Gain

from .config import Config


def standalone_info(config: Config, keys: frozenset[str]) -> StandaloneInfo:
    """Return the wires and the fixed settings of a device with this config. `keys` are those that the file sets."""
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


def with_stored_settings(config: Config, keys: frozenset[str], stored: Settings) -> Config:
    """Return the config with the stored settings filled in wherever the file has no key for them."""
    chosen = stored.overridden(standalone_info(config, keys).fixed)
    display = replace(config.display, controller=chosen.controller, upside_down=chosen.upside_down)
    return replace(config, display=display, reader=replace(config.reader, gain=chosen.gain))


def adjust_display(display: Display, view: View) -> None:
    """Apply the view's controller and orientation to the display of a standalone device."""
    if view.fittings.standalone and isinstance(display, AdjustableDisplay):
        display.adjust(cast(Controller, view.settings_in_use.controller), view.settings_in_use.upside_down)


def adjust_reader(reader: Reader, view: View) -> None:
    """Apply the view's gain to the reader of a standalone device."""
    if view.fittings.standalone and isinstance(reader, AdjustableReader):
        reader.adjust(cast(Gain, view.settings_in_use.gain))
