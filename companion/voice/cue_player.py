"""Plays each view's cue on a speaker, and reports how long it takes to say."""

from __future__ import annotations

import math
import time
from collections.abc import Callable
from pathlib import Path

from companion.dialogue.cues import Cue
from companion.dialogue.inputs import Telling
from companion.dialogue.view import Light, View
from companion.speech.script import Script
from companion.tunes.score import score
from hardware.speaker import Speaker

from .mixing import GAINS
from .music import arrange
from .narrator import Narrator
from .speech_source import SpeechSource
from .stream import Stream


class CuePlayer:
    """Plays the tunes and sentences of cues on one working speaker. Only one thread may use it.

    While the display is bright it fills the pauses with silence, so that the sound card does not stop.
    """

    def __init__(self, speaker: Speaker, state_dir: Path, post: Callable[[Telling], None]) -> None:
        self._post = post
        self._source = SpeechSource(state_dir)
        self._narrator = Narrator(lambda line: self._source.load_in_background(line.clips, line.language, line.sound))
        self._script = Script()
        self._stream = Stream(speaker)
        self._gain = 0.0
        self._language: str | None = None
        self._is_bright = False
        self._cue_to_report: Cue | None = None  # the newest cue, until the end of its last sentence is posted
        self._length_is_reported = False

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
            self._script.clear()
            self._language, self._cue_to_report = settings.language, None
        if has_new_cue and view.cue and settings.sound:
            self._script.update(view)
            self._narrator.start_cue(self._script.lines, arrange(score(view)))
            self._cue_to_report = view.cue if self._narrator.has_sentences else None
            self._length_is_reported = False

    def play_block(self) -> None:
        """Give the speaker the next block of sound, or silence."""
        if self._narrator.has_sound and self._stream.is_ready():
            self._stream.play(self._narrator.next_block(self._gain))
            if self._cue_to_report:
                self._report_progress(self._cue_to_report)
        else:
            self._stream.play_silence()

    def close(self) -> None:
        """Stop loading sentences, without waiting."""
        self._source.close()

    def _report_progress(self, cue: Cue) -> None:
        """Post the cue's length as soon as it is known, and later its real end."""
        if not self._narrator.has_sentences:
            if self._length_is_reported:  # otherwise a sentence could not be spoken, and the device's estimate stands
                self._report(cue, 0)
            self._cue_to_report = None
        elif not self._length_is_reported and (left_s := self._narrator.seconds_left()) is not None:
            self._report(cue, left_s)
            self._length_is_reported = True

    def _report(self, cue: Cue, left_s: float) -> None:
        now = time.monotonic()
        self._post(Telling(cue.number, max(self._stream.ends_at - now, 0) + left_s, now))
