"""Runs the system's own commands."""

import os
import subprocess
from typing import NamedTuple


class CommandResult(NamedTuple):
    """Whether a command worked, and all that it printed."""

    ok: bool
    output: str


def run(*command: str, timeout: float = 120) -> CommandResult:
    """Run a command in English. One that is missing or takes too long counts as failed."""
    try:
        process = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env={**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": ""},
            timeout=timeout,
            check=False,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        return CommandResult(False, str(error))
    return CommandResult(process.returncode == 0, process.stdout.decode(errors="replace"))
