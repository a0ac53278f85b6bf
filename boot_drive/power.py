"""The jobs that run before the service starts, and after it has stopped at a clean power-off."""

import fcntl
import os
import subprocess

from . import config, config_txt, copies, fat, imager, installing, messages, notices, restore, wifi_file
from .places import Places
from .report import reporting_errors


def on(places: Places) -> None:
    """Take over what a parent has put on the drive, and renew the copy. An error in one job stops no other."""
    with reporting_errors(places, messages.LOG_NOT_COPIED):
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
        config_txt.mend(places)
        _switch_spi_bus_1(places)
    if _installer_is_running(places):
        return
    with reporting_errors(places, messages.NOT_SEARCHED):
        installing.announce(places)
    if (places.own / "installed").exists():
        with reporting_errors(places, messages.SECRETS_NOT_ERASED):
            imager.erase_secrets(places)


def off(places: Places) -> None:
    """Leave the copy and the log on the drive. An error in one job stops no other."""
    _save_copy(places)
    with reporting_errors(places, messages.LOG_NOT_COPIED):
        copies.save_log(places)
    with reporting_errors(places, messages.LOG_NOT_COPIED):
        notices.tell_saved_problems(places)


def _save_copy(places: Places) -> None:
    with reporting_errors(places, messages.NOT_COPIED):
        places.copy_failed.touch()
        copies.save(places)
        if os.access(places.drive, os.W_OK):  # a copy that is up to date writes nothing, and so cannot fail
            places.copy_failed.unlink()
    with reporting_errors(places, messages.CONFIG_NOT_COPIED):
        copies.save_config(places)


def _switch_spi_bus_1(places: Places) -> None:
    selects = config.selects_on_spi_bus_1(places)
    # After a mistake in the config, the display that must show it keeps its bus.
    if selects is not None and config_txt.switch_spi_bus_1(places, selects):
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
