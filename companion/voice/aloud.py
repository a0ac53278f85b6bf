"""Speaking outside a running game."""

from __future__ import annotations

import time
from collections.abc import Iterable
from pathlib import Path

from hardware.speaker import Speaker

from .mixing import GAINS, Feed, Track, mixed
from .narrator import PAUSE_S
from .sound import silence
from .voices import Voices


def say(speaker: Speaker, sentences: Iterable[str], language: str, state_dir: Path, volume: int = 3) -> bool:
    """Returns once all has been heard, and leaves the speaker open.

    False if there is no speaker, or nothing to speak with. A speaker that does not work raises `PartError`.
    """
    if not speaker.check():
        return False
    voices, feed = Voices(state_dir), Feed(speaker)
    spoken = [samples for text in sentences if (samples := voices.samples(text, language))]
    track = Track(sample for samples in spoken for sample in samples + silence(PAUSE_S))
    while not (track.ended and feed.finished):
        _sleep_until(feed.due)
        feed.give(None if track.ended else mixed([track.block(GAINS[volume])]))
    _sleep_until(feed.heard_at)
    return bool(spoken)


def _sleep_until(moment: float) -> None:
    time.sleep(max(moment - time.monotonic(), 0))
