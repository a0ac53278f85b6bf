"""Runs espeak-ng, the robot-like voice for a sentence that has no clip yet."""

from __future__ import annotations

import os
import signal
import subprocess
from contextlib import suppress
from subprocess import PIPE

from .errors import VoiceError
from .sound import Samples, from_wav, normalise

PROGRAM = "espeak-ng"
WORDS_A_MINUTE = 160
TIMEOUT_S = 10


class Espeak:
    """Renders one sentence at a time with espeak-ng."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._closed = False

    def render(self, text: str, voice: str) -> Samples:
        """Return the text as speech. Raise `VoiceError` if espeak-ng is missing, broken or too slow."""
        command = [PROGRAM, "-v", voice, "-s", str(WORDS_A_MINUTE), "-b", "1", "--stdin", "--stdout"]
        try:
            self._process = subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE, process_group=0)
            with self._process as process:
                try:
                    wav, remarks = process.communicate(text.encode(), timeout=0 if self._closed else TIMEOUT_S)
                finally:
                    self._kill()
        except FileNotFoundError:
            raise VoiceError(f"The program {PROGRAM} is missing. Run 'sudo apt install {PROGRAM}'.") from None
        except (OSError, subprocess.TimeoutExpired) as error:
            raise VoiceError(f"{PROGRAM} does not work: {error}.") from None
        if not (samples := normalise(from_wav(wav, streamed=True))):
            raise VoiceError(f"{PROGRAM} gave no sound. {remarks.decode(errors='replace').strip()}".strip())
        return samples

    def close(self) -> None:
        """End a `render` that is running in another thread, and make later ones fail."""
        self._closed = True
        self._kill()

    def _kill(self) -> None:
        if self._process and self._process.returncode is None:
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)
