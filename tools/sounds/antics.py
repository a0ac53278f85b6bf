"""How the sound of each antic is made: what the donkey does while the children join in."""

from __future__ import annotations

import math
import random
from collections.abc import Callable, Sequence

from companion.voice.sound import Samples, normalise, sample_count, silence
from hardware.speaker import RATE

from .synthesis import EFFECT_RMS, Resonance, animal_call, noise_burst, normalise_blow, resonate, ringing_tone, scale

AH: list[Resonance] = [(750, 150, 1.0), (1200, 170, 0.8), (2600, 300, 0.4)]
EE: list[Resonance] = [(400, 120, 0.7), (2300, 300, 1.0), (3000, 400, 0.7)]
OO: list[Resonance] = [(330, 100, 1.0), (750, 140, 0.6)]
BUZZ: list[Resonance] = [(900, 900, 0.6), (2600, 1500, 1.0)]


def _call(melody: Sequence[float], seconds: float, vowel: list[Resonance], rasp: float = 0.1) -> Samples:
    return normalise(animal_call(melody, seconds, vowel, breath=0.1 + rasp / 2, rasp=rasp), EFFECT_RMS)


def _slide(from_hertz: float, to_hertz: float, seconds: float, wobble: float = 0.0) -> Samples:
    """Return the sound of a slide whistle. With `wobble` it is a spring."""
    length, phase, sound = sample_count(seconds), 0.0, []
    for index in range(length):
        hertz = from_hertz * (to_hertz / from_hertz) ** (index / length)
        phase += hertz * (1 + wobble * math.sin(math.tau * 18 * index / RATE)) / RATE
        sound.append(math.sin(math.tau * phase) * min(1, 3 * (1 - index / length)))
    return normalise_blow(sound)


def _air(hertz: float, seconds: float) -> Samples:
    """Return a breath that swells and fades. It sounds like blowing when low, and like sniffing when high."""
    chance, length = random.Random(4), sample_count(seconds)
    noise = [(2 * chance.random() - 1) * math.sin(math.pi * index / length) for index in range(length)]
    return normalise(resonate(noise, [(hertz, hertz / 2, 1.0)]), 0.7 * EFFECT_RMS)


def _clap() -> Samples:
    return normalise_blow(resonate(noise_burst(random.Random(5), 0.015), [(1200, 700, 1.0), (2500, 1200, 0.6)]))


def _chimes(*pitches: float) -> Samples:
    return normalise_blow([sample for hertz in pitches for sample in ringing_tone(hertz, 0.02)])


def _join(*parts: Samples | float) -> Samples:
    """Return the sounds one after the other. A number stands for so many seconds of silence."""
    return sum((silence(part) if isinstance(part, float | int) else part for part in parts), silence(0))


def _plop() -> Samples:
    """Return a plop after a silence, in which the last instruction can sink in."""
    return _join(0.6, _slide(700, 110, 0.13), _slide(180, 520, 0.07))


def _fly() -> Samples:
    return _join(_air(900, 0.8), _call([230, 300, 250, 340, 280, 210], 0.8, BUZZ), _slide(1400, 1500, 0.04))


def _count() -> Samples:
    return _join(_air(1500, 0.12), _call([210, 140], 0.25, OO, rasp=0.5))


def _hen() -> Samples:
    cluck = _join(_call([420, 520, 380], 0.08, AH, rasp=0.4), 0.13)
    return _join(cluck * 4, _call([450, 880, 900, 760], 0.4, AH, rasp=0.4), 0.2, _slide(200, 900, 0.08))


def _sock() -> Samples:
    sniff = _join(_air(3500, 0.12), 0.1)
    return _join(sniff * 3, 0.15, _call([520, 560, 400, 240], 0.45, EE), _call([240, 170], 0.35, OO))


def _lion() -> Samples:
    squeak = _join(_slide(2600, 3400, 0.07), 0.04)
    return _join(_call([90, 150, 170, 140, 80], 1.15, AH, rasp=0.9), 0.25, squeak * 2)


