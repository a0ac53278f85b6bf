"""A sentence as sound: its clip, or else espeak-ng."""

from __future__ import annotations

import logging
from array import array
from pathlib import Path

from companion.words.languages import LANGUAGES

from . import espeak
from .clips import Clips
from .errors import VoiceError
from .sound import Samples

log = logging.getLogger(__name__)


class Voices:
    def __init__(self, state_dir: Path) -> None:
        self._state_dir = state_dir
        self._trouble = ""

    def samples(self, text: str, language: str) -> Samples:
        """Empty if it cannot be spoken, and the cause is logged once."""
        try:
            return Clips(self._state_dir, language).read(text) or espeak.spoken(text, LANGUAGES[language].espeak_voice)
        except VoiceError as error:
            if str(error) != self._trouble:
                log.warning("a sentence without a clip is not spoken: %s", error)
            self._trouble = str(error)
            return array("h")
