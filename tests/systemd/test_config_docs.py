"""The example and the reference are held to the keys and defaults of the config."""

import re
import tomllib
from pathlib import Path
from typing import Any

import msgspec

from companion.device.config import Config, read_config

PROJECT = Path(__file__).parents[2]
EXAMPLE = PROJECT / "systemd/config.example.toml"
REFERENCE = PROJECT / "docs/reference/config.md"


def flat(sections: dict[str, dict[str, Any]]) -> dict[str, Any]:
    return {f"{section}.{key}": value for section, keys in sections.items() for key, value in keys.items()}


def values(config: Config) -> dict[str, Any]:
    return flat(msgspec.to_builtins(config))


def read(text: str, directory: Path) -> Config:
    (path := directory / "config.toml").write_text(text, "utf-8")
    return read_config(path)


def test_the_example_as_shipped_changes_nothing() -> None:
    assert read_config(EXAMPLE) == Config()


def test_the_example_shows_every_key_with_its_default(tmp_path: Path) -> None:
    uncommented = re.sub(r"(?m)^#(?=\w)", "", EXAMPLE.read_text("utf-8"))
    defaults = values(Config())
    assert flat(tomllib.loads(uncommented)).keys() == defaults.keys()
    for key, value in values(read(uncommented, tmp_path)).items():
        assert defaults[key] in (value, None), key


def test_the_reference_lists_every_key_with_its_default() -> None:
    rows = re.findall(r"(?m)^\| `(\w+)` \| `(\w+)` \| (?:`(.+?)`|not set) \|", REFERENCE.read_text("utf-8"))
    listed = {f"{section}.{key}": tomllib.loads(f"v = {text}")["v"] if text else None for section, key, text in rows}
    assert listed == values(Config())


def test_the_references_example_is_accepted(tmp_path: Path) -> None:
    [example] = re.findall(r"(?s)```toml\n(.+?)```", REFERENCE.read_text("utf-8"))
    assert read(example, tmp_path).display.upside_down
