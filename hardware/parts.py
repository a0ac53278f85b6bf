"""What the device needs of its parts. One thread at a time uses each.

The protocols that are `runtime_checkable` are optional: ask a part with `isinstance`.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol, runtime_checkable

if TYPE_CHECKING:
    from PIL.Image import Image

    from hardware.speaker import Speaker
    from hardware.wiring import Controller, Gain


class PartError(Exception):
    """A part does not work, for the cause in the message. The next call to the part tries to bring it back."""


# What a scan lists for all phones, bank cards and passes. Like each UID that a phone makes up, it begins with 08.
NOT_A_STICKER = "08000000"


@dataclass(frozen=True)
class Scan:
    uids: frozenset[str] = frozenset()  # whole, in upper-case hex with nothing between the bytes
    garbled: bool = False  # something else answered but could not be read, so a sticker that is not listed may be there


class Reader(Protocol):
    def scan(self) -> Scan:
        """Every sticker in the field, from the first scan on. It sets its own pace: call it again at once."""

    def close(self) -> None: ...


@runtime_checkable
class Resting(Protocol):
    def rest(self, resting: bool) -> None:
        """For a reader or buttons, which look less often at rest. A tap of 0.25 s and a press still count."""


@runtime_checkable
class AdjustableReader(Protocol):
    def adjust(self, gain: Gain) -> None:
        """For the scans from now on. It never fails."""

    def recount(self) -> Scan:
        """A scan that reads one sticker afresh and only once, which shows how good the reception is."""


class Display(Protocol):
    def show(self, image: Image, brightness: float) -> None:
        """Puts a 128x64 image of mode "1" on the glass. Brightness runs from 0 (panel off) to 1."""

    def refresh(self) -> None:
        """Mends a panel that silently lost power, and notices one that is gone. Call it every `REFRESH_S`."""

    def close(self) -> None:
        """Leaves the glass dark."""


REFRESH_S = 0.25


@runtime_checkable
class AdjustableDisplay(Protocol):
    def adjust(self, controller: Controller, upside_down: bool) -> None:
        """It never fails. After a change the glass is dark until the next `show` or `refresh`."""


class Buttons(Protocol):
    def listen(self, on_press: Callable[[str], None]) -> None:
        """From now on `on_press` gets "left", "right", "ok" or "back", once a press, on any thread."""

    def check(self) -> None:
        """Raises `PartError` if presses no longer arrive. Call it about once a second."""

    def close(self) -> None: ...


HOLD_S = 3.0


@runtime_checkable
class HoldButtons(Protocol):
    def listen_for_hold(self, on_hold: Callable[[], None]) -> None:
        """From now on `on_hold` is called when LEFT and RIGHT have been down together for `HOLD_S`, on any thread.

        It comes once a hold, after the two presses.
        """


class Buzzer(Protocol):
    def sound(self, hertz: float) -> None:
        """Holds this tone until the next call; 0 is silence."""

    def close(self) -> None:
        """Leaves it silent."""


@runtime_checkable
class RestingBuzzer(Protocol):
    def rest(self) -> None:
        """Silence that costs no processor time. The next `sound` may take 25 ms to begin, and returns when it has."""


@dataclass(frozen=True)
class Parts:
    reader: Reader
    display: Display
    buttons: Buttons
    buzzer: Buzzer | None
    speaker: Speaker | None = None
