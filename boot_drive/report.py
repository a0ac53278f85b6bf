"""The text file on the drive that tells a parent what was done, and what went wrong."""

import sys
import time
from collections.abc import Iterable
from pathlib import Path

from . import files

NAME = "donkey-report.txt"
HEADING = "What The Stubborn Donkey has done with this card. The newest is at the bottom."
LINES = 300
STAMP = "%Y-%m-%d %H:%M  "


def tell(drive: Path, message: str, details: Iterable[str] = ()) -> None:
    """Says nothing twice in a row. Never call it while the service runs: a pulled plug could damage the drive."""
    first, *rest = message, *(f"    {line}" for line in details)
    print(first, *rest, sep="\n", file=sys.stderr)
    stamp = time.strftime(STAMP)
    try:
        old = (files.contents(drive / NAME) or b"").decode(errors="replace").splitlines()
        lines = [line for line in old if line and line != HEADING]
        last = lines[-1 - len(rest) :]
        if last and [last[0][len(stamp) :], *last[1:]] == [first, *rest]:
            return
        text = "\r\n".join([HEADING, "", *[*lines, stamp + first, *rest][-LINES:], ""])
        files.write(drive / NAME, text.encode(errors="replace"))
    except OSError as error:
        print(f"{NAME} cannot be written: {error}", file=sys.stderr)
