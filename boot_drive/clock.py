"""Sets the clock from apt's servers, for networks that block the time servers.

A Pi has no clock battery. While its clock is days behind, apt and pip refuse every download.
"""

import re
import time
from contextlib import suppress
from datetime import datetime
from email.utils import parsedate_to_datetime

from . import commands

CLOCK_ERROR = re.compile("not valid yet|not yet valid|Not live until|created after the --not-after date|is expired")
SECONDS = {"d": 86400, "h": 3600, "min": 60, "s": 1}
MARGIN_S = 60


def is_blamed(apt_output: str) -> bool:
    """Return whether apt has refused something because of the time."""
    return bool(CLOCK_ERROR.search(apt_output))


def find_right_time(apt: commands.CommandResult) -> float | None:
    """Return the time that apt's servers or their indexes name, or None if there is no reason to set the clock."""
    now = time.time()
    named = (
        _dates(apt.output, "GMT")  # of the servers
        or [each + MARGIN_S for each in _signing_times(apt.output, now)]
        # An index is signed soon after its date, and is valid for a week.
        or [each + SECONDS["d"] for each in _dates(apt.output, "UTC")]
    )
    right_time = max(named, default=now)
    if apt.ok:  # the clock may still be too far behind for pip
        return right_time if right_time > now + MARGIN_S else None
    # After any other error the time may be that of a login page.
    return right_time if is_blamed(apt.output) and abs(right_time - now) > MARGIN_S else None


def set_time(seconds: float) -> bool:
    """Set the system's clock to a time in seconds since 1970, and return whether that worked."""
    return commands.run("date", "--set", f"@{seconds:.0f}").ok


def _dates(apt_output: str, zone: str) -> list[float]:
    times = []
    for header in re.findall(rf"(?im)^Date: (.+ {zone})", apt_output):
        with suppress(ValueError):
            times.append(parsedate_to_datetime(header).timestamp())
    return times


def _signing_times(apt_output: str, now: float) -> list[float]:
    """Return when the indexes that seem to come from the future were made. The right time is after all of them."""
    dates = re.findall(r"Not live until (\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ)", apt_output)
    times = [datetime.fromisoformat(date).timestamp() for date in dates]
    for duration in re.findall(r"invalid for another ([^)]+)", apt_output):
        times.append(now + sum(int(count) * SECONDS[unit] for count, unit in re.findall(r"(\d+)(d|h|min|s)", duration)))
    return times
