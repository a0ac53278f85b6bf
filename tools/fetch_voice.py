"""Fetches the English Piper voice into the virtual environment, where the tests look for it."""

import sys
from pathlib import Path

from companion.voice.download import download_voice
from companion.voice.errors import VoiceError
from companion.words.languages import LANGUAGES

FOLDER = Path(sys.prefix) / "voices"

if __name__ == "__main__":
    try:
        download_voice(LANGUAGES["en"].piper_voice, FOLDER, lambda done, total: None)
    except VoiceError as error:
        sys.exit(str(error))
