"""The jobs that run before the service starts, and after it has stopped at a clean power-off."""

import fcntl
import subprocess

from . import config, copies, fat, installing, messages, notices, restore, wifi_file
from .places import Places
from .report import reporting_errors


def on(places: Places) -> None:
    """Take over what a parent has put on the drive, and renew the copy. An error in one job stops no other."""
    with reporting_errors(places, messages.NOT_REPORTED):
        notices.tell_saved_problems(places)
    with reporting_errors(places, messages.WIFI_NOT_TAKEN):
        wifi_file.take_over(places)
    with reporting_errors(places, messages.NOT_MERGED):
        fat.recover(places.drive)
        restore.merge_copies(places)
    with reporting_errors(places, messages.CONFIG_NOT_TAKEN):
        config.take_over(places)
    _save_copy(places)  # for a family that only ever pulls the plug
    with reporting_errors(places, messages.PINS_NOT_SET):
        _switch_spi_bus_1(places)
    with reporting_errors(places, messages.NOT_SEARCHED):
        if not _installer_is_running(places):
            installing.announce(places)


def off(places: Places) -> None:
    """Leave the copy and the log on the drive. An error in one job stops no other."""
    _save_copy(places)
    with reporting_errors(places, messages.LOG_NOT_COPIED):
        copies.save_log(places)
    with reporting_errors(places, messages.NOT_REPORTED):
        notices.tell_saved_problems(places)


def _save_copy(places: Places) -> None:
    with reporting_errors(places, messages.NOT_COPIED):
        copies.save(places)
    with reporting_errors(places, messages.CONFIG_NOT_COPIED):
        copies.save_config(places)


def _switch_spi_bus_1(places: Places) -> None:
    if config.switch_spi_bus_1(places):
        places.restart_flag.touch()
        if not _installer_is_running(places):  # the installer restarts the Pi itself
            subprocess.run(["systemctl", "reboot"], check=False)


def _installer_is_running(places: Places) -> bool:
    with places.install_lock.open("a") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except BlockingIOError:
            return True
    return False
