"""Takes over a config.toml from the drive."""

import os
import re
from pathlib import Path

from companion.device.config import Config, read_config
from companion.device.config_text import ConfigError

from . import fat, files, messages, notices
from .places import Places
from .report import tell

NAME = "config.toml"
# Browsers and editors make "config (1).toml" and "config.toml.txt" of it. config.txt is the Pi's own.
NAMES = re.compile(r"config.*\.toml(\.txt|\.rtf|\.toml)?", re.IGNORECASE)
EXAMPLE = "config.example.toml"
MAX_KB = 64


def find_on_drive(drive: Path) -> Path | None:
    """Return the newest config file on the drive, or None if there is none."""
    named = [path for path in drive.iterdir() if NAMES.fullmatch(path.name) and path.name != EXAMPLE]
    found = [path for path in named if path.is_file() and not fat.is_draft(path)]
    return max(found, key=lambda path: (path.stat().st_mtime, path.name), default=None)


def read_if_changed(places: Places) -> bytes | None:
    """Return the config in use, or None if it is empty or still the example."""
    in_use = files.contents(places.config)
    return in_use if in_use and in_use != files.contents(places.example_config) else None


def take_over(places: Places) -> None:
    """Use the drive's config if it is new or has changed, and go back to the one before if it is gone.

    At all other times nothing is done, so that an edit on the Pi stays.
    """
    taken, before = places.own / "config-taken.toml", places.own / "config-before.toml"
    source, in_use = find_on_drive(places.drive), files.contents(places.config)
    if source is None:
        if taken.exists():
            if in_use == taken.read_bytes():
                files.write(places.config, files.contents(before) or b"")
                tell(places, messages.CONFIG_GONE)
            taken.unlink()
        return
    if not notices.check_size(places, source, MAX_KB):
        return
    text = source.read_bytes()
    if text == files.contents(taken):
        return
    if in_use not in (files.contents(taken), text):
        files.write(before, in_use or b"")
    files.write(places.config, text)
    files.write(taken, text)
    try:
        read_config(source)
    except ConfigError as error:
        mistake = messages.CONFIG_MISTAKE_IN_LINE if error.line else messages.CONFIG_MISTAKE
        cause = str(error).removeprefix(f"{places.drive}{os.sep}")
        tell(places, mistake.format(name=source.name, line=error.line), [cause])
    else:
        tell(places, messages.CONFIG_TAKEN.format(name=source.name))


def selects_on_spi_bus_1(places: Places) -> int | None:
    """Return how many chip selects of SPI bus 1 the config in use needs, or None if it has a mistake."""
    try:
        config = read_config(places.config) if places.config.exists() else Config()
    except ConfigError:
        return None
    return max((part.device + 1 for part in config.on_spi().values() if part.bus == 1), default=0)
