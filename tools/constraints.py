"""Writes constraints.txt anew, with the newest version of each library that a Pi takes from PyPI."""

import json
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parents[1]
FILE = ROOT / "constraints.txt"
PYTHONS = ("3.11", "3.13")  # of Bookworm and Trixie
PLATFORMS = ("manylinux2014_aarch64", *(f"manylinux_2_{glibc}_aarch64" for glibc in range(17, 37)))  # up to Bookworm's
HEADING = """\
# The versions that the installer and the tests use. `make constraints` writes this file.
# A compiled library has no wheel for a Python that is newer than itself, so its line names the last one.
"""


def resolve(python: str, *options: str | Path) -> list[Any]:
    """Return pip's report of each wheel that it would install on a Pi with this Python."""
    pyproject = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    project = pyproject["project"]
    wanted = [
        *pyproject["build-system"]["requires"],
        *project["dependencies"],
        *project["optional-dependencies"]["voice"],
    ]
    with tempfile.TemporaryDirectory() as target:
        command = [sys.executable, "-m", "pip", "install", "--quiet", "--dry-run", "--report=-", "--ignore-installed"]
        command += [f"--target={target}", "--only-binary=:all:", f"--python-version={python}"]
        command += [f"--platform={platform}" for platform in PLATFORMS]
        return list(json.loads(subprocess.check_output([*command, *options, *wanted]))["install"])


def constraint(wheel: Any) -> str:
    """Return the line that holds a library to the version of this wheel."""
    line = f"{wheel['metadata']['name'].lower()}=={wheel['metadata']['version']}"
    return line if wheel["download_info"]["url"].endswith("-any.whl") else f'{line}; python_version <= "{PYTHONS[-1]}"'


def main() -> None:
    """Choose the versions for the oldest Python, and fail unless they also have wheels for the newest."""
    FILE.write_text(HEADING + "".join(sorted(f"{constraint(wheel)}\n" for wheel in resolve(PYTHONS[0]))))
    resolve(PYTHONS[-1], "--constraint", FILE)


if __name__ == "__main__":
    main()
