"""Keeps the voices from taking the disk space that the games need."""

import shutil
from pathlib import Path

from .errors import VoiceError

MB = 10**6
RESERVE = 100 * MB


def require_disk_space(folder: Path, size: int) -> None:
    """Raise `VoiceError` unless `size` bytes fit in the folder and leave the reserve for games free."""
    if (lacking := size + RESERVE - shutil.disk_usage(folder).free) > 0:
        raise VoiceError(
            f"the memory card is too full: {folder} needs at least {lacking // MB + 1} MB more, "
            f"since {RESERVE // MB} MB are left for games. Make room, and run this again."
        )
