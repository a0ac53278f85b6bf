"""Changes the Pi's own config.txt. That is done only in place, since a Pi does not start without it."""

import re

from . import fat, messages, notices
from .places import Places
from .report import tell

NAME = "config.txt"
MAX_KB = 256
# Our line is switched in place, so it has the same length when on and when off.
BUS_ON, BUS_OFF = b"dtoverlay=spi1-%dcs", b"# SPI bus 1 is off"
OUR_HEADING = b"# For The Stubborn Donkey's config:\n[all]\n"
OUR_LINE = re.compile(rb"(?m)^# For The Stubborn Donkey's config:\r?\n\[all]\r?\n(dtoverlay=spi1-\dcs|#[ -~]{17})\r?$")
# Of the lines that we append, only the speed does harm when it is cut short.
CUT_OFF = re.compile(rb"(dtparam=i2c_arm_baudrate=(40{0,4})?)?\0+")


def mend(places: Places) -> None:
    """Turn the NUL bytes that a power cut leaves of appended lines into empty lines."""
    path = places.drive / NAME
    if notices.check_size(places, path, MAX_KB) and b"\0" in (old := path.read_bytes()):
        fat.overwrite(path, CUT_OFF.sub(lambda found: b"\n" * len(found[0]), old))


def switch_spi_bus_1(places: Places, selects: int) -> bool:
    """Turn SPI bus 1 on with so many chip selects, or off with none, and return whether the Pi must restart.

    The bus takes GPIO 18 to 21 from buttons, so it is on only while a part uses it.
    """
    path = places.drive / NAME
    if not notices.check_size(places, path, MAX_KB):
        return False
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
