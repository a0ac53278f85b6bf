"""Gets the Pi online, or finds out why it is not. systemd calls any network online, so apt is asked instead."""

import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from . import clock, commands, messages, wifi
from .notices import Problem
from .places import Places

CLOCK_WAIT_S = 60
PATIENCE_S = 180
POLL_S = 10
MAX_CLOCK_STEPS = 100


class AptStatus(NamedTuple):
    """Whether apt can fetch packages, and if not, what it said."""

    online: bool
    errors: list[str]
    right_time: float | None  # set if apt fails because the clock is wrong


def get_online(places: Places) -> Problem | None:
    """Wait for the internet, trying the Wi-Fi again if the first wait fails. Return the problem if there is one."""
    status = wait(places.clock)
    if not status.online:
        wifi.turn_radio_on()
        if wifi.retry(places):
            status = wait(places.clock)
    if status.online:
        places.network_problem.unlink(missing_ok=True)
        return None
    if status.right_time is not None:
        return Problem(messages.WRONG_CLOCK, status.errors)
    message, details = wifi.diagnose()
    return Problem(message, [*details, *status.errors])


def wait(timesync: Path) -> AptStatus:
    """Wait up to PATIENCE_S for apt to work, and set the clock if that is what stops it."""
    began = time.monotonic()
    while True:
        waited = time.monotonic() - began
        time_server_may_answer = timesync.is_dir() and not (timesync / "synchronized").exists()
        if waited >= CLOCK_WAIT_S or not time_server_may_answer:
            status = _ask_apt_and_correct_clock()
            if status.online or waited >= PATIENCE_S:
                return status
        time.sleep(POLL_S)


def _ask_apt_and_correct_clock() -> AptStatus:
    status = _ask_apt()
    for _ in range(MAX_CLOCK_STEPS):
        if status.right_time is None or not clock.set_time(status.right_time):
            break
        status = _ask_apt()
    return status


def _ask_apt() -> AptStatus:
    """Fetch only the signed indexes, which takes seconds, and leave apt's own lists alone."""
    with tempfile.TemporaryDirectory() as lists:
        settings = {
            "Dir::State::Lists": lists,
            "Dir::Cache::pkgcache": "",
            "Dir::Cache::srcpkgcache": "",
            "Acquire::IndexTargets::deb::Packages::DefaultEnabled": "false",
            "Acquire::Languages": "none",
            "Acquire::Retries": "0",
            "Debug::Acquire::http": "true",  # prints the servers' headers, which have the time
        }
        options = [f"--option={name}={value}" for name, value in settings.items()]
        apt = commands.run("apt-get", "update", "-qq", "--error-on=any", *options, timeout=300)
    if apt.ok:
        return AptStatus(True, [], None)
    errors = [line for line in apt.output.splitlines() if line.startswith("E:")]
    return AptStatus(False, errors[:2], clock.find_right_time(apt.output))
