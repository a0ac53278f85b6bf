"""Whether packages can be fetched. systemd calls a network online that leads nowhere, so apt is asked."""

import subprocess
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

CLOCK_WAIT_S = 60
PATIENCE_S = 180
POLL_S = 10


class Answer(NamedTuple):
    online: bool
    complaints: list[str]


def wait(clock: Path) -> Answer:
    began = time.monotonic()
    while True:
        waited = time.monotonic() - began
        # With a clock in the past every signature looks wrong. Some networks block the time servers, though.
        clock_is_unset = clock.is_dir() and not (clock / "synchronized").exists()
        if waited >= CLOCK_WAIT_S or not clock_is_unset:
            answer = _ask_apt()
            if answer.online or waited >= PATIENCE_S:
                return answer
        time.sleep(POLL_S)


def _ask_apt() -> Answer:
    """It fetches only the signed indexes, which takes seconds, and leaves apt's own lists alone."""
    with tempfile.TemporaryDirectory() as lists:
        settings = {
            "Dir::State::Lists": lists,
            "Dir::Cache::pkgcache": "",
            "Dir::Cache::srcpkgcache": "",
            "Acquire::IndexTargets::deb::Packages::DefaultEnabled": "false",
            "Acquire::Languages": "none",
            "Acquire::Retries": "0",
        }
        options = [f"--option={name}={value}" for name, value in settings.items()]
        command = ["apt-get", "update", "-qq", "--error-on=any", *options]
        apt = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    errors = [line for line in apt.stderr.splitlines() if line.startswith("E:")]
    return Answer(apt.returncode == 0, errors[:2])
