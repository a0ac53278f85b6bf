"""Finds the sound of a sentence: its clip if there is one, and otherwise espeak-ng."""

from __future__ import annotations

import logging
import queue
import threading
from array import array
from concurrent.futures import Future
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from companion.story.tunes import Sound
from companion.telling.pacing import PAUSE_S
from companion.words.languages import LANGUAGES

from .clips import Clips, NameClips
from .errors import VoiceError
from .espeak import Espeak
from .music import load_sound
from .sound import Samples, fit_to, sample_count, silence, with_pauses

log = logging.getLogger(__name__)


class Line(NamedTuple):
    """A beat as the speaker says it."""

    number: int
    clips: tuple[str, ...]
    language: str
    sound: Sound | None = None
    least_s: float = 0.0
    estimate_s: float = 0.0  # it takes so long in silence if it cannot be spoken


class SpeechSource:
    """Loads sentences as samples, at once or in the background. Close it after use."""

    def __init__(self, state_dir: Path) -> None:
        self._state_dir = state_dir
        self._espeak = Espeak()
        self._render = lru_cache(maxsize=12)(self._espeak.render)
        self._last_error = ""
        self._closed = False
        self._requests: queue.SimpleQueue[tuple[Future[Samples], Line] | None] = queue.SimpleQueue()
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

    def load_in_background(self, line: Line) -> Future[Samples]:
        """Start to load a line in another thread, so that a slow memory card or espeak-ng leaves no gap."""
        sound: Future[Samples] = Future()
        self._requests.put((sound, line))
        return sound

    def close(self) -> None:
        """Drop the waiting requests and end espeak-ng, without waiting for either."""
        self._closed = True
        self._requests.put(None)
        self._espeak.close()

    def _serve_requests(self) -> None:
        while (request := self._requests.get()) and not self._closed:
            sound, line = request
            if sound.set_running_or_notify_cancel():
                try:
                    sound.set_result(self._load_line(line))
                except Exception as error:
                    sound.set_exception(error)

    def _load_line(self, line: Line) -> Samples:
        before = fit_to(load_sound(line.sound), line.sound.seconds) if line.sound and line.sound.seconds else silence(0)
        words = sum((self.load(text, line.language) for text in line.clips), silence(0))
        samples = before + words + silence(PAUSE_S if words else 0)
        missing = sample_count(line.least_s if words else line.estimate_s) - len(samples)
        return samples + array("h", [0]) * missing
