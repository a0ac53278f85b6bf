"""Says whether an upgrade is on trial. Until it is proven, the old release may come back, and must find its data."""

from pathlib import Path

PROGRAM = Path("/opt/stubborn-donkey")  # the installer's link to the release in use
PROVEN = Path("/opt/stubborn-donkey-proven")  # and to the last one that started and stayed up


def is_on_trial(program: Path = PROGRAM, proven: Path = PROVEN) -> bool:
    """Return whether the installer has switched to a release that it may still roll back."""
    return proven.exists() and program.resolve() != proven.resolve()
