"""Where things are on the Pi."""

from dataclasses import dataclass
from pathlib import Path

SERVICE = "stubborn-donkey"


@dataclass(frozen=True)
class Places:
    drive: Path = Path("/boot/firmware")
    config: Path = Path("/etc/stubborn-donkey/config.toml")
    data: Path = Path("/var/lib/stubborn-donkey")
    own: Path = Path("/var/lib/stubborn-donkey-installer")  # what has been taken from the drive already
    program: Path = Path("/opt/stubborn-donkey")
    proven: Path = Path("/opt/stubborn-donkey-proven")  # the last version that started and stayed up
    install_lock: Path = Path("/run/stubborn-donkey-install.lock")
    restart_flag: Path = Path("/run/reboot-required")
    clock: Path = Path("/run/systemd/timesync")
    lamps: Path = Path("/sys/class/leds")

    @property
    def example_config(self) -> Path:
        return self.config.with_name("config.example.toml")
