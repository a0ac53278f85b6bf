"""Decides when a message goes into the report: only once, or later, when the drive may be written."""

import json
import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from . import commands, files, messages, report
from .language import Text
from .places import Places

LOW_VOLTAGE_BITS = 0x10001  # of the firmware's `get_throttled`: now, and since the start


class Problem(NamedTuple):
    """A message for the parent, with lines of output for whoever helps."""

    message: Text
    details: list[str]


def tell_once(places: Places, *news: Text) -> None:
    """Add each message to the report, unless it is there already."""
    for message in news:
        text = message.for_family(places).encode(errors="replace").decode()
        if text not in report.read(places.drive / report.NAME):
            report.tell(places, message)


def check_size(places: Places, path: Path, max_kb: int) -> bool:
    """Return whether a file on the drive is small enough to be read. If it is not, report that once."""
    if path.stat().st_size <= max_kb * 1000:
        return True
    size = f"{max_kb} kB" if max_kb < 1000 else f"{max_kb // 1000} MB"
    tell_once(places, messages.TOO_LARGE.format(name=path.relative_to(places.drive), size=size))
    return False


def save_network_problem(places: Places, problem: Problem) -> None:
    """Keep a problem for `tell_saved_problems`, since the drive is not written while the game runs."""
    print(problem.message.en, *problem.details, sep="\n", file=sys.stderr)
    files.write(places.network_problem, json.dumps(problem).encode())


def tell_saved_problems(places: Places) -> None:
    """Add to the report what went wrong while the game ran: no network, or too little power."""
    if saved := files.contents(places.network_problem):
        with suppress(ValueError, TypeError):  # a damaged note is no loss
            texts, details = json.loads(saved)
            report.tell(places, Text(*texts), details)
        places.network_problem.unlink()
    tell_low_voltage(places)


def tell_low_voltage(places: Places) -> None:
    """Add a warning to the report if the supply has been too weak. It comes at most once for each start of the Pi."""
    if not places.low_voltage_told.exists() and _voltage_was_low():
        report.tell(places, messages.LOW_VOLTAGE)
        places.low_voltage_told.touch()


def _voltage_was_low() -> bool:
    """Ask both the firmware and the kernel's log, since the kernel clears the firmware's flag when it reads it."""
    flags = re.search(r"throttled=(0x[0-9a-f]+)", commands.run("vcgencmd", "get_throttled", timeout=2).output)
    if flags and int(flags[1], 16) & LOW_VOLTAGE_BITS:
        return True
    kernel_log = commands.run("journalctl", "--dmesg", "--priority=crit", "--output=cat", timeout=3).output
    return bool(re.search("Under-?voltage detected", kernel_log))
