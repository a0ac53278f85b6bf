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
    """An error that says why a part does not work. The next call to the part tries to bring it back."""


# What a scan lists for all phones, bank cards and passes. Like each UID that a phone makes up, it begins with 08.
NOT_A_STICKER = "08000000"


@dataclass(frozen=True)
class Scan:
    """What the reader found in one look at its field."""

    uids: frozenset[str] = frozenset()  # whole, in upper-case hex with nothing between the bytes
    garbled: bool = False  # something else answered but could not be read, so a sticker that is not listed may be there


class Reader(Protocol):
    """The RFID reader."""

    def scan(self) -> Scan:
        """Return all stickers that are on the reader now. It waits as needed, so call it again at once."""

    def close(self) -> None:
        """Switch the reader off and release its bus."""


@runtime_checkable
class Resting(Protocol):
    """A reader or a set of buttons that can save processor time while nobody plays."""

    def rest(self, resting: bool) -> None:
        """Look for input less often while `resting` is true. A tap of 0.25 s and a press still count."""


@runtime_checkable
class AdjustableReader(Protocol):
    """A reader whose gain can be changed and tested while it runs."""

    def adjust(self, gain: Gain) -> None:
        """Use this gain for all later scans. It never fails."""

    def recount(self) -> Scan:
        """Read one sticker again with a single attempt, to test how good the reception is."""


class Display(Protocol):
    """The monochrome display of 128x64 pixels."""

    def show(self, image: Image, brightness: float) -> None:
        """Show a 128x64 image of mode "1", at a brightness from 0 (panel off) to 1."""

    def refresh(self) -> None:
        """Restore a panel that lost power, and raise `PartError` if it is gone. Call it every `REFRESH_S`."""

    def close(self) -> None:
        """Switch the panel off and release its bus."""


REFRESH_S = 0.25


@runtime_checkable
class AdjustableDisplay(Protocol):
    """A display whose controller and orientation can be changed while it runs."""

    def adjust(self, controller: Controller, upside_down: bool) -> None:
        """Drive the panel as this controller and this way up.

        It never fails. After a change the panel is dark until the next `show` or `refresh`.
        """


class Buttons(Protocol):
    """The four buttons."""

    def listen(self, on_press: Callable[[str], None]) -> None:
        """Call `on_press` with "left", "right", "ok" or "back" once for each press, from any thread."""

    def check(self) -> None:
        """Raise `PartError` if presses no longer arrive. Call it about once a second."""

    def close(self) -> None:
        """Stop listening and release the lines."""


HOLD_S = 3.0


@runtime_checkable
class HoldButtons(Protocol):
    """Buttons that can report when both arrows are held down."""

    def listen_for_hold(self, on_hold: Callable[[], None]) -> None:
        """Call `on_hold`, from any thread, when LEFT and RIGHT have been down together for `HOLD_S`.

        It is called once for each hold, after the two presses.
        """


@runtime_checkable
class RepeatingButtons(Protocol):
    """Buttons that can report when one arrow is held down."""

    def listen_for_repeat(self, on_repeat: Callable[[str], None]) -> None:
        """Call `on_repeat` with "left" or "right" again and again, from any thread, while that arrow is held alone."""


@runtime_checkable
class SelfCheckingButtons(Protocol):
    """Buttons that can tell when one is jammed or wired to the wrong leg of its microswitch."""

    def stuck(self) -> frozenset[str]:
        """Return the buttons whose lines are closed while nobody seems to press them. Call `listen` first."""


class Buzzer(Protocol):
    """A buzzer that plays one tone at a time."""

    def sound(self, hertz: float) -> None:
        """Play this tone until the next call. 0 is silence."""

    def close(self) -> None:
        """Silence the buzzer and release its line."""


@runtime_checkable
class RestingBuzzer(Protocol):
    """A buzzer that can save processor time between tunes."""

    def rest(self) -> None:
        """Be silent without using processor time. The next `sound` may then wait 25 ms for its tone to begin."""


class PowerSupply(Protocol):
    """The device's power supply."""

    def is_weak(self) -> bool:
        """Return whether the voltage has just been too low. It never waits or fails; call it about once a second."""

    def close(self) -> None:
        """Stop watching the voltage."""


@dataclass(frozen=True)
class Parts:
    """All parts of one device. Those that may be None are optional."""

    reader: Reader
    display: Display
    buttons: Buttons
    buzzer: Buzzer | None
    speaker: Speaker | None = None
    power: PowerSupply | None = None
