"""The text file on the drive that tells a parent what was done, and what went wrong."""

import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from . import fat
from .language import Text
from .messages import HEADING
from .places import Places

NAME = "donkey-report.txt"
LINES, LINES_AFTER_TRIMMING = 300, 200
MAX_BYTES = 256_000
STAMP = "%Y-%m-%d %H:%M  "


def tell(places: Places, message: Text, details: Iterable[str] = ()) -> None:
    """Add a message to the report in the family's language, unless the report already ends with it.

    The log gets it in English. Never call this while the service runs: a pulled plug could damage the drive.
    """
    indented = [f"    {line}" for line in details]
    print(message.en, *indented, sep="\n", file=sys.stderr)
    try:
        _add(places.drive / NAME, HEADING.for_family(places), message.for_family(places), indented)
    except OSError as error:
        print(f"{NAME} cannot be written: {error}", file=sys.stderr)


@contextmanager
def reporting_errors(places: Places, template: Text, **values: object) -> Iterator[None]:
    """Catch any error in the block, and report it with a template that has a `{cause}`."""
    try:
        yield
    except Exception as error:  # a damaged file can raise anything, and the other jobs must still run
        cause = getattr(error, "strerror", None) or str(error) or type(error).__name__
        tell(places, template.format(cause=cause, **values))


def read(path: Path) -> str:
    """Return the end of the report, which is all of it unless something else was saved under its name."""
    try:
        with path.open("rb") as file:
            file.seek(max(path.stat().st_size - MAX_BYTES, 0))
            return file.read().decode(errors="replace")
    except FileNotFoundError:
        return ""
    except OSError:
        return "?"  # a report that cannot be read can still be added to


def _add(path: Path, heading: str, message: str, details: list[str]) -> None:
    fat.recover(path.parent)
    old = read(path)
    stamp = time.strftime(STAMP)
    lines = [line for line in old.splitlines() if line and line not in HEADING]
    last = lines[-1 - len(details) :]
    if last and [last[0][len(stamp) :], *last[1:]] == [message, *details]:
        return
    new = [stamp + message, *details]
    if len(lines) + len(new) > LINES:
        fat.write(path, _encode([heading, "", *[*lines, *new][-LINES_AFTER_TRIMMING:]]))
    elif not old:
        fat.append(path, _encode([heading, "", *new]))
    else:
        fat.append(path, _encode(new if old.endswith("\n") else ["", *new]))


def _encode(lines: list[str]) -> bytes:
    return "".join(f"{line}\r\n" for line in lines).encode(errors="replace")
