"""What the device needs of its parts. One thread at a time uses each."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol, runtime_checkable

if TYPE_CHECKING:
    from PIL.Image import Image

    from hardware.speaker import Speaker


class PartError(Exception):
    """A part does not work, for the cause in the message. The next call to the part tries to bring it back."""


@dataclass(frozen=True)
class Scan:
    uids: frozenset[str] = frozenset()  # whole, in upper-case hex with nothing between the bytes
    garbled: bool = False  # something else answered but could not be read, so a sticker that is not listed may be there


class Reader(Protocol):
    def scan(self) -> Scan:
        """Every sticker in the field, from the first scan on. It sets its own pace: call it again at once."""

    def close(self) -> None: ...


class Display(Protocol):
    def show(self, image: Image, brightness: float) -> None:
        """Puts a 128x64 image of mode "1" on the glass. Brightness runs from 0 (panel off) to 1."""

    def refresh(self) -> None:
        """Mends a panel that silently lost power, and notices one that is gone. Call it every `REFRESH_S`."""

    def close(self) -> None:
        """Leaves the glass dark."""


REFRESH_S = 0.25


class Buttons(Protocol):
    def listen(self, on_press: Callable[[str], None]) -> None:
        """From now on `on_press` gets "left", "right", "ok" or "back", once a press, on any thread."""

    def check(self) -> None:
        """Raises `PartError` if presses no longer arrive. Call it about once a second."""

    def close(self) -> None: ...


HOLD_S = 3.0


@runtime_checkable
class HoldButtons(Protocol):
    """Optional for `Buttons`."""

    def listen_for_hold(self, on_hold: Callable[[], None]) -> None:
        """From now on `on_hold` is called when LEFT and RIGHT have been down together for `HOLD_S`, on any thread.

        It comes once a hold, after the two presses.
        """


class Buzzer(Protocol):
    def sound(self, hertz: float) -> None:
        """Holds this tone until the next call; 0 is silence."""

    def close(self) -> None:
        """Leaves it silent."""


@dataclass(frozen=True)
class Parts:
    reader: Reader
    display: Display
    buttons: Buttons
    buzzer: Buzzer | None
    speaker: Speaker | None = None
