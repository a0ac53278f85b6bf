"""A config.toml on the drive, and the buses that the config needs."""

import os
import re
from pathlib import Path

from companion.device.config import Config, ConfigError, read_config

from . import files
from .places import Places
from .report import tell

# Browsers and editors make "config (1).toml" and "config.toml.txt" of it. config.txt is the Pi's own.
NAMES = re.compile(r"config.*\.toml(\.txt|\.rtf|\.toml)?", re.IGNORECASE)
NOT_MEANT = "config.example.toml"
OVERLAY = "# For The Stubborn Donkey's config:\n[all]\ndtoverlay=spi1-{}cs\n"
OUR_OVERLAY = re.compile(rb"# For The Stubborn Donkey's config:\r?\n\[all]\r?\ndtoverlay=spi1-\dcs(\r?\n)?")


def on_drive(drive: Path) -> Path | None:
    found = [path for path in drive.iterdir() if NAMES.fullmatch(path.name) and path.name != NOT_MEANT]
    return max(filter(Path.is_file, found), key=lambda path: (path.stat().st_mtime, path.name), default=None)


def take_over(places: Places) -> None:
    """Only when the file has changed, come or gone, so that an edit on the Pi stands until then."""
    taken, before = places.own / "config-taken.toml", places.own / "config-before.toml"
    source, in_use = on_drive(places.drive), files.contents(places.config)
    if source is None:
        if taken.exists():
            if in_use == taken.read_bytes():
                files.write(places.config, files.contents(before) or b"")
                tell(places.drive, "config.toml is gone from this drive, so the config from before it counts again.")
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
        cause = str(error).removeprefix(f"{places.drive}{os.sep}")
        tell(places.drive, f"PROBLEM: {cause}. Mend the file on this drive, or delete it.")
    else:
        tell(places.drive, f'"{source.name}" is taken over.')


def fit_buses(places: Places) -> bool:
    """Whether the Pi must restart. SPI bus 1 takes GPIO 18 to 21 from buttons, so it is on only while it is needed."""
    try:
        selects = _selects_on_bus_1(read_config(places.config) if places.config.exists() else Config())
    except ConfigError:
        return False  # the display that is to show the mistake keeps its bus
    boot_config = places.drive / "config.txt"
    old = boot_config.read_bytes()
    ours = OUR_OVERLAY.search(old)
    others = OUR_OVERLAY.sub(b"[all]\n", old)
    wanted = OVERLAY.format(selects).encode() if selects and not re.search(rb"(?m)^dtoverlay=spi1-", others) else b""
    if wanted.split() == (ours[0].split() if ours else []):
        return False
    files.write(boot_config, others.rstrip().removesuffix(b"[all]").rstrip() + b"\n" + (wanted or b"[all]\n"))
    tell(places.drive, f"The config has changed which pins are used: SPI bus 1 is turned {'on' if wanted else 'off'}.")
    return True


def _selects_on_bus_1(config: Config) -> int:
    return max((part.device + 1 for part in config.on_spi().values() if part.bus == 1), default=0)
