"""Runs the installer of a project on the drive, with nobody watching."""

import itertools
import shutil
import subprocess
import sys
import time
from collections import deque
from pathlib import Path
from subprocess import PIPE, STDOUT

from . import config_txt, imager, lamp, messages, network, notices, projects, upgrades, wifi_file
from .language import Text
from .places import SERVICE, Places
from .projects import Project
from .report import reporting_errors, tell

FIRST_PAUSES_S, LATER_PAUSE_S = (60, 60, 300), 1800  # between the tries of a first installation
STEP, WARNING = "== ", "!! "  # how install.sh begins the lines that are meant for a parent


def first_install(places: Places) -> None:
    """Install the newest project on the drive, trying until it works, and restart the Pi."""
    _systemctl("stop", SERVICE)  # it runs if the power went just before the end
    pauses = itertools.chain(FIRST_PAUSES_S, itertools.repeat(LATER_PAUSE_S))
    with lamp.restored_afterwards(places.lamps):
        with reporting_errors(places, messages.PINS_NOT_SET):
            config_txt.mend(places)
        with reporting_errors(places, messages.WIFI_NOT_TAKEN):
            imager.take_network(places)
        with reporting_errors(places, messages.WIFI_NOT_TAKEN):
            wifi_file.take_over(places)
        while not _try_first_install(places):
            lamp.blink(places.lamps, lamp.FAILED)
            time.sleep(next(pauses))
    with reporting_errors(places, messages.SECRETS_NOT_ERASED):
        imager.erase_secrets(places)
    _systemctl("reboot")


def upgrade(places: Places) -> None:
    """Install a newer project from the drive, if there is one and the Pi gets online.

    The old version runs until the network answers, so until then nothing is written to the drive.
    """
    if places.program.resolve() != places.proven.resolve():  # the power went while a new version was on trial
        subprocess.run(["bash", places.proven / "project/systemd/install.sh", "--roll-back"], check=False)
    found = projects.find(places.drive).projects
    project, _ = upgrades.choose(places, found)
    if not project:
        return
    if problem := network.get_online(places):
        notices.save_network_problem(places, problem)
        return
    _systemctl("stop", SERVICE)
    worked = False
    try:
        with lamp.restored_afterwards(places.lamps):
            worked = _install(places, project, found)
        if not worked:
            announce(places)
    finally:
        if worked:
            _systemctl("reboot")
        else:
            _systemctl("start", SERVICE)


def announce(places: Places) -> None:
    """Write in the report what will become of each project on the drive."""
    found, unusable = projects.find(places.drive)
    _, plans = upgrades.choose(places, found)
    notices.tell_once(places, *unusable, *plans)


def _try_first_install(places: Places) -> bool:
    found, unusable = projects.find(places.drive)
    notices.tell_once(places, *unusable)
    if not found:
        tell(places, messages.NO_PROJECT)
        return False
    _wait_until_online(places)
    # A spoilt copy must not hide a good one. If an older one gets in this way, the newer one follows as an upgrade.
    project = min(found, key=lambda each: upgrades.count_failures(places, each))
    if _install(places, project, found):
        return True
    tell(places, messages.WILL_TRY_AGAIN)
    return False


def _wait_until_online(places: Places) -> None:
    tell(places, messages.WAITING)
    lamp.blink(places.lamps, lamp.WAITING)
    told = set()
    while problem := network.get_online(places):
        notices.tell_low_voltage(places)
        if problem.message not in told:
            told.add(problem.message)
            tell(places, problem.message, problem.details)


def _install(places: Places, project: Project, found: list[Project]) -> bool:
    """Run a project's installer, record the result, and return whether it worked. The service is left stopped."""
    lamp.blink(places.lamps, lamp.WORKING)
    tell(places, messages.INSTALLING.format(name=project.name))
    unpacked = places.own / "unpacked"
    shutil.rmtree(unpacked, ignore_errors=True)
    try:
        project.unpack(unpacked)
        status, last_lines = _run_installer(places, unpacked / "systemd/install.sh")
    except projects.READ_ERRORS as error:
        status, last_lines = 1, [f"It cannot be unpacked: {error}"]
    shutil.rmtree(unpacked, ignore_errors=True)
    _systemctl("stop", SERVICE)
    notices.tell_low_voltage(places)
    if status:
        upgrades.record_failure(places, project)
        tell(places, messages.FAILED, last_lines)
        return False
    notices.tell_once(places, *upgrades.record_success(places, project, found))
    tell(places, messages.INSTALLED)
    return True


def _run_installer(places: Places, script: Path) -> tuple[int, list[str]]:
    """Run install.sh, copy its steps to the report, and return its exit status and last lines."""
    last_lines: deque[str] = deque(maxlen=25)
    command = ["bash", str(script), "--unattended"]
    with subprocess.Popen(command, stdout=PIPE, stderr=STDOUT, text=True, errors="replace") as installer:
        for line in filter(None, map(str.rstrip, installer.stdout or ())):
            last_lines.append(line)
            if line.startswith(STEP):
                notices.tell_low_voltage(places)  # now, since the next step may be the one that crashes the Pi
                tell(places, _translate(f"{line.removeprefix(STEP)}."))
            elif line.startswith(WARNING):
                tell(places, _translate(f"PROBLEM: {line.removeprefix(WARNING)}"))
            else:
                print(line, file=sys.stderr)
    return installer.returncode, list(last_lines)


def _translate(english: str) -> Text:
    """Return the message for a line of install.sh. A newer installer may have lines that this version lacks."""
    return next((each for each in messages.INSTALLER_LINES if each.en == english), Text.untranslated(english))


def _systemctl(*arguments: str) -> None:
    subprocess.run(["systemctl", *arguments], check=False)
