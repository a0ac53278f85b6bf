"""The language in which a new device begins."""

import locale
import os

from .languages import LANGUAGES, SOURCE

WINDOWS_NAMES = {language.english_name.lower(): code for code, language in LANGUAGES.items()}


def system_language() -> str:
    """The first of the system's languages that the device speaks, else English."""
    names = next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), None)
    for name in (names or locale.setlocale(locale.LC_CTYPE)).lower().split(":"):
        code = name.replace(".", "_").replace("-", "_").partition("_")[0]
        if (code := WINDOWS_NAMES.get(code, code)) in LANGUAGES:
            return code
    return SOURCE
