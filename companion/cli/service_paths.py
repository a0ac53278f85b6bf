"""The paths of the installed service."""

from pathlib import Path

CONFIG = Path("/etc/stubborn-donkey/config.toml")
STATE = Path("/var/lib/stubborn-donkey")
RUNTIME = Path("/run/stubborn-donkey")  # systemd keeps it for as long as the service runs
COPY_FAILED = Path("/run/stubborn-donkey-copy-failed")  # boot_drive leaves it if it cannot write the copy
STOP_THE_SERVICE = (
    "Stop it with 'sudo systemctl stop stubborn-donkey', and afterwards start it with "
    "'sudo systemctl start stubborn-donkey'."
)


def service_is_running() -> bool:
    """Return whether the systemd service is running now."""
    return RUNTIME.exists()
