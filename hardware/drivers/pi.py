"""The parts on a Raspberry Pi. This module imports on any machine; the libraries load when parts are opened."""

from __future__ import annotations

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from hardware.drivers import fault_messages
from hardware.drivers.power import PiPowerSupply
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
    """The parts of a Pi, typed as their drivers. These offer more than the protocols, which `doctor` uses."""

    reader: Rc522Reader
    display: OledDisplay
    buttons: GpioButtons
    speaker: AlsaSpeaker | None


def open_parts(wiring: Wiring) -> PiParts:
    """Open all parts of a Raspberry Pi that is wired like this.

    Only the buttons must be there now. The reader and the display are looked for whenever they are used.
    """
    with _explain_import_errors():
        from hardware.drivers.gpio import open_gpio

        gpio = open_gpio()  # first, since mfrc522 cannot be imported off a Pi, and imports lgpio on one

        from hardware.drivers.buttons import GpioButtons
        from hardware.drivers.display import OledDisplay
        from hardware.drivers.display_buses import make_bus
        from hardware.drivers.reader import Rc522Reader
        from hardware.drivers.speaker import AlsaSpeaker

    return PiParts(
        reader=Rc522Reader(wiring.reader, gpio),
        display=OledDisplay(make_bus(wiring, gpio), wiring.display.controller, wiring.display.upside_down),
        buttons=GpioButtons(wiring.buttons, gpio),
        buzzer=_buzzer(wiring.buzzer, gpio),
        speaker=AlsaSpeaker(wiring.speaker.device) if wiring.speaker.enabled else None,
        power=PiPowerSupply(),
    )


@contextmanager
def _explain_import_errors() -> Iterator[None]:
    advice = fault_messages.installer_advice()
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
