"""The results of `doctor`'s checks."""

from collections.abc import Callable, Iterator
from enum import Enum
from typing import NamedTuple

from hardware.drivers.pi import PiParts
from hardware.wiring import Wiring


class Severity(Enum):
    """How serious a finding is. The value is the colour in which it is printed."""

    OK = "green"
    NOTE = "yellow"
    FAILED = "red"


class Finding(NamedTuple):
    """One line of `doctor`'s report."""

    severity: Severity
    text: str


Examination = Callable[[PiParts, Wiring], Iterator[Finding]]


def ok(text: str) -> Finding:
    """Return a finding that all is well."""
    return Finding(Severity.OK, text)


def note(text: str) -> Finding:
    """Return a finding that is worth knowing but stops no game."""
    return Finding(Severity.NOTE, text)


def failed(text: str) -> Finding:
    """Return a finding that a part does not work."""
    return Finding(Severity.FAILED, text)
