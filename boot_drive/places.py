"""Where things are on the Pi."""

from dataclasses import dataclass
from pathlib import Path

SERVICE = "stubborn-donkey"


@dataclass(frozen=True)
class Places:
    """The paths that this package uses. Tests replace them all."""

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
    low_voltage_told: Path = Path("/run/stubborn-donkey-low-voltage-told")
    wifi_profiles: Path = Path("/etc/NetworkManager/system-connections")
    # modprobe reads its files in the order of their names, and this one must follow rpi-brcmfmac.conf.
    wifi_driver_options: Path = Path("/etc/modprobe.d/stubborn-donkey-wifi.conf")
    wifi_country: Path = Path("/etc/modprobe.d/stubborn-donkey-country.conf")
    cloud_init_off: Path = Path("/etc/cloud/cloud-init.disabled")
    copy_failed: Path = Path("/run/stubborn-donkey-copy-failed")  # the device then tells an adult

    @property
    def example_config(self) -> Path:
        """The example that the installer puts beside the config."""
        return self.config.with_name("config.example.toml")

    @property
    def network_problem(self) -> Path:
        """The reason why the Pi is offline, kept until it can be written in the report."""
        return self.own / "network-problem.json"

    @property
    def wifi_is_new(self) -> Path:
        """A file that exists from when a wifi.txt is taken until the Pi has been connected."""
        return self.own / "wifi-is-new"
