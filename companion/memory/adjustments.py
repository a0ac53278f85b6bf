"""What an adult has found out about this very device, and how far its first start has come. Stored as settings."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from enum import StrEnum


class FirstStartStep(StrEnum):
    """Of the first start, in order."""

    NOT_BEGUN = "not-begun"
    LANGUAGE = "language"
    UPRIGHT = "upright"
    FRAME = "frame"
    BUTTONS = "buttons"
    SOUND = "sound"
    STICKER = "sticker"
    BOX = "box"
    LOCK = "lock"
    DONE = "done"


ADJUSTMENTS: dict[str, tuple[str, ...]] = {
    "upside-down": ("off", "on"),
    "controller": ("ssd1306", "sh1106"),
    "gain": ("18", "23", "33", "38", "43", "48"),
    "big-screen": ("off", "on"),
    "first-start": tuple(FirstStartStep),
}


@dataclass(frozen=True)
class Adjustments:
    """Each is one of its values in `ADJUSTMENTS`. The defaults are those of the config."""

    upside_down: str = "off"
    controller: str = "ssd1306"
    gain: str = "33"
    big_screen: str = "off"
    first_start: str = FirstStartStep.NOT_BEGUN.value

    def named(self) -> dict[str, str]:
        return {attribute.replace("_", "-"): value for attribute, value in asdict(self).items()}

    def overruled(self, named: Mapping[str, str]) -> "Adjustments":
        return replace(self, **{name.replace("-", "_"): str(value) for name, value in named.items()})
