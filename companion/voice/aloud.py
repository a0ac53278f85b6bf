"""Speaks sentences while no game is running."""

from __future__ import annotations

import time
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from companion.telling.pacing import PAUSE_S
from companion.words.respelling import respell
from hardware.speaker import Speaker

from .mixing import GAINS, Track, mix
from .sound import silence
from .speech_source import SpeechSource
from .stream import Stream


def say(speaker: Speaker, sentences: Iterable[str], language: str, state_dir: Path, volume: int = 3) -> bool:
    """Speak the sentences, and return when all have been heard. The speaker stays open.

    Return False if there is no speaker, or nothing to speak with. Raise `PartError` if the speaker does not work.
    """
    if not speaker.check():
        return False
    with closing(SpeechSource(state_dir)) as source:
        spoken = [samples for text in sentences if (samples := source.load(respell(text, language), language))]
    track = Track(sample for samples in spoken for sample in samples + silence(PAUSE_S))
    stream = Stream(speaker)
    while not (track.ended and stream.may_stop):
        _sleep_until(stream.next_block_at(has_sound=not track.ended))
        if stream.is_ready() and not track.ended:
            stream.play(mix([track.next_block(GAINS[volume])]))
        else:
            stream.play_silence()
    _sleep_until(stream.ends_at)
    return bool(spoken)


def _sleep_until(moment: float) -> None:
    time.sleep(max(moment - time.monotonic(), 0))
