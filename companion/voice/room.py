"""A voice must never take the room that the games need."""

import shutil
from pathlib import Path

from .errors import VoiceError

MB = 10**6
RESERVE = 100 * MB


def need_room(folder: Path, size: int) -> None:
    if (lacking := size + RESERVE - shutil.disk_usage(folder).free) > 0:
        raise VoiceError(
            f"the card is too full: {folder} needs at least {lacking // MB + 1} MB more, "
            f"since {RESERVE // MB} MB are left for games. Make room, and run this again."
        )
