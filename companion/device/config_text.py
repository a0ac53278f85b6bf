"""The config as text: its limits, its parsing, and the line that a mistake is in."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from companion.dialogue.flows.startup_errors import Mistake

MOST_CHARACTERS = 10_000  # without comments
MOST_DOTS = 16  # in one key; tomllib's time and memory grow with the square of this number
KEY_PART = r"""[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'"""
ENDLESS_KEY = rf"(?:\.[ \t]*+(?:{KEY_PART})[ \t]*+){{{MOST_DOTS + 1}}}"
BEFORE_A_COMMENT = r"""((?:[^#"']++|"(?:[^"\\]|\\.)*+"|'[^']*+')*+)#"""


class ConfigError(Exception):
    """A mistake in the config.

    The message is complete. For the small display it also has the `mistake` and, if known, the `line` and the `key`.
    """

    def __init__(self, message: str, mistake: Mistake, line: int | None = None, key: str | None = None) -> None:
        super().__init__(message)
        self.mistake, self.line, self.key = mistake, line, key


def parse(text: str) -> dict[str, Any]:
    """Parse TOML text into a dictionary, or raise `ConfigError` with the line of the mistake."""
    _check_size(text)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        what, _, where = str(error).rpartition(" (at ")
        found = re.match(r"line (\d+)", where)
        line = int(found[1]) if found else text.rstrip().count("\n") + 1
        quoted = text.split("\n")[line - 1].strip()
        message = f"this is not TOML ({what:.80}): {quoted!r:.80}"
        if what == "Invalid value":
            message += '; text goes in straight "quotes", and true and false are in lower case'
        raise ConfigError(message, Mistake.NOT_TOML, line) from None
    except (ValueError, RecursionError):
        raise ConfigError("a value has too many digits or brackets", Mistake.TOO_LONG) from None


def line_of(key: str | None, text: str) -> int | None:
    """Return the number of the line that sets this key, or None.

    tomllib keeps no positions, so each line is parsed alone, under its section's name.
    """
    if key is None:
        return None
    header = ""
    for number, line in _settings(text):
        if line.startswith("["):
            header, line = line, ""
        begun = line.partition("=")[0] + "= 0"  # for a value that goes on in the next line
        if key in _keys_in(f"{header}\n{line}") + _keys_in(f"{header}\n{begun}"):
            return number
    return None


def _check_size(text: str) -> None:
    characters = 0
    for number, line in enumerate(text.split("\n"), 1):
        setting = _without_comment(line).strip()
        if re.search(ENDLESS_KEY, setting):
            raise ConfigError(f"a key may have at most {MOST_DOTS} dots", Mistake.TOO_LONG, number)
        characters += len(setting)
        if characters > MOST_CHARACTERS:
            raise ConfigError(f"the settings may take at most {MOST_CHARACTERS:,} characters", Mistake.TOO_LONG, number)


def _without_comment(line: str) -> str:
    may_end_a_long_text = '"""' in line or "'''" in line  # inside a multi-line string, # begins no comment
    commented = re.match(BEFORE_A_COMMENT, line)
    return commented[1] if commented and not may_end_a_long_text else line


def _settings(text: str) -> Iterator[tuple[int, str]]:
    """Yield the number and the text of each line that is neither empty nor a comment."""
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if line and not line.startswith("#"):
            yield number, line


def _keys_in(text: str) -> list[str]:
    with suppress(ValueError, RecursionError):
        found = tomllib.loads(text)
        tables = {name: table for name, table in found.items() if isinstance(table, dict)}
        return [*found, *(f"{name}.{key}" for name, table in tables.items() for key in table)]
    return []
