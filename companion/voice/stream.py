"""Feeds the speaker in real time, with sound or with silence."""

from __future__ import annotations

import math
import time

from hardware.speaker import Speaker

from .mixing import BLOCK, BLOCK_S

SILENCE_BLOCKS = 5  # are queued at a time, since waking up costs more than writing
LEAD_IN_S = 0.5  # of silence after a stop, since many speakers swallow what comes first
STOPPED_S = 0.25  # a shorter gap in the stream is not worth a lead-in
SILENCE_LEAD = 2 / 3  # of the speaker's lead; more would only delay the next sound
# No sound card's clock matches ours exactly. So silence is fed a little too fast, and a block of it is
# left out when the card has had a backlog for a second.
SILENCE_SPEED = 1.0005
BACKLOGS_A_SECOND = 10


class Stream:
    """The blocks on their way to a speaker. It queues little sound, since queued sound cannot be cut off."""

    def __init__(self, speaker: Speaker) -> None:
        self._speaker = speaker
        self.ends_at = -math.inf  # the time at which all that is queued has been heard
        self._lead_in_ends_at = -math.inf
        self._sound_in_a_row = 0  # blocks
        self._tail_left = 0  # the blocks of silence that must still follow the last sound
        self._backlog_in_a_row = 0

    @property
    def may_stop(self) -> bool:
        """Whether enough silence has followed the last sound to push all of it out of the speaker."""
        return self._tail_left <= 0

    def next_block_at(self, has_sound: bool) -> float:
        """Return the time at which the next block should be played."""
        lead_s = self._speaker.lead_s
        silence_at = self.ends_at - SILENCE_LEAD * lead_s
        if not has_sound:
            return silence_at
        if time.monotonic() < self._lead_in_ends_at:
            return min(silence_at, self._lead_in_ends_at)
        if self._sound_in_a_row < self._lead_blocks():
            return -math.inf  # a sound begins when the processor is busiest, so it gets a full lead of its own at once
        return self.ends_at - lead_s

    def is_ready(self) -> bool:
        """Return whether the next block may be sound. After a stop, the lead-in of silence must be played first."""
        return time.monotonic() >= self._lead_in_ends_at and not self._has_stopped()

    def play(self, block: bytes) -> None:
        """Queue one block of sound. It takes the place of any silence that has not reached the sound card."""
        if not self._sound_in_a_row:
            self.ends_at -= self._speaker.drop_queued_silence()
        self._speaker.play(block)
        self.ends_at = max(self.ends_at, time.monotonic()) + BLOCK_S
        self._sound_in_a_row += 1
        self._tail_left, self._backlog_in_a_row = self._lead_blocks(), 0

    def play_silence(self) -> None:
        """Queue a tenth of a second of silence, which keeps the sound card running."""
        if self._has_stopped():
            self._lead_in_ends_at = time.monotonic() + LEAD_IN_S
        blocks = SILENCE_BLOCKS
        self._backlog_in_a_row = self._backlog_in_a_row + 1 if self._speaker.has_backlog() else 0
        if self._backlog_in_a_row > BACKLOGS_A_SECOND:
            blocks, self._backlog_in_a_row = blocks - 1, 0
        self._speaker.play(bytes(2 * BLOCK * blocks))
        self.ends_at = max(self.ends_at, time.monotonic()) + SILENCE_BLOCKS * BLOCK_S / SILENCE_SPEED
        self._sound_in_a_row = 0
        self._tail_left -= blocks

    def _has_stopped(self) -> bool:
        """Return whether the stream has run dry. A gap inside a sound does not count: a lead-in would widen it."""
        return not self._sound_in_a_row and time.monotonic() > self.ends_at + STOPPED_S

    def _lead_blocks(self) -> int:
        return math.ceil(self._speaker.lead_s / BLOCK_S) + 1
