"""Sound as samples, and what makes a clip fit to be played. Plain Python: numpy would cost `run` 15 MB."""

from __future__ import annotations

import io
import math
import wave
from array import array
from collections.abc import Iterable, Sequence
from operator import mul
from typing import TypeAlias

from hardware.speaker import RATE

Samples: TypeAlias = "array[int]"

FULL = 32_000  # a little below what 16 bits hold
VOICE_RMS = 5_000  # 16 dB below full scale
WINDOW = RATE // 100
FADE = RATE // 200
QUIET = 0.01  # of the loudest window's amplitude; an "f" at a sentence's start is still above it
SOUNDING = 0.1  # quieter windows are pauses, which do not count towards loudness


def count(seconds: float) -> int:
    return round(seconds * RATE)


def silence(seconds: float) -> Samples:
    return array("h", bytes(2 * count(seconds)))


def polished(raw: Sequence[float], rms: float = VOICE_RMS) -> Samples:
    """As loud as any other, with no silence at its ends and no step there. Empty if it holds no sound."""
    levels = _levels(raw)
    if not any(levels) or not all(map(math.isfinite, levels)):
        return array("h")
    floor = QUIET * max(levels)
    heard = [index for index, level in enumerate(levels) if level > floor]
    trimmed = raw[max(heard[0] * WINDOW - FADE, 0) : (heard[-1] + 2) * WINDOW]
    gain, tanh = rms / _loudness(levels) / FULL, math.tanh
    return faded([int(FULL * tanh(gain * sample)) for sample in trimmed])  # tanh rounds off the few peaks


def faded(samples: Iterable[int]) -> Samples:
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
    with wave.open(data := io.BytesIO(), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(samples)
    return data.getvalue()


def from_wav(data: bytes, streamed: bool = False) -> Samples:
    """Empty unless it is whole and in the speaker's format. A streamed one was begun before its length was known."""
    try:
        with wave.open(io.BytesIO(data)) as file:
            samples = array("h", file.readframes(len(data)))
            whole = streamed or len(samples) == file.getnframes()
            return samples if whole and file.getparams()[:3] == (1, 2, RATE) else array("h")
    except (wave.Error, EOFError, ValueError, RuntimeError):
        return array("h")
