"""Chooses the language in which a new device starts."""

import locale
import os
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
    zone = "/".join(_time_zone().lstrip(":").split("/")[-2:])
    return next((code for code, language in LANGUAGES.items() if zone in language.time_zones), system_language())


def _time_zone() -> str:
    """Return the name of the system's time zone, or a path that ends in that name."""
    if zone := os.environ.get("TZ"):
        return zone
    with suppress(OSError):
        return str(LOCAL_TIME.readlink())  # one step only, since Copenhagen may itself be a link to Berlin
    return ""
