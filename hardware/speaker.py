"""What the device needs of its fifth part, which it can do without. One thread at a time uses it."""

from typing import Protocol

RATE = 22_050  # samples a second; each has 16 bits, signed, and there is one channel


class Speaker(Protocol):
    @property
    def lead_s(self) -> float:
        """How far ahead of the ear it must be fed. As much silence must follow a sound, or its end may be held back."""

    def check(self) -> bool:
        """Whether it is ready to play. Call it first, and then about once a second while nothing is played.

        False means that there is none, which is no fault. One that is there and does not work raises `PartError`.
        """

    def play(self, samples: bytes) -> None:
        """Queues sound and returns at once, so the caller sets the pace. After a `PartError`, `check` again."""

    def close(self) -> None:
        """Leaves it silent."""
