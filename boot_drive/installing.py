"""Runs the installer of a project on the drive, with nobody watching."""

import shutil
import subprocess
import sys
import time
from collections import deque
from contextlib import suppress
from pathlib import Path
from subprocess import PIPE, STDOUT

from . import lamp, network, projects
from .files import Tally
from .places import SERVICE, Places
from .projects import Project
from .report import tell

PAUSES_S = (60, 60, 300, 1800)  # between tries of a first installation; the last one repeats
UPGRADE_TRIES = 3
STEP, WARNING = "== ", "!! "  # how install.sh begins the lines that are meant for a parent

NO_NETWORK = (
    "PROBLEM: The Pi cannot reach the internet. It keeps trying. Move it near the router, or plug in a network cable. "
    "If the Wi-Fi's name or password was mistyped in Imager, write the card again. A Zero 2 W sees only 2.4 GHz Wi-Fi."
)
COPY_AGAIN = "Delete it from this drive, copy it here again, and eject the drive before you take the card out."


def first_install(places: Places) -> None:
    """Returns only when it has worked."""
    _systemctl("stop", SERVICE)  # which runs if the power went just before the end
    pauses = deque(PAUSES_S)
    with lamp.borrowed(places.lamps):
        while not _try_first_install(places):
            lamp.blink(places.lamps, lamp.FAILED)
            time.sleep(pauses.popleft() if len(pauses) > 1 else pauses[0])
    _systemctl("reboot")


def upgrade(places: Places) -> None:
    """The old version runs until the network answers. Until then nothing is written to the drive."""
    if places.program.resolve() != places.proven.resolve():  # the power went while a new version was on trial
        subprocess.run(["bash", places.proven / "project/systemd/install.sh", "--roll-back"], check=False)
    project = newer_project(places, projects.find(places.drive)[0])
    if not project or _is_given_up(places, project) or not network.wait(places.clock).online:
        return
    _systemctl("stop", SERVICE)
    worked = False
    try:
        with lamp.borrowed(places.lamps):
            worked = _install(places, project)
        if not worked:
            Tally(places.own / "failed").add(project.mark)
            announce(places)
    finally:
        _systemctl(*(["reboot"] if worked else ["start", SERVICE]))


def newer_project(places: Places, found: list[Project]) -> Project | None:
    """Of those that have come since the last installation."""
    seen = Tally(places.own / "projects")
    return next((each for each in found if not seen.count(each.mark) and not _is_older(places, each)), None)


def announce(places: Places) -> None:
    """Says what will become of the projects on the drive."""
    found, damaged = projects.find(places.drive)
    _tell_damage(places, damaged)
    project = newer_project(places, found)
    if project and _is_given_up(places, project):
        tell(
            places.drive,
            f'PROBLEM: "{project.name}" has failed {UPGRADE_TRIES} times and is left alone. The old version runs. '
            "To have it tried again, give it another name.",
        )
    elif project:
        tell(
            places.drive,
            f'"{project.name}" waits to be installed, at a start with internet. Until then the old version runs.',
        )
    elif found and not Tally(places.own / "projects").count(found[0].mark):
        tell(places.drive, f'"{found[0].name}" is older than what is installed, and is left alone.')


def _try_first_install(places: Places) -> bool:
    found, damaged = projects.find(places.drive)
    _tell_damage(places, damaged)
    if not found:
        return False
    tell(places.drive, "Waiting for the internet, and for the right time.")
    lamp.blink(places.lamps, lamp.WAITING)
    while not (answer := network.wait(places.clock)).online:
        tell(places.drive, NO_NETWORK, answer.complaints)
    failed = Tally(places.own / "failed")
    project = min(found, key=lambda each: failed.count(each.mark))  # a spoilt copy must not hide a good one
    if _install(places, project):
        return True
    failed.add(project.mark)
    tell(
        places.drive, f"The Pi tries again by itself. If it keeps failing, the project may be incomplete. {COPY_AGAIN}"
    )
    return False


def _install(places: Places, project: Project) -> bool:
    """Leaves the service stopped."""
    lamp.blink(places.lamps, lamp.WORKING)
    tell(places.drive, f'Installing "{project.name}". Leave the power on. If it goes, this begins again by itself.')
    unpacked = places.own / "unpacked"
    shutil.rmtree(unpacked, ignore_errors=True)
    try:
        project.unpack(unpacked)
        status, last_lines = _run_installer(places, unpacked / "systemd/install.sh")
    except projects.DAMAGE as error:
        status, last_lines = 1, [f"It cannot be unpacked: {error}"]
    shutil.rmtree(unpacked, ignore_errors=True)
    _systemctl("stop", SERVICE)
    if status:
        tell(places.drive, "PROBLEM: The installation failed. For whoever helps you, it ended like this:", last_lines)
        return False
    Tally(places.own / "projects").add(*(each.mark for each in projects.find(places.drive)[0]))
    tell(places.drive, "The Stubborn Donkey is installed. The Pi now restarts, and is then ready.")
    return True


def _run_installer(places: Places, script: Path) -> tuple[int, list[str]]:
    last_lines: deque[str] = deque(maxlen=25)
    command = ["bash", str(script), "--unattended"]
    with subprocess.Popen(command, stdout=PIPE, stderr=STDOUT, text=True, errors="replace") as installer:
        for line in filter(None, map(str.rstrip, installer.stdout or ())):
            last_lines.append(line)
            if line.startswith(STEP):
                tell(places.drive, f"{line.removeprefix(STEP)}.")
            elif line.startswith(WARNING):
                tell(places.drive, f"PROBLEM: {line.removeprefix(WARNING)}")
            else:
                print(line, file=sys.stderr)
    return installer.returncode, list(last_lines)


def _tell_damage(places: Places, names: list[str]) -> None:
    for name in names:
        tell(places.drive, f'PROBLEM: "{name}" is damaged, or only half copied. {COPY_AGAIN}')


def _is_given_up(places: Places, project: Project) -> bool:
    return Tally(places.own / "failed").count(project.mark) >= UPGRADE_TRIES


def _is_older(places: Places, project: Project) -> bool:
    with suppress(*projects.DAMAGE):
        return project.version < projects.version_of(places.proven / "project")
    return False


def _systemctl(*arguments: str) -> None:
    subprocess.run(["systemctl", *arguments], check=False)
