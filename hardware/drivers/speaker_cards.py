"""Chooses the USB sound card that is most likely a speaker, from the kernel's lists."""

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

ASOUND = Path("/proc/asound")
USB_CARD = re.compile(r"^ *(\d+) \[.*?\]: USB-Audio - (.*)\n(.*)", re.MULTILINE)  # number, name and long name
MICROPHONE = re.compile(r"\bmic\b|mi[ck]ro(phon|fon)|camera|webcam", re.IGNORECASE)
SPEAKER = re.compile(r"speak|sound ?bar", re.IGNORECASE)


class SoundCard(NamedTuple):
    """A USB sound card that has an output."""

    number: int
    output: int
    name: str
    address: str  # on the USB bus; it changes each time the card is plugged in
    can_only_play: bool
    is_called_speaker: bool

    @property
    def device(self) -> str:
        """The ALSA name of its output."""
        return f"plughw:{self.number},{self.output}"


def find_usb_speaker(in_use: SoundCard | None) -> SoundCard | None:
    """Return the USB sound card to play on, or None.

    A card that also records may be a microphone with a headphone jack, so it is the last choice.
    Among equals, the one in use keeps the sound.
    """
    cards = _list_usb_outputs()
    return max(cards, key=lambda card: (card.can_only_play, card.is_called_speaker, card == in_use), default=None)


def _list_usb_outputs() -> list[SoundCard]:
    """List the USB sound cards that can play, except those that call themselves a microphone or a camera."""
    cards = []
    for number, name, long_name in USB_CARD.findall(_read("cards")):
        streams, this_card = _read("pcm"), rf"(?m)^{int(number):02}-(\d+): .*: "
        output = re.search(this_card + r"playback \d", streams)
        records = re.search(this_card + r"capture \d", streams)
        is_called_speaker = bool(SPEAKER.search(name + long_name))
        if output and (not records or is_called_speaker or not MICROPHONE.search(name + long_name)):
            address = _read(f"card{number}/usbbus")
            cards.append(SoundCard(int(number), int(output[1]), name.strip(), address, not records, is_called_speaker))
    return cards


def _read(name: str) -> str:
    with suppress(OSError):
        return (ASOUND / name).read_text(errors="replace")
    return ""
