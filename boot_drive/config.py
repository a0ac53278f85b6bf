"""Takes over a config.toml from the drive, and turns on the buses that the config needs."""

import os
import re
from pathlib import Path

from companion.device.config import Config, read_config
from companion.device.config_text import ConfigError

from . import fat, files, messages
from .places import Places
from .report import tell

NAME = "config.toml"
# Browsers and editors make "config (1).toml" and "config.toml.txt" of it. config.txt is the Pi's own.
NAMES = re.compile(r"config.*\.toml(\.txt|\.rtf|\.toml)?", re.IGNORECASE)
EXAMPLE = "config.example.toml"

# Our line in config.txt is switched in place, so it has the same length when on and when off.
BUS_ON, BUS_OFF = b"dtoverlay=spi1-%dcs", b"# SPI bus 1 is off"
OUR_HEADING = b"# For The Stubborn Donkey's config:\n[all]\n"
OUR_LINE = re.compile(rb"(?m)^# For The Stubborn Donkey's config:\r?\n\[all]\r?\n(dtoverlay=spi1-\dcs|#[ -~]{17})\r?$")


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


def switch_spi_bus_1(places: Places) -> bool:
    """Turn SPI bus 1 on or off in config.txt as the config needs, and return whether the Pi must restart.

    The bus takes GPIO 18 to 21 from buttons, so it is on only while a part uses it.
    """
    try:
        selects = _selects_on_bus_1(read_config(places.config) if places.config.exists() else Config())
    except ConfigError:
        return False  # the display that must show the mistake keeps its bus
    path = places.drive / "config.txt"
    old = path.read_bytes()
    if re.search(rb"(?m)^dtoverlay=spi1-", OUR_LINE.sub(b"", old)):
        selects = 0  # the user's own line turns the bus on
    wanted = [BUS_ON % selects] if selects else []
    if wanted == [line for line in OUR_LINE.findall(old) if not line.startswith(b"#")]:
        return False
    if not OUR_LINE.search(old):
        fat.append(path, b"\n" + OUR_HEADING + BUS_OFF + b"\n")
    for ours in OUR_LINE.finditer(path.read_bytes()):
        fat.replace_line(path, ours.start(1), wanted.pop() if wanted else BUS_OFF)
    tell(places, messages.BUS_TURNED_ON if selects else messages.BUS_TURNED_OFF)
    return True


def _selects_on_bus_1(config: Config) -> int:
    return max((part.device + 1 for part in config.on_spi().values() if part.bus == 1), default=0)
