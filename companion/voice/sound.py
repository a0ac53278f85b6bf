"""Basic work on samples: loudness, fades and WAV files. It is plain Python, since numpy would cost `run` 15 MB."""

from __future__ import annotations

import io
import math
import wave
from array import array
from collections.abc import Callable, Iterable, Sequence
from operator import mul
from typing import TypeAlias

from companion.words.pauses import split_at_pauses
from hardware.speaker import RATE

Samples: TypeAlias = "array[int]"

FULL = 32_000  # a little below what 16 bits hold
VOICE_RMS = 5_000  # 16 dB below full scale
WINDOW = RATE // 100
FADE = RATE // 200
QUIET = 0.01  # of the loudest window's amplitude; an "f" at a sentence's start is still above it
SOUNDING = 0.1  # quieter windows are pauses, which do not count towards loudness


def sample_count(seconds: float) -> int:
    """Return the number of samples in so many seconds."""
    return round(seconds * RATE)


def silence(seconds: float) -> Samples:
    """Return so many seconds of silence."""
    return array("h", bytes(2 * sample_count(seconds)))


def with_pauses(text: str, render: Callable[[str], Samples]) -> Samples:
    """Render each part of a sentence by itself, and join the parts with the silence of their pauses."""
    return sum((render(words) + silence(seconds) for words, seconds in split_at_pauses(text)), array("h"))


def fit_to(samples: Samples, seconds: float) -> Samples:
    """Return a sound that is cut short, or padded with silence, to last exactly so many seconds."""
    return fade_ends((samples + silence(seconds))[: sample_count(seconds)])


def normalise(raw: Sequence[float], rms: float = VOICE_RMS) -> Samples:
    """Bring a sound to the given loudness, trim the silence at its ends, and fade them.

    Return no samples if it holds no sound.
    """
    levels = _levels(raw)
    if not any(levels) or not all(map(math.isfinite, levels)):
        return array("h")
    floor = QUIET * max(levels)
    heard = [index for index, level in enumerate(levels) if level > floor]
    trimmed = raw[max(heard[0] * WINDOW - FADE, 0) : (heard[-1] + 2) * WINDOW]
    gain, tanh = rms / _loudness(levels) / FULL, math.tanh
    return fade_ends([int(FULL * tanh(gain * sample)) for sample in trimmed])  # tanh rounds off the few peaks


def fade_ends(samples: Iterable[int]) -> Samples:
    """Return the samples faded in and out over 5 ms, so that they do not click."""
    result = array("h", samples)
    for index in range(min(FADE, len(result) // 2)):
        result[index] = result[index] * index // FADE
        result[-1 - index] = result[-1 - index] * index // FADE
    return result


def _levels(samples: Sequence[float]) -> list[float]:
    windows = (samples[start : start + WINDOW] for start in range(0, len(samples), WINDOW))
    return [math.sqrt(sum(map(mul, window, window)) / WINDOW) for window in windows]


def _loudness(levels: list[float]) -> float:
    floor = SOUNDING * max(levels)
    powers = [level**2 for level in levels if level > floor]
    return math.sqrt(sum(powers) / len(powers))


def to_wav(samples: Samples) -> bytes:
    """Return the samples as the bytes of a WAV file."""
    with wave.open(data := io.BytesIO(), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(samples)
    return data.getvalue()


def from_wav(data: bytes, streamed: bool = False) -> Samples:
    """Return the samples of a WAV file, or none if it is damaged or not in the speaker's format.

    A `streamed` file was begun before its length was known, so the length in its header is ignored.
    """
    try:
        with wave.open(io.BytesIO(data)) as file:
            samples = array("h", file.readframes(len(data)))
            whole = streamed or len(samples) == file.getnframes()
            return samples if whole and file.getparams()[:3] == (1, 2, RATE) else array("h")
    except (wave.Error, EOFError, ValueError, RuntimeError):
        return array("h")
