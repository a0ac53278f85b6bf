"""The Pi's under-voltage alarm, as the kernel's driver raspberrypi-hwmon reports it.

Every 2 s the kernel asks the firmware whether the voltage has dipped since it last asked, and keeps the answer in a
file. So reading that file never waits, and reading it once a second misses no dip.
"""

from contextlib import suppress
from pathlib import Path

SENSORS = Path("/sys/class/hwmon")


class PiPowerSupply:
    """The power supply of a Pi. On a kernel without the alarm, it never counts as weak."""

    def __init__(self) -> None:
        self._alarm: Path | None = None

    def is_weak(self) -> bool:
        """Return whether the kernel's under-voltage alarm is raised now."""
        self._alarm = self._alarm or _find_alarm()  # the kernel may load its driver after the device has started
        try:
            return self._alarm is not None and self._alarm.read_bytes().strip() == b"1"
        except OSError:
            self._alarm = None
            return False

    def close(self) -> None:
        """Forget where the alarm is. No file is held open."""
        self._alarm = None


def _find_alarm() -> Path | None:
    """Return the alarm's file. Its sensor is found by name, because its number depends on the model."""
    with suppress(OSError):
        for sensor in SENSORS.iterdir():
            with suppress(OSError):
                if (sensor / "name").read_bytes().strip() == b"rpi_volt":
                    return sensor / "in0_lcrit_alarm"
    return None
