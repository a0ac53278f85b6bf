"""What is done before the service starts, and after it has stopped at a clean power-off."""

import fcntl
import sqlite3
import subprocess
from collections.abc import Callable

from companion.store.database import StoreError

from . import config, copies, installing
from .places import Places
from .report import tell


def on(places: Places) -> None:
    _attempt(places, copies.restore, "The copy of your stickers and games could not be taken over")
    _attempt(places, config.take_over, "config.toml could not be taken over")
    _attempt(places, _fit_buses, "The pins for the display could not be turned on")
    if not _installer_is_running(places):
        _attempt(places, installing.announce, "The drive could not be searched for a newer project")


def off(places: Places) -> None:
    _attempt(places, copies.save, "Your stickers and games could not be copied to this drive")
    _attempt(places, copies.save_log, "The log could not be copied to this drive")


def _fit_buses(places: Places) -> None:
    if config.fit_buses(places):
        places.restart_flag.touch()
        if not _installer_is_running(places):  # which sees to the restart itself
            subprocess.run(["systemctl", "reboot"], check=False)


def _attempt(places: Places, job: Callable[[Places], None], failure: str) -> None:
    try:
        job(places)
    except (OSError, sqlite3.Error, StoreError) as error:
        tell(places.drive, f"PROBLEM: {failure}: {getattr(error, 'strerror', None) or error}.")


def _installer_is_running(places: Places) -> bool:
    with places.install_lock.open("a") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except BlockingIOError:
            return True
    return False
