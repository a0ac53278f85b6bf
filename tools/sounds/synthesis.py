"""The building blocks of the sound effects. A sound here is a list of floats, at any loudness."""

from __future__ import annotations

import math
import random
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from companion.voice.sound import VOICE_RMS, WINDOW, Samples, normalise, sample_count
from hardware.speaker import RATE

EFFECT_RMS = 0.6 * VOICE_RMS

Resonance = tuple[float, float, float]  # hertz, bandwidth, weight


def ringing_tone(hertz: float, decay_s: float) -> list[float]:
    """Return a pure tone that dies away, like that of something struck."""
    return [math.sin(math.tau * hertz * index / RATE) * level for index, level in enumerate(_decay(decay_s))]


def noise_burst(chance: random.Random, decay_s: float) -> list[float]:
    """Return white noise that dies away."""
    return [(2 * chance.random() - 1) * level for level in _decay(decay_s)]


def animal_call(
    melody: Sequence[float], seconds: float, vowel: list[Resonance], breath: float, rasp: float
) -> list[float]:
    """Return a voice that sings the vowel and glides through the melody, which is in hertz.

    `breath` adds noise, and `rasp` weakens every other beat of the vocal folds. Both go from 0 to 1.
    """
    chance, length = random.Random(3), sample_count(seconds)
    folds, phase, wobble = [], 0.0, 0.0
    for index in range(length):
        step, between = divmod(index / length * (len(melody) - 1), 1)
        hertz = melody[int(step)] * (1 - between) + melody[int(step) + 1] * between
        noise = 2 * chance.random() - 1
        wobble = 0.997 * wobble + 0.002 * noise
        phase += hertz * (1 + wobble) / RATE
        beat = (1 - 2 * (phase % 1)) * (1 - rasp * (int(phase) % 2))
        swell = min(index / (0.12 * length), (length - index) / (0.25 * length), 1)
        folds.append(swell * (beat + breath * noise))
    return resonate(folds, vowel)


def resonate(sound: list[float], resonances: list[Resonance]) -> list[float]:
    """Return the sound as it comes out of a body with these resonances, such as a mouth or a plank."""
    return add_sounds(*(_band_pass(sound, *resonance) for resonance in resonances))


def add_sounds(*sounds: Iterable[float]) -> list[float]:
    """Return the sounds played at the same time."""
    return list(map(sum, zip_longest(*sounds, fillvalue=0.0)))


def scale(values: Iterable[float], factor: float) -> list[float]:
    """Return each value multiplied by the factor."""
    return [factor * value for value in values]


def delay(sound: list[float], seconds: float) -> list[float]:
    """Return the sound with silence before it."""
    return [0.0] * sample_count(seconds) + sound


def normalise_blow(sound: list[float]) -> Samples:
    """Turn a sound with a sharp start into an effect. A moment of silence comes first, for the fade-in to act on."""
    return normalise([0.0] * WINDOW + sound, EFFECT_RMS)


def _band_pass(sound: list[float], hertz: float, bandwidth: float, weight: float) -> list[float]:
    """Filter the sound through a two-pole resonator, whose gain at its own frequency is `weight`."""
    radius, angle = math.exp(-math.pi * bandwidth / RATE), math.tau * hertz / RATE
    gain, push, drag = weight * (1 - radius**2) * math.sin(angle), 2 * radius * math.cos(angle), radius**2
    result, last, before = [], 0.0, 0.0
    for sample in sound:
        last, before = gain * sample + push * last - drag * before, last
        result.append(last)
    return result


def _decay(decay_s: float) -> list[float]:
    return [math.exp(-index / (decay_s * RATE)) for index in range(sample_count(6 * decay_s))]
