"""The command that vendor-data and the units in systemd/ run."""

import argparse

from . import installing, wifi, wifi_profiles
from .places import Places


def main() -> None:
    """Run the job that the command line names."""
    parser = argparse.ArgumentParser(prog="python -m boot_drive")
    parser.add_argument("job", choices=("first-install", "upgrade", "power-on", "power-off"))
    job, places = parser.parse_args().job, Places()
    if job == "first-install":
        installing.first_install(places)
    elif job == "upgrade":
        if places.wifi_is_new.exists():  # NetworkManager may have been starting while it was saved
            wifi_profiles.load(places)
        installing.upgrade(places)
        wifi.retry_until_joined(places)
    else:
        from . import power  # needs the installed libraries

        if job == "power-on":
            power.on(places)
        else:
            power.off(places)


main()
