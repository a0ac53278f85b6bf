"""Shows the installer's state on the Pi's green lamp. The kernel does the blinking."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

WORKING = {"trigger": "timer", "delay_on": "1000", "delay_off": "1000"}
WAITING = {"trigger": "timer", "delay_on": "100", "delay_off": "2900"}
FAILED = {"trigger": "timer", "delay_on": "100", "delay_off": "100"}


@contextmanager
def restored_afterwards(lamps: Path) -> Iterator[None]:
    """Give the lamp its earlier job back when the block ends."""
    before = None
    with suppress(OSError):
        before = re.search(r"\[(.+?)]", (lamps / "ACT/trigger").read_text())
    try:
        yield
    finally:
        if before:
            blink(lamps, {"trigger": before[1]})


def blink(lamps: Path, pattern: dict[str, str]) -> None:
    """Make the lamp blink in a pattern. A Pi without the lamp is no error."""
    with suppress(OSError):
        for name, value in pattern.items():
            (lamps / "ACT" / name).write_text(value)
