"""Tells the Wi-Fi radio its country if Imager has not. With none, it does not see the channels 12 and 13."""

from pathlib import Path

from companion.words.system_language import time_zone

from . import commands, files
from .places import Places

ZONE_INFO = Path("/usr/share/zoneinfo")
OTHER_NAMES = {"danmark": "DK", "deutschland": "DE", "österreich": "AT", "schweiz": "CH", "uk": "GB"}


def set_if_missing(places: Places, typed: str) -> None:
    """Set the country that a parent has typed. With none, keep an earlier one, or else take the time zone's."""
    if b"ieee80211_regdom=" in (files.contents(places.drive / "cmdline.txt") or b""):
        return
    code = OTHER_NAMES.get(typed.lower()) or _look_up("iso3166.tab", typed)
    if not code and not places.wifi_country.exists():
        code = _look_up("zone.tab", time_zone())
    option = f"options cfg80211 ieee80211_regdom={code}\n".encode()
    if code and files.contents(places.wifi_country) != option:
        files.write(places.wifi_country, option)  # for later starts
        commands.run("iw", "reg", "set", code, timeout=10)


def _look_up(table: str, word: str) -> str | None:
    """Return the country code of the first row of a table that has this word in a column."""
    rows = [line.split("\t") for line in (ZONE_INFO / table).read_text("utf-8").lower().splitlines() if "\t" in line]
    return next((row[0].upper() for row in rows if word.lower() in row and not row[0].startswith("#")), None)
