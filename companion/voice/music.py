"""Arranges a cue's tune for the speaker: the buzzer's notes sound like a xylophone, and some parts become effects."""

from __future__ import annotations

import cmath
import math
from array import array
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, chain, repeat
from operator import add, mul
from typing import NamedTuple

from companion.game import Fruit
from companion.screens.tunes import Note
from companion.screens.tunes import notes as parse_notes
from companion.story.tunes import Sound
from hardware.speaker import RATE

from .effects import STRIDE_S, has_effect, load_effect, load_hoofbeats
from .mixing import BLOCK
from .sound import FADE, VOICE_RMS, Samples, sample_count

NOTE_PEAK = 0.7 * VOICE_RMS
DECAY_S = 0.25
LONG_S = 3.0  # the voice does not wait for a longer tune, such as a beep code


class Music(NamedTuple):
    """A tune that is ready to play."""

    samples: Iterable[int]  # computed as they are taken, so that the first need not wait for the last
    voice_delay: int  # so many samples come before the voice, and the rest goes on under it


def arrange(score: Sequence[tuple[str, Sequence[Note]]]) -> Music:
    """Turn the named parts of a score into music for the speaker.

    The voice waits for each effect. It does not wait for a long tune, nor for the tune of the next player.
    """
    is_long = sum(_seconds(notes) for _, notes in score) > LONG_S
    parts: list[Iterable[int]] = []
    length = voice_delay = 0
    for name, notes in score:
        is_next_players_tune = name in list(Fruit) and length > 0
        if effect := _effect_for(name):
            parts.append(effect)
            length += len(effect)
        else:
            parts.append(_play_notes(notes))
            length += sum(sample_count(seconds) for _, seconds in notes)
        if effect or not (is_long or is_next_players_tune):
            voice_delay = length
    return Music(chain.from_iterable(parts), voice_delay)


def load_sound(sound: Sound) -> Samples:
    """Return the sound's effect, or else its tune."""
    return load_effect(sound.effect) if has_effect(sound.effect) else array("h", _play_notes(parse_notes(sound.tune)))


def _effect_for(name: str) -> Samples | None:
    """Return the effect that replaces this part of a score, if there is one."""
    if name == "step":
        return load_hoofbeats(2 * STRIDE_S)
    if name == "arrival":
        return load_hoofbeats(2 * STRIDE_S) + load_effect("hee-haw")
    return load_effect(name) if has_effect(name) else None


def _seconds(notes: Sequence[Note]) -> float:
    return sum(seconds for _, seconds in notes)


def _play_notes(notes: Sequence[Note]) -> Iterator[int]:
    """Yield the notes' samples. They are computed a block at a time: a whole note would starve the speaker."""
    for hertz, seconds in notes:
        length = sample_count(seconds)
        for start in range(0, length, BLOCK):
            yield from _note_block(hertz / 2, length, start)  # an octave lower: only a buzzer needs to be so shrill


@lru_cache(maxsize=512)
def _note_block(hertz: float, length: int, start: int) -> Samples:
    """Return the block at `start` of a note that has `length` samples. At 0 Hz it is silent."""
    count = min(BLOCK, length - start)
    tone = _dying_wave(hertz, DECAY_S, NOTE_PEAK, start, count)
    overtone = _dying_wave(3 * hertz, DECAY_S / 2, 0.3 * NOTE_PEAK, start, count)
    samples = [int(point.imag) for point in map(add, tone, overtone)]
    if start < FADE or start + count > length - FADE:
        samples = [sample * min(at, length - 1 - at, FADE) // FADE for at, sample in enumerate(samples, start)]
    return array("h", samples)


def _dying_wave(hertz: float, decay_s: float, peak: float, start: int, count: int) -> Iterator[complex]:
    """Yield points that spiral inwards. Their imaginary parts are a fading sine wave, at far less cost than `sin`."""
    step = cmath.exp(complex(-1 / decay_s, math.tau * hertz) / RATE)
    return accumulate(repeat(step, count - 1), mul, initial=peak * step**start)
