"""Chooses the language in which a new device starts."""

import locale
import os
import re
from contextlib import suppress
from pathlib import Path

from .languages import LANGUAGES, SOURCE

LOCAL_TIME = Path("/etc/localtime")
WINDOWS_NAMES = {language.english_name.lower(): code for code, language in LANGUAGES.items()}


def system_language() -> str:
    """Return the first of the system's languages that the device speaks, or else English."""
    names = next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), None)
    for name in (names or locale.setlocale(locale.LC_CTYPE)).lower().split(":"):
        code = name.replace(".", "_").replace("-", "_").partition("_")[0]
        if (code := WINDOWS_NAMES.get(code, code)) in LANGUAGES:
            return code
    return SOURCE


def local_language() -> str:
    """Return the language of the system's time zone, or else the system's language.

    The time zone comes first because Raspberry Pi Imager sets the zone but never the locale.
    """
    zone = time_zone()
    return next((code for code, language in LANGUAGES.items() if zone in language.time_zones), system_language())


def time_zone() -> str:
    """Return the name of the system's time zone, such as "Europe/Berlin", or nothing if it has none."""
    zone = os.environ.get("TZ", "")
    with suppress(OSError):
        zone = zone or str(LOCAL_TIME.readlink())  # one step only, since Copenhagen may itself be a link to Berlin
    return re.sub("^:?(.*zoneinfo/)?(posix/|right/)?", "", zone)
