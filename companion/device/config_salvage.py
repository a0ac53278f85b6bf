"""Reads what it can of a wrong config, to find the display and the speaker that must report the mistake."""

from pathlib import Path

from companion.files import FileError, read_text

from .config import Config, parse_config
from .config_text import ConfigError

MOST_MISTAKES = 20
QUOTES = "\"'“”„‘’ "  # noqa: RUF001


def salvage(path: Path) -> tuple[Config, frozenset[str]]:
    """Read a config with mistakes, and return it with its keys. Each wrong line is repaired or left out."""
    try:
        lines = read_text(path).split("\n")
    except FileError:
        lines = []
    guesses: dict[int, list[str]] = {}
    for _ in range(3 * MOST_MISTAKES):
        try:
            return parse_config("\n".join(lines))
        except ConfigError as error:
            at = (error.line or 0) - 1
            if at < 0 or not guesses.setdefault(at, _guesses(lines[at])):
                break
            lines[at] = guesses[at].pop(0)
    return Config(), frozenset()


def _guesses(line: str) -> list[str]:
    key, _, value = line.lower().partition("#")[0].partition("=")
    if not (value := value.strip(QUOTES)):
        return [f"[{key.strip('[] ')}]", ""]
    return [f"{key} = {value}", f'{key} = "{value}"', ""]
