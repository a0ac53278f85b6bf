"""Cuts sounds into blocks of 20 ms, and mixes them."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Sequence
from itertools import islice, zip_longest

from hardware.speaker import RATE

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

    def next_block(self, gain: float) -> list[float]:
        """Return the next block of samples. The gain glides to the new value, since a step would pop."""
        samples = list(islice(self._samples, BLOCK))
        self.position += len(samples)
        self.ended = len(samples) < BLOCK
        start = gain if self._gain is None else self._gain
        self._gain, slope = gain, (gain - start) / BLOCK
        if not slope:
            return [sample * gain for sample in samples]
        return [sample * (start + slope * index) for index, sample in enumerate(samples)]


def mix(blocks: Sequence[Sequence[float]]) -> bytes:
    """Add blocks that sound at the same time, and return one full block of bytes for the speaker."""
    if len(blocks) == 1:
        samples = array("h", map(int, blocks[0]))
    else:
        sums = map(sum, zip_longest(*blocks, fillvalue=0.0))
        samples = array("h", [int(max(-FULL, min(FULL, sample))) for sample in sums])
    return samples.tobytes().ljust(2 * BLOCK, b"\0")
