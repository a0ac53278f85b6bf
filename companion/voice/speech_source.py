"""Finds the sound of a sentence: its clip if there is one, and otherwise espeak-ng."""

from __future__ import annotations

import logging
import queue
import threading
from array import array
from collections.abc import Sequence
from concurrent.futures import Future
from functools import lru_cache
from pathlib import Path

from companion.speech.priority import Sound
from companion.words.languages import LANGUAGES

from .clips import Clips, NameClips
from .errors import VoiceError
from .espeak import Espeak
from .music import load_sound
from .sound import Samples, fit_to, with_pauses

log = logging.getLogger(__name__)

_Request = tuple[Future[Samples], Sequence[str], str, Sound | None]


class SpeechSource:
    """Loads sentences as samples, at once or in the background. Close it after use."""

    def __init__(self, state_dir: Path) -> None:
        self._state_dir = state_dir
        self._espeak = Espeak()
        self._render = lru_cache(maxsize=12)(self._espeak.render)
        self._last_error = ""
        self._closed = False
        self._requests: queue.SimpleQueue[_Request | None] = queue.SimpleQueue()
        # Python waits for an executor's threads when it exits, even for one that hangs. It leaves a daemon behind.
        threading.Thread(target=self._serve_requests, name="clips", daemon=True).start()

    def load(self, text: str, language: str) -> Samples:
        """Return the sound of a sentence. If it cannot be spoken, log the cause once and return no samples."""
        try:
            clip = Clips(self._state_dir, language).read(text) or NameClips(self._state_dir, language).read(text)
            voice = LANGUAGES[language].espeak_voice
            return clip or with_pauses(text, lambda words: self._render(words, voice))
        except VoiceError as error:
            if str(error) != self._last_error and not self._closed:
                log.warning("a sentence without a clip is not spoken: %s", error)
            self._last_error = str(error)
            return array("h")

    def load_in_background(self, clips: Sequence[str], language: str, effect: Sound | None = None) -> Future[Samples]:
        """Start to load a line's clips in another thread, so that a slow memory card or espeak-ng leaves no gap."""
        sound: Future[Samples] = Future()
        self._requests.put((sound, clips, language, effect))
        return sound

    def close(self) -> None:
        """Drop the waiting requests and end espeak-ng, without waiting for either."""
        self._closed = True
        self._requests.put(None)
        self._espeak.close()

    def _serve_requests(self) -> None:
        while (request := self._requests.get()) and not self._closed:
            sound, clips, language, effect = request
            if sound.set_running_or_notify_cancel():
                try:
                    before = fit_to(load_sound(effect.name), effect.seconds) if effect else array("h")
                    sound.set_result(sum((self.load(text, language) for text in clips), before))
                except Exception as error:
                    sound.set_exception(error)
