"""The Pi's green lamp. The kernel does the blinking."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

WORKING = {"trigger": "timer", "delay_on": "1000", "delay_off": "1000"}
WAITING = {"trigger": "timer", "delay_on": "100", "delay_off": "2900"}
FAILED = {"trigger": "timer", "delay_on": "100", "delay_off": "100"}


@contextmanager
def borrowed(lamps: Path) -> Iterator[None]:
    """Afterwards the lamp does what it did before."""
    before = None
    with suppress(OSError):
        before = re.search(r"\[(.+?)]", (lamps / "ACT/trigger").read_text())
    try:
        yield
    finally:
        if before:
            blink(lamps, {"trigger": before[1]})


def blink(lamps: Path, pattern: dict[str, str]) -> None:
    with suppress(OSError):  # no lamp is no reason to stop
        for name, value in pattern.items():
            (lamps / "ACT" / name).write_text(value)
