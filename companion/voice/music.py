"""A cue's tune for the speaker: the buzzer's notes on a soft mallet, and effects where the buzzer only hints."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from companion.game import Fruit
from hardware.speaker import RATE

from . import effects
from .sound import VOICE_RMS, Samples, count, faded, silence
from .synthesis import STRIDE_S

Note = tuple[float, float]  # hertz and seconds
Part = tuple[str, Sequence[Note]]

NOTE_PEAK = 0.7 * VOICE_RMS
DECAY_S = 0.25
LONG_S = 3.0  # a longer tune goes with a film, and keeps time with it
EFFECTS = ("step", "crash", "bray", "arrival")


class Music(NamedTuple):
    samples: Iterable[int]  # made as they are taken, so that the first need not wait for the last
    overture: int  # so many samples come before the voice, and the rest goes on under it


def music(score: Sequence[Part]) -> Music:
    """The voice waits for each effect, but not for a long tune, nor for the next mover's, whom it names itself."""
    long = sum(_seconds(notes) for _, notes in score) > LONG_S
    parts: list[Iterable[int]] = []
    length = overture = 0
    for name, notes in score:
        is_next_movers = name in list(Fruit) and length > 0
        if name in EFFECTS:
            parts.append(effect := _effect(name, _seconds(notes), long))
            length += len(effect)
        else:
            parts.append(_played(notes))
            length += sum(count(seconds) for _, seconds in notes)
        if name in EFFECTS or not (long or is_next_movers):
            overture = length
    return Music(chain.from_iterable(parts), overture)


def _effect(name: str, seconds: float, fit_to_budget: bool) -> Samples:
    match name:
        case "crash":
            effect = effects.crash()
        case "bray":
            effect = effects.bray()
        case "arrival":
            effect = effects.hoofbeats(2 * STRIDE_S) + effects.hee_haw()
        case _:
            effect = effects.hoofbeats(seconds if fit_to_budget else 2 * STRIDE_S)
    return faded((effect + silence(seconds))[: count(seconds)]) if fit_to_budget else effect


def _seconds(notes: Sequence[Note]) -> float:
    return sum(seconds for _, seconds in notes)


def _played(notes: Sequence[Note]) -> Iterator[int]:
    for hertz, seconds in notes:
        yield from _mallet(hertz / 2, seconds) if hertz else silence(seconds)  # only a buzzer needs to be so shrill


@lru_cache(maxsize=96)
def _mallet(hertz: float, seconds: float) -> Samples:
    angle, loss = math.tau * hertz / RATE, math.exp(-1 / (DECAY_S * RATE))
    samples, level = [], 1.0
    for index in range(count(seconds)):
        samples.append(int(NOTE_PEAK * level * (math.sin(angle * index) + 0.3 * level * math.sin(3 * angle * index))))
        level *= loss
    return faded(samples)
