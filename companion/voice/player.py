"""Plays each view's cue on a speaker, and reports how long the telling takes."""

from __future__ import annotations

import math
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from companion.dialogue.cues import Cue
from companion.dialogue.inputs import Telling
from companion.dialogue.view import View
from companion.speech.events import said
from companion.tunes.score import score
from hardware.speaker import Speaker

from .manners import Line
from .mixing import GAINS, Feed
from .music import music
from .narrator import Narrator
from .voices import Voices


class Player:
    """For one thread, and for as long as the speaker works."""

    def __init__(self, speaker: Speaker, state_dir: Path, post: Callable[[Telling], None]) -> None:
        voices = Voices(state_dir)
        self._post = post
        self._fetcher = ThreadPoolExecutor(1, "clips")  # a slow card or espeak-ng must not starve the speaker
        self._narrator = Narrator(lambda line: self._fetcher.submit(voices.samples, line.text, line.language))
        self._feed = Feed(speaker)
        self._gain = 0.0
        self._language: str | None = None
        self._untold: Cue | None = None  # the newest cue, until the end of its telling is posted
        self._measured = False

    @property
    def due(self) -> float:
        """The moment for `play`."""
        return self._feed.due if self._narrator.busy or not self._feed.finished else math.inf

    def take(self, view: View, cued: bool) -> None:
        settings = view.settings
        self._gain = GAINS[view.volume]
        if not settings.sound or settings.language != self._language:
            self._narrator.hush()
            self._language, self._untold = settings.language, None
        if cued and view.cue and settings.sound:
            lines = [Line(sentence.text, settings.language, sentence.lasting, view.cue) for sentence in said(view)]
            self._narrator.tell(view.cue.event, lines, music(score(view)))
            self._untold, self._measured = view.cue if self._narrator.talking else None, False

    def play(self) -> None:
        """One block."""
        self._feed.give(self._narrator.block(self._gain) if self._narrator.busy else None)
        if not self._untold:
            return
        if not self._narrator.talking:
            if self._measured:  # else a sentence could not be spoken, and the device's estimate stands
                self._report(self._untold, 0)
            self._untold = None
        elif not self._measured and (left_s := self._narrator.seconds_left()) is not None:
            self._report(self._untold, left_s)
            self._measured = True

    def close(self) -> None:
        self._fetcher.shutdown(wait=False, cancel_futures=True)

    def _report(self, cue: Cue, left_s: float) -> None:
        now = time.monotonic()
        self._post(Telling(cue.number, max(self._feed.heard_at - now, 0) + left_s, now))
