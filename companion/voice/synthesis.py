"""The donkey's own sounds, synthesised. The noise in them is seeded, so they are always the same."""

from __future__ import annotations

import marshal
import math
import os
import random
import sys
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from hardware.speaker import RATE

from .sound import VOICE_RMS, WINDOW, Samples, count, polished, silence

EFFECT_RMS = 0.6 * VOICE_RMS
STRIDE_S = 0.24
CLOP_AFTER_CLIP_S = 0.09

Resonance = tuple[float, float, float]  # hertz, bandwidth, weight
EE: list[Resonance] = [(950, 300, 0.6), (2200, 300, 1.0), (3100, 400, 0.9)]
AW: list[Resonance] = [(640, 130, 1.0), (1050, 150, 0.9), (2500, 300, 0.5)]
PLANK: list[Resonance] = [(380, 60, 1.0), (830, 110, 1.0), (1500, 220, 0.9), (2900, 900, 0.7)]


def every_effect() -> dict[str, bytes]:
    call = _hee_haw(1.0)
    effects = {"hee-haw": call, "bray": call + silence(0.03) + _hee_haw(0.92), "crash": _crash(), "stride": _stride()}
    return {name: samples.tobytes() for name, samples in effects.items()}


def _hee_haw(pitch: float) -> Samples:
    """A donkey squeaks as it breathes in, and roars two octaves lower as it breathes out."""
    hee = _call([pitch * hertz for hertz in (620, 900, 1000, 1040, 930)], 0.22, EE, breath=0.3, rasp=0.1)
    haw = _call([pitch * hertz for hertz in (330, 290, 270, 250, 195)], 0.34, AW, breath=0.25, rasp=0.55)
    return polished(hee, 0.8 * EFFECT_RMS) + silence(0.02) + polished(haw, EFFECT_RMS)


def _crash() -> Samples:
    """A plank cracks, splinters and drops."""
    chance = random.Random(1)
    blows = [0.0] * count(0.55)
    splinters = [(0.03 + 0.25 * chance.random() ** 2, 0.6 * chance.random()) for _ in range(14)]
    for at_s, force in [(0.0, 1.0), *splinters, (0.3, 0.8), (0.41, 0.35)]:
        for index, sample in enumerate(_burst(chance, 0.014), count(at_s)):
            blows[index] += force * sample
    thud = [0.0] * count(0.3) + [0.1 * sample for sample in _ring(140, 0.04)]
    return _struck(_together(_resonating(blows, PLANK), [0.08 * blow for blow in blows], thud))


def _stride() -> Samples:
    clip, clop = _hoof(1250), _hoof(880)
    both = _struck(_together(clip, [0.0] * count(CLOP_AFTER_CLIP_S) + clop))
    return (both + silence(STRIDE_S))[: count(STRIDE_S)]


def _struck(sound: list[float]) -> Samples:
    """After a moment of silence, so that fading in does not blunt the blow."""
    return polished([0.0] * WINDOW + sound, EFFECT_RMS)


def _hoof(hertz: float) -> list[float]:
    """Half a coconut on a board: a tick, and hollow tones that die at once."""
    tick = [0.7 * sample for sample in _burst(random.Random(2), 0.002)]
    return _together(tick, _ring(hertz, 0.012), _ring(1.63 * hertz, 0.006), _ring(0.31 * hertz, 0.009))


def _call(melody: Sequence[float], seconds: float, vowel: list[Resonance], breath: float, rasp: float) -> list[float]:
    """Vocal folds that glide through the melody. `rasp` weakens every other beat of them."""
    chance, length = random.Random(3), count(seconds)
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
    return _resonating(folds, vowel)


def _resonating(source: list[float], resonances: list[Resonance]) -> list[float]:
    return _together(*(_band(source, *resonance) for resonance in resonances))


def _band(source: list[float], hertz: float, bandwidth: float, weight: float) -> list[float]:
    """A resonator with two poles, whose gain at its own frequency is `weight`."""
    radius, angle = math.exp(-math.pi * bandwidth / RATE), math.tau * hertz / RATE
    gain, push, drag = weight * (1 - radius**2) * math.sin(angle), 2 * radius * math.cos(angle), radius**2
    result, last, before = [], 0.0, 0.0
    for sample in source:
        last, before = gain * sample + push * last - drag * before, last
        result.append(last)
    return result


def _ring(hertz: float, decay_s: float) -> list[float]:
    return [math.sin(math.tau * hertz * index / RATE) * level for index, level in enumerate(_decay(decay_s))]


def _burst(chance: random.Random, decay_s: float) -> list[float]:
    return [(2 * chance.random() - 1) * level for level in _decay(decay_s)]


def _decay(decay_s: float) -> list[float]:
    return [math.exp(-index / (decay_s * RATE)) for index in range(count(6 * decay_s))]


def _together(*sounds: Iterable[float]) -> list[float]:
    return list(map(sum, zip_longest(*sounds, fillvalue=0.0)))


if __name__ == "__main__":
    os.nice(15)
    sys.stdout.buffer.write(marshal.dumps(every_effect()))