def _sneeze() -> Samples:
    breaths = _call([260, 340], 0.3, AH), 0.15, _call([330, 480], 0.35, AH), 0.15
    return _join(*breaths, _air(4000, 0.12), _call([620, 300], 0.22, OO), _slide(700, 2400, 0.35))


def _tummy() -> Samples:
    gurgles = [_slide(hertz, 1.8 * hertz, 0.09) for hertz in (170, 240, 150, 280, 200, 160)]
    return _join(*gurgles, 0.25, _call([75, 62, 80, 58, 70, 130], 0.75, AH, rasp=0.7))


def _kiss() -> Samples:
    smack = _join(_call([260, 330], 0.2, OO), _slide(1500, 3200, 0.04), 0.1)
    croak = _join(_call([45, 70], 0.14, AH, rasp=0.8), 0.04)
    return _join(smack * 2, _chimes(1568, 2093, 2637, 3136), 0.1, croak * 2)


def _hide() -> Samples:
    tiptoes = [_join(_chimes(hertz), 0.17) for hertz in (660, 830, 660, 830)]
    return _join(*tiptoes, 0.1, _slide(400, 1500, 0.35))


def _moo() -> Samples:
    hee_haw = _call([620, 1000, 930], 0.22, EE), _call([330, 270, 195], 0.32, AH, rasp=0.55)
    return _join(_call([105, 135, 150, 145, 110], 0.9, OO, rasp=0.2), 0.25, *hee_haw)


def _gum() -> Samples:
    return _join(
        _call([150, 260], 0.45, EE, rasp=0.6),
        0.15,
        _call([180, 520], 0.75, EE, rasp=0.6),
        0.1,
        _clap(),
        _slide(300, 900, 0.15),
    )


def _legs() -> Samples:
    springs = [_slide(hertz, 1.6 * hertz, 0.15, wobble=0.1) for hertz in (260, 330, 390)]
    return _join(_call([38, 48, 42], 0.45, AH, rasp=0.8), _slide(1500, 900, 0.3), 0.05, *springs)


def _rain() -> Samples:
    return _join(_join(_clap(), 0.17) * 5, _chimes(2637, 2093, 1760))


def _grumpy() -> Samples:
    giggles = [_join(_call(scale([1.1, 0.9], hertz), 0.08, EE), 0.05) for hertz in (700, 680, 640, 600, 560, 500, 460)]
    return _join(_call([150, 130], 0.25, OO), 0.3, _air(2000, 0.15), *giggles)


def _motor() -> Samples:
    cough = _join(_call([60, 45], 0.1, AH, rasp=0.8), 0.07)
    honk = _join(_call([440, 440], 0.11, BUZZ), 0.04)
    return _join(cough * 3, _call([50, 110, 80, 170, 210], 0.85, AH, rasp=0.6), honk * 2)


def _hiccups() -> Samples:
    hiccup = _join(_call([400, 950], 0.08, EE), 0.3)
    return _join(hiccup * 2, _call([260, 220, 160], 0.45, OO, rasp=0.3), 0.35, _slide(1200, 2600, 0.06))


def _pancake() -> Samples:
    return _join(_air(600, 0.35), 0.07, _air(850, 0.35), 0.07, _air(1200, 0.35), _slide(500, 1900, 0.5, wobble=0.02))


ANTIC_RECIPES: dict[str, Callable[[], Samples]] = {
    "plop": _plop,
    "antic-fly": _fly,
    "antic-count": _count,
    "antic-hen": _hen,
    "antic-sock": _sock,
    "antic-lion": _lion,
    "antic-sneeze": _sneeze,
    "antic-tummy": _tummy,
    "antic-kiss": _kiss,
    "antic-hide": _hide,
    "antic-moo": _moo,
    "antic-gum": _gum,
    "antic-legs": _legs,
    "antic-rain": _rain,
    "antic-grumpy": _grumpy,
    "antic-motor": _motor,
    "antic-hiccups": _hiccups,
    "antic-pancake": _pancake,
}
