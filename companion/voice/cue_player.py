"""Plays each view's cue on a speaker, and reports each beat as it begins."""

from __future__ import annotations

import math
import time
from collections.abc import Callable
from pathlib import Path

from companion.dialogue.beats import Beat
from companion.dialogue.inputs import Telling
from companion.dialogue.view import Light, View
from companion.screens.tunes import score
from companion.telling.beats import spoken
from companion.telling.pacing import estimate
from hardware.speaker import Speaker

from .mixing import GAINS
from .music import arrange
from .narrator import Narrator
from .speech_source import Line, SpeechSource
from .stream import Stream


class CuePlayer:
    """Plays the tunes and sentences of cues on one working speaker. Only one thread may use it.

    While the display is bright it fills the pauses with silence, so that the sound card does not stop.
    """

    def __init__(self, speaker: Speaker, state_dir: Path, post: Callable[[Telling], None]) -> None:
        self._post = post
        self._source = SpeechSource(state_dir)
        self._narrator = Narrator(self._source.load_in_background)
        self._stream = Stream(speaker)
        self._gain = 0.0
        self._language: str | None = None
        self._is_bright = False
        self._cue: int | None = None  # the newest, until the end of its last beat is posted
        self._reported: int | None = None  # the last beat whose beginning was posted

    def next_block_at(self) -> float:
        """Return the time at which `play_block` should be called, or infinity if the stream may stop."""
        has_sound = self._narrator.has_sound
        if has_sound or self._is_bright or not self._stream.may_stop:
            return self._stream.next_block_at(has_sound)
        return math.inf

    def present(self, view: View, has_new_cue: bool) -> None:
        """Follow the view's settings and light, and start its cue if that is new."""
        settings = view.settings
        self._gain, self._is_bright = GAINS[view.volume], view.light is Light.BRIGHT
        if not settings.sound or settings.language != self._language:
            self._narrator.cut_off_all()
            self._language, self._cue = settings.language, None
        if has_new_cue and view.cue and settings.sound:
            self._narrator.start_cue([_line(view, beat) for beat in view.beats or ()], arrange(score(view)))
            self._cue, self._reported = view.cue.number, None

    def play_block(self) -> None:
        """Give the speaker the next block of sound, or silence."""
        if self._narrator.has_sound and self._stream.is_ready():
            self._stream.play(self._narrator.next_block(self._gain))
            if self._cue is not None:
                self._report_progress(self._cue)
        else:
            self._stream.play_silence()

    def close(self) -> None:
        """Stop loading sentences, without waiting."""
        self._source.close()

    def _report_progress(self, cue: int) -> None:
        """Post the beginning of each beat, and the end of the last."""
        beat, has_ended = self._narrator.speaking, not self._narrator.has_sentences
        if has_ended or beat not in (None, self._reported):
            now = time.monotonic()
            self._post(Telling(cue, max(self._stream.ends_at - now, 0) + self._narrator.seconds_left(), now, beat))
            self._cue, self._reported = None if has_ended else cue, beat


def _line(view: View, beat: Beat) -> Line:
    words, language = spoken(view, beat), view.settings.language
    return Line(beat.number, words.clips if words else (), language, beat.sound, beat.least_s, estimate(beat, language))
