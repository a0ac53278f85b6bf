"""The stopgap for a sentence that has no clip yet."""

from __future__ import annotations

import subprocess
from functools import lru_cache

from .errors import VoiceError
from .sound import Samples, from_wav, polished

PROGRAM = "espeak-ng"
WORDS_A_MINUTE = 160
PATIENCE_S = 10


@lru_cache(maxsize=12)
def spoken(text: str, voice: str) -> Samples:
    command = [PROGRAM, "-v", voice, "-s", str(WORDS_A_MINUTE), "-b", "1", "--stdin", "--stdout"]
    try:
        done = subprocess.run(command, input=text.encode(), capture_output=True, timeout=PATIENCE_S)
    except FileNotFoundError:
        raise VoiceError(f"The program {PROGRAM} is missing. Run 'sudo apt install {PROGRAM}'.") from None
    except (OSError, subprocess.TimeoutExpired) as error:
        raise VoiceError(f"{PROGRAM} does not work: {error}.") from None
    if not (samples := polished(from_wav(done.stdout, streamed=True))):
        raise VoiceError(f"{PROGRAM} gave no sound. {done.stderr.decode(errors='replace').strip()}".strip())
    return samples
