"""Sounds in blocks of 20 ms, and their way to the speaker at the pace of the ear."""

from __future__ import annotations

import math
import time
from array import array
from collections.abc import Iterable, Sequence
from itertools import islice, zip_longest

from hardware.speaker import RATE, Speaker

from .sound import FULL

BLOCK = RATE // 50
BLOCK_S = BLOCK / RATE
GAINS = {1: 0.125, 2: 0.21, 3: 0.35, 4: 0.6, 5: 1.0}  # by volume, 4.5 dB apart


class Track:
    """A sound that is being played."""

    def __init__(self, samples: Iterable[int]) -> None:
        self._samples = iter(samples)
        self._gain: float | None = None
        self.position = 0
        self.ended = False

    def block(self, gain: float) -> list[float]:
        """The next block, gliding to this gain, since a step would pop."""
        samples = list(islice(self._samples, BLOCK))
        self.position += len(samples)
        self.ended = len(samples) < BLOCK
        start = gain if self._gain is None else self._gain
        self._gain, slope = gain, (gain - start) / BLOCK
        return [sample * (start + slope * index) for index, sample in enumerate(samples)]


def mixed(blocks: Sequence[Sequence[float]]) -> bytes:
    if len(blocks) == 1:
        samples = array("h", map(int, blocks[0]))
    else:
        sums = map(sum, zip_longest(*blocks, fillvalue=0.0))
        samples = array("h", [int(max(-FULL, min(FULL, sample))) for sample in sums])
    return samples.tobytes().ljust(2 * BLOCK, b"\0")


class Feed:
    """Keeps the speaker just ahead of the ear, since what it has been given cannot be cut off."""

    def __init__(self, speaker: Speaker) -> None:
        self._speaker = speaker
        self._owed = 0  # blocks of silence that must still follow the last sound
        self.heard_at = -math.inf  # the moment at which all that was fed has been heard

    @property
    def due(self) -> float:
        """The moment for the next block."""
        return self.heard_at - self._speaker.lead_s

    @property
    def finished(self) -> bool:
        return not self._owed

    def give(self, block: bytes | None) -> None:
        """None once there is no more sound, until it has `finished`."""
        self._owed = math.ceil(self._speaker.lead_s / BLOCK_S) + 1 if block else self._owed - 1
        self._speaker.play(block or mixed([]))
        self.heard_at = max(self.heard_at, time.monotonic()) + BLOCK_S
