"""How the parts are connected. Pins are BCM numbers, and the defaults are those of the build guide."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Pin = Annotated[int, Meta(ge=0, le=27)]
Bus = Annotated[int, Meta(ge=0, le=255)]
ChipSelect = Literal[0, 1, 2]
SpiHertz = Annotated[int, Meta(ge=100_000, le=10_000_000)]
Gain = Literal[18, 23, 33, 38, 43, 48]  # decibels
Controller = Literal["ssd1306", "ssd1309", "sh1106"]  # the first two are driven alike
AlsaName = Annotated[str, Meta(pattern=r"\A[^\x00-\x1f]+\Z")]

SPI_HZ = 4_000_000  # the chips take more, but jumper wires may not

HEADER_PIN = {
    0: 27, 1: 28, 2: 3, 3: 5, 4: 7, 5: 29, 6: 31, 7: 26, 8: 24, 9: 21, 10: 19, 11: 23, 12: 32, 13: 33,
    14: 8, 15: 10, 16: 36, 17: 11, 18: 12, 19: 35, 20: 38, 21: 40, 22: 15, 23: 16, 24: 18, 25: 22, 26: 37, 27: 13,
}  # fmt: skip
SPI_PINS = {
    0: {"MISO": 9, "MOSI": 10, "SCK": 11, "CE0": 8, "CE1": 7},
    1: {"MISO": 19, "MOSI": 20, "SCK": 21, "CE0": 18, "CE1": 17, "CE2": 16},
}
I2C_PINS = {0: {"SDA": 0, "SCL": 1}, 1: {"SDA": 2, "SCL": 3}}


class Section(Struct, frozen=True, forbid_unknown_fields=True):
    """The base class of the config's sections: frozen, and with no unknown keys."""


class ReaderWiring(Section, frozen=True):
    """How the reader is connected, and its gain."""

    bus: Bus = 0
    device: ChipSelect = 0
    reset: Pin = 25
    gain: Gain = 33
    spi_hz: SpiHertz = SPI_HZ


class DisplayWiring(Section, frozen=True):
    """How the display is connected and mounted, and its controller."""

    bus: Bus = 1
    address: Literal[0x3C, 0x3D] | None = None  # None: whichever answers
    controller: Controller = "ssd1306"
    upside_down: bool = False
    interface: Literal["i2c", "spi"] = "i2c"  # `address` is for I2C alone, and all below but `reset` for SPI
    device: ChipSelect = 0
    dc: Pin = 24
    reset: Pin = 23
    spi_hz: SpiHertz = SPI_HZ

    @property
    def driven_as(self) -> Controller:
        """The controller whose commands the panel gets. An SSD1309 gets those of an SSD1306."""
        return "sh1106" if self.controller == "sh1106" else "ssd1306"


class ButtonWiring(Section, frozen=True):
    """The GPIO line of each button."""

    left: Pin = 5
    right: Pin = 6
    ok: Pin = 13
    back: Pin = 26


class BuzzerWiring(Section, frozen=True):
    """Whether there is a buzzer, and its GPIO line."""

    enabled: bool = True
    pin: Pin = 12


class SpeakerWiring(Section, frozen=True):
    """Whether to use a speaker, and which sound card."""

    enabled: bool = True
    device: AlsaName | None = None  # None: a USB card


class Wiring(Section, frozen=True):
    """How all parts are connected."""

    reader: ReaderWiring = ReaderWiring()
    display: DisplayWiring = DisplayWiring()
    buttons: ButtonWiring = ButtonWiring()
    buzzer: BuzzerWiring = BuzzerWiring()
    speaker: SpeakerWiring = SpeakerWiring()

    def on_spi(self) -> dict[str, ReaderWiring | DisplayWiring]:
        """Return the wiring of each part that uses SPI, by the name of its section."""
        if self.display.interface == "spi":
            return {"reader": self.reader, "display": self.display}
        return {"reader": self.reader}
