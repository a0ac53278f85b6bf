"""How each sound effect is made. To add one, write a function and give it a name in `RECIPES`.

Seed any noise, so that each build sounds the same.
"""

from __future__ import annotations

import random
from collections.abc import Callable

from companion.voice.effects import STRIDE_S
from companion.voice.sound import Samples, normalise, sample_count, silence

from .antics import ANTIC_RECIPES
from .journey import JOURNEY_RECIPES
from .synthesis import (
    EFFECT_RMS,
    Resonance,
    add_sounds,
    animal_call,
    delay,
    noise_burst,
    normalise_blow,
    resonate,
    ringing_tone,
    scale,
)

CLOP_AFTER_CLIP_S = 0.09

EE: list[Resonance] = [(950, 300, 0.6), (2200, 300, 1.0), (3100, 400, 0.9)]
AW: list[Resonance] = [(640, 130, 1.0), (1050, 150, 0.9), (2500, 300, 0.5)]
PLANK: list[Resonance] = [(380, 60, 1.0), (830, 110, 1.0), (1500, 220, 0.9), (2900, 900, 0.7)]


def _hee_haw(pitch: float = 1.0) -> Samples:
    """A donkey squeaks as it breathes in, and roars two octaves lower as it breathes out."""
    hee = animal_call(scale([620, 900, 1000, 1040, 930], pitch), 0.22, EE, breath=0.3, rasp=0.1)
    haw = animal_call(scale([330, 290, 270, 250, 195], pitch), 0.34, AW, breath=0.25, rasp=0.55)
    return normalise(hee, 0.8 * EFFECT_RMS) + silence(0.02) + normalise(haw, EFFECT_RMS)


def _bray() -> Samples:
    """The donkey calls twice, and the second call is lower."""
    return _hee_haw() + silence(0.03) + _hee_haw(pitch=0.92)


def _crash() -> Samples:
    """A plank cracks, splinters and drops."""
    chance = random.Random(1)
    blows = [0.0] * sample_count(0.55)
    splinters = [(0.03 + 0.25 * chance.random() ** 2, 0.6 * chance.random()) for _ in range(14)]
    for at_s, force in [(0.0, 1.0), *splinters, (0.3, 0.8), (0.41, 0.35)]:
        for index, sample in enumerate(noise_burst(chance, 0.014), sample_count(at_s)):
            blows[index] += force * sample
    thud = delay(scale(ringing_tone(140, 0.04), 0.1), 0.3)
    return normalise_blow(add_sounds(resonate(blows, PLANK), scale(blows, 0.08), thud))


def _stride() -> Samples:
    """Two hooves fall: clip, clop."""
    both = normalise_blow(add_sounds(_hoof(1250), delay(_hoof(880), CLOP_AFTER_CLIP_S)))
    return (both + silence(STRIDE_S))[: sample_count(STRIDE_S)]


def _hoof(hertz: float) -> list[float]:
    """Half a coconut hits a board: a tick, and hollow tones that die at once."""
    tick = scale(noise_burst(random.Random(2), 0.002), 0.7)
    tones = ringing_tone(hertz, 0.012), ringing_tone(1.63 * hertz, 0.006), ringing_tone(0.31 * hertz, 0.009)
    return add_sounds(tick, *tones)


# The speaker plays an effect in place of a cue's tune of the same name, or when a beat's `Sound` names it.
RECIPES: dict[str, Callable[[], Samples]] = {
    **ANTIC_RECIPES,
    "bray": _bray,
    "crash": _crash,
    "hee-haw": _hee_haw,
    "stride": _stride,
    **JOURNEY_RECIPES,
}
