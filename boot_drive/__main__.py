"""The units of systemd/ call this, and so does vendor-data."""

import argparse

from . import installing
from .places import Places


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m boot_drive")
    parser.add_argument("job", choices=("first-install", "upgrade", "power-on", "power-off"))
    job, places = parser.parse_args().job, Places()
    if job == "first-install":
        installing.first_install(places)
    elif job == "upgrade":
        installing.upgrade(places)
    else:
        from . import power  # needs the installed program

        (power.on if job == "power-on" else power.off)(places)


main()
