"""What the device needs from a speaker. The speaker is optional, and only one thread at a time uses it."""

from typing import Protocol

RATE = 22_050  # samples a second; each has 16 bits, signed, and there is one channel


class Speaker(Protocol):
    """A sound output that plays what is queued, in order."""

    @property
    def lead_s(self) -> float:
        """How many seconds of sound should be queued. As much silence must follow a sound, to push its end out."""

    def check(self) -> bool:
        """Return whether a speaker is ready to play. Call this first, and then about once a second.

        False means that there is none, which is no fault. Raise `PartError` if there is one that does not work.
        """

    def play(self, samples: bytes) -> None:
        """Queue sound and return at once, so the caller sets the pace. After a `PartError`, call `check` again."""

    def has_backlog(self) -> bool:
        """Return whether some queued sound is still waiting for room in the sound card."""

    def drop_queued_silence(self) -> float:
        """Take back the silence at the end of the backlog, and return how many seconds that was."""

    def close(self) -> None:
        """Stop all sound and release the sound card."""
