"""How the journey's sound effects are made: those of the happenings, the customers and the day's end."""

from __future__ import annotations

import random
from collections.abc import Callable, Sequence

from companion.voice.sound import Samples, normalise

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

AH: list[Resonance] = [(850, 140, 1.0), (1350, 160, 0.9), (2700, 300, 0.5)]
OO: list[Resonance] = [(380, 90, 1.0), (800, 120, 0.4)]
OH: list[Resonance] = [(480, 90, 1.0), (860, 110, 0.8), (2400, 300, 0.2)]
SQUEAK: list[Resonance] = [(2400, 900, 1.0)]
HISS: list[Resonance] = [(2800, 900, 1.0), (4600, 1500, 0.8)]
CRUNCH: list[Resonance] = [(700, 400, 0.7), (1900, 900, 1.0), (3600, 1200, 0.7)]
WING: list[Resonance] = [(450, 300, 1.0), (1100, 700, 0.5)]


def _in_a_row(sounds: Sequence[list[float]], every_s: float) -> list[float]:
    return add_sounds(*(delay(sound, index * every_s) for index, sound in enumerate(sounds)))


def _noises(body: list[Resonance], decay_s: float, count: int, every_s: float) -> Samples:
    chance = random.Random(4)
    return normalise_blow(resonate(_in_a_row([noise_burst(chance, decay_s) for _ in range(count)], every_s), body))


def _chimes(melody: Sequence[float], every_s: float, decay_s: float) -> Samples:
    """Small bells are struck, one after the other. The melody is in hertz."""
    bells = [add_sounds(ringing_tone(hertz, decay_s), scale(ringing_tone(2.76 * hertz, 0.03), 0.4)) for hertz in melody]
    return normalise_blow(_in_a_row(bells, every_s))


def _calls(call: Callable[[float], list[float]], pitches: Sequence[float], every_s: float) -> Samples:
    return normalise(_in_a_row([call(pitch) for pitch in pitches], every_s), EFFECT_RMS)


def _caw(pitch: float) -> list[float]:
    return animal_call(scale([520, 600, 560, 430], pitch), 0.24, AH, breath=0.7, rasp=0.9)


def _hoot(pitch: float) -> list[float]:
    return animal_call(scale([370, 410, 400, 350], pitch), 0.28, OO, breath=0.1, rasp=0)


def _squeak(pitch: float) -> list[float]:
    return animal_call(scale([1700, 2400, 2100], pitch), 0.09, SQUEAK, breath=0.05, rasp=0)


def _grunt(pitch: float) -> list[float]:
    return animal_call(scale([120, 190, 260, 170], pitch), 0.18, [*OH, (1900, 250, 0.6)], breath=0.6, rasp=0.9)


def _laugh(pitch: float) -> list[float]:
    return animal_call(scale([125, 115, 90], pitch), 0.22, OH, breath=0.3, rasp=0.3)


def _sneeze() -> Samples:
    """The donkey breathes in twice, each time higher, and sneezes."""
    gasps = [animal_call([hertz, 1.3 * hertz], 0.18, AH, breath=0.9, rasp=0.1) for hertz in (300, 390)]
    oo = animal_call([560, 420, 260], 0.22, OO, breath=0.5, rasp=0.2)
    return normalise(_in_a_row(gasps, 0.24), 0.6 * EFFECT_RMS) + _noises(HISS, 0.03, 1, 0) + normalise(oo, EFFECT_RMS)


def _shoo() -> Samples:
    """The crow cries out, and flaps away."""
    return _calls(_caw, [1.3], 0) + _noises(WING, 0.018, 4, 0.1)


def _pecks() -> Samples:
    """A beak knocks twice, and the crow laughs."""
    knock = add_sounds(ringing_tone(1700, 0.008), ringing_tone(620, 0.014))
    return normalise_blow(_in_a_row([knock, knock], 0.16)) + _calls(_caw, [1.1], 0)


def _teddy() -> Samples:
    """A teddy bear growls as it is tipped over."""
    return normalise(animal_call([170, 215, 205, 150], 0.55, OH, breath=0.1, rasp=0.5), EFFECT_RMS)


def _scarecrow() -> Samples:
    """Straw rustles, and a voice trembles."""
    shiver = animal_call([420, 480] * 5, 0.45, OO, breath=0.3, rasp=0)
    return _noises(CRUNCH, 0.012, 6, 0.045) + normalise(shiver, EFFECT_RMS)


def _party_horn() -> Samples:
    """A cork pops, and a paper horn is blown."""
    horn = animal_call([390, 520, 525, 530, 520], 0.5, [(1100, 300, 1.0), (2300, 500, 1.0)], breath=0.1, rasp=0.1)
    return normalise_blow(ringing_tone(520, 0.02)) + normalise(horn, EFFECT_RMS)


def _party() -> Samples:
    """The horn is blown, and the guests cheer in their own voices."""
    guests = _calls(_hoot, [1.1], 0) + _calls(_grunt, [1.1], 0) + _calls(_squeak, [1, 1.1], 0.12) + _calls(_caw, [1], 0)
    return _party_horn() + guests + _calls(_laugh, [1.1, 1], 0.26)


JOURNEY_RECIPES: dict[str, Callable[[], Samples]] = {
    "snack": lambda: _noises(CRUNCH, 0.025, 3, 0.16),
    "shoo": _shoo,
    "customer-picnic": _teddy,
    "customer-pepper": lambda: _noises(HISS, 0.02, 5, 0.12),
    "customer-scarecrow": _scarecrow,
    "customer-owl": lambda: _calls(_hoot, [1.1, 1], 0.38),
    "customer-jam": lambda: _calls(_squeak, [1, 1.1, 1], 0.15),
    "customer-giant": lambda: _calls(_laugh, [1.1, 1, 0.9], 0.28),
    "customer-pig": lambda: _calls(_grunt, [1, 1.1], 0.26),
    "customer-crows": lambda: _calls(_caw, [0.8, 1.4, 1.7], 0.26),
    "customer-stairs": lambda: _chimes([523, 587, 659, 698, 784], 0.15, 0.05),
    "customer-party": _party_horn,
    # These replace no tune. Each comes just before the sentence that tells of it.
    "caws": lambda: _calls(_caw, [1, 0.95], 0.3),
    "pecks": _pecks,
    "atishoo": _sneeze,
    "shop-bell": lambda: _chimes([1760, 1760], 0.13, 0.09),
    "hedgehog": lambda: _calls(_squeak, [0.6, 0.7, 0.6, 0.9], 0.12),
    "lullaby": lambda: _chimes([784, 659, 698, 587, 523], 0.3, 0.18),
    "cheers": _party,
}
