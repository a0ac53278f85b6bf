"""Gets the Pi online, or finds out why it is not. systemd calls any network online, so apt is asked instead."""

import tempfile
import time
from pathlib import Path

from . import clock, commands, messages, wifi
from .commands import CommandResult
from .notices import Problem
from .places import Places

CLOCK_WAIT_S = 60
PATIENCE_S = 180
POLL_S = 10
MAX_CLOCK_STEPS = 5  # a signature, its index and another server may each name a later time


def get_online(places: Places) -> Problem | None:
    """Wait for the internet, trying the Wi-Fi again if the first wait fails. Return the problem if there is one."""
    apt = wait(places.clock)
    if not apt.ok and wifi.retry(places):
        apt = wait(places.clock)
    if apt.ok:
        places.network_problem.unlink(missing_ok=True)
        return None
    errors = [line for line in apt.output.splitlines() if line.startswith("E:")][:2]
    if clock.is_blamed(apt.output):
        return Problem(messages.WRONG_CLOCK, errors)
    message, details = wifi.diagnose()
    return Problem(message, [*details, *errors])


def wait(timesync: Path) -> CommandResult:
    """Wait up to PATIENCE_S for apt to work, and set the clock if that is what stops it."""
    began = time.monotonic()
    while True:
        waited = time.monotonic() - began
        is_set = (timesync / "synchronized").exists()
        if is_set or waited >= CLOCK_WAIT_S or not timesync.is_dir():
            apt = _ask_apt() if is_set else _ask_apt_and_correct_clock()
            if apt.ok or waited >= PATIENCE_S:
                return apt
        time.sleep(POLL_S)


def _ask_apt_and_correct_clock() -> CommandResult:
    apt = _ask_apt()
    for _ in range(MAX_CLOCK_STEPS):
        right_time = clock.find_right_time(apt)
        if right_time is None or not clock.set_time(right_time) or apt.ok:
            break
        apt = _ask_apt()
    return apt


def _ask_apt() -> CommandResult:
    """Fetch only the signed indexes, which takes seconds, and leave apt's own lists alone.

    The head of each refused index is added to the output, since it has a date.
    """
    with tempfile.TemporaryDirectory() as lists:
        settings = {
            "Dir::State::Lists": lists,
            "Dir::Cache::pkgcache": "",
            "Dir::Cache::srcpkgcache": "",
            "Acquire::IndexTargets::deb::Packages::DefaultEnabled": "false",
            "Acquire::Check-Date": "true",  # Imager turns it off
            "Acquire::Languages": "none",
            "Acquire::Retries": "0",
            "Debug::Acquire::http": "true",  # prints the servers' headers, which have the time
        }
        options = [f"--option={name}={value}" for name, value in settings.items()]
        apt = commands.run("apt-get", "update", "-qq", "--error-on=any", *options, timeout=300)
        refused = [path.read_text("utf-8", "replace")[:1000] for path in Path(lists).glob("partial/*InRelease*")]
        return apt._replace(output="\n".join([apt.output, *refused]))
