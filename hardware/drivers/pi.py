"""The parts on a Raspberry Pi. This module imports on any machine; the libraries load when parts are opened."""

from __future__ import annotations

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from hardware.drivers import causes
from hardware.parts import PartError, Parts
from hardware.wiring import BuzzerWiring, Wiring

if TYPE_CHECKING:
    from gpiozero import Factory

    from hardware.drivers.buttons import GpioButtons
    from hardware.drivers.display import OledDisplay
    from hardware.drivers.reader import Rc522Reader
    from hardware.drivers.speaker import AlsaSpeaker
    from hardware.parts import Buzzer

log = logging.getLogger(__name__)


class PiParts(Parts):
    """The drivers tell more than the protocols ask, for whoever checks the hardware."""

    reader: Rc522Reader
    display: OledDisplay
    buttons: GpioButtons
    speaker: AlsaSpeaker | None


def open_parts(wiring: Wiring) -> PiParts:
    """Only the buttons must be there now. The reader and the display are looked for whenever they are used."""
    with _needing_libraries():
        from hardware.drivers.gpio import open_gpio

        gpio = open_gpio()  # first, since mfrc522 cannot be imported off a Pi, and imports lgpio on one

        from hardware.drivers.buttons import GpioButtons
        from hardware.drivers.display import OledDisplay
        from hardware.drivers.display_buses import bus_of
        from hardware.drivers.reader import Rc522Reader
        from hardware.drivers.speaker import AlsaSpeaker

    return PiParts(
        reader=Rc522Reader(wiring.reader, gpio),
        display=OledDisplay(bus_of(wiring.display, gpio), wiring.display.controller, wiring.display.upside_down),
        buttons=GpioButtons(wiring.buttons, gpio),
        buzzer=_buzzer(wiring.buzzer, gpio),
        speaker=AlsaSpeaker(wiring.speaker.device) if wiring.speaker.enabled else None,
    )


@contextmanager
def _needing_libraries() -> Iterator[None]:
    advice = causes.run_the_installer()
    try:
        yield
    except ImportError as error:
        raise PartError(f"The library {error.name or error} is missing. {advice}") from error
    except RuntimeError as error:  # from an RPi.GPIO that does not know this Pi
        raise PartError(f"RPi.GPIO says '{error}', so rpi-lgpio must take its place. {advice}") from error


def _buzzer(wiring: BuzzerWiring, gpio: Factory) -> Buzzer | None:
    from hardware.drivers.buzzer import PwmBuzzer

    try:
        return PwmBuzzer(wiring.pin, gpio) if wiring.enabled else None
    except PartError as error:
        log.warning("%s", error)
        return None
