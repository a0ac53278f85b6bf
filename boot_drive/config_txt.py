"""Changes the Pi's own config.txt. That is done only in place, since a Pi does not start without it."""

import re
from pathlib import Path

from . import fat, messages
from .places import Places
from .report import tell

NAME = "config.txt"
MAX_BYTES = 256_000
# Our line is switched in place, so it has the same length when on and when off.
BUS_ON, BUS_OFF = b"dtoverlay=spi1-%dcs", b"# SPI bus 1 is off"
OUR_HEADING = b"# For The Stubborn Donkey's config:\n[all]\n"
OUR_LINE = re.compile(rb"(?m)^# For The Stubborn Donkey's config:\r?\n\[all]\r?\n(dtoverlay=spi1-\dcs|#[ -~]{17})\r?$")
# Of the lines that we append, only the speed does harm when it is cut short.
CUT_OFF = re.compile(rb"(dtparam=i2c_arm_baudrate=(40{0,4})?)?\0+")


def mend(places: Places) -> None:
    """Turn the NUL bytes that a power cut leaves of appended lines into empty lines."""
    path = places.drive / NAME
    if b"\0" in (old := _read(path)):
        fat.overwrite(path, CUT_OFF.sub(lambda found: b"\n" * len(found[0]), old))


def switch_spi_bus_1(places: Places, selects: int) -> bool:
    """Turn SPI bus 1 on with so many chip selects, or off with none, and return whether the Pi must restart.

    The bus takes GPIO 18 to 21 from buttons, so it is on only while a part uses it.
    """
    path = places.drive / NAME
    old = _read(path)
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


def _read(path: Path) -> bytes:
    if path.stat().st_size > MAX_BYTES:
        raise ValueError(f"{NAME} is larger than {MAX_BYTES // 1000} kB")
    return path.read_bytes()
