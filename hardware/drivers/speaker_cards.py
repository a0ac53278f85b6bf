"""The USB sound cards that can play, as the kernel lists them."""

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

ASOUND = Path("/proc/asound")
USB_CARD = re.compile(r"^ *(\d+) \[.*?\]: USB-Audio - (.*)$", re.MULTILINE)


class Card(NamedTuple):
    number: int
    output: int
    name: str
    address: str  # on the bus; it is a new one each time the plug goes in

    @property
    def device(self) -> str:
        return f"plughw:{self.number},{self.output}"


def usb_card() -> Card | None:
    """The first that has an output, which a microphone or a camera has not."""
    for number, name in USB_CARD.findall(_read("cards")):
        if output := re.search(rf"^{int(number):02}-(\d+): .*: playback \d", _read("pcm"), re.MULTILINE):
            return Card(int(number), int(output[1]), name.strip(), _read(f"card{number}/usbbus"))
    return None


def _read(name: str) -> str:
    with suppress(OSError):
        return (ASOUND / name).read_text(errors="replace")
    return ""
