"""A loudspeaker on ALSA: the device that is named, or else a USB card whenever one is plugged in."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from hardware.drivers.speaker_cards import Card, usb_card
from hardware.parts import PartError

if TYPE_CHECKING:
    from hardware.drivers.speaker_aplay import Aplay

CONTROLS = ("Master", "PCM", "Speaker", "Headphone")


class AlsaSpeaker:
    """The device stays open between sounds, so that none waits for it."""

    def __init__(self, device: str | None = None) -> None:
        self._device = device
        self._card: Card | None = None
        self._aplay: Aplay | None = None

    @property
    def name(self) -> str | None:
        """As of the last `check`."""
        return f"{self._card.name} ({self._card.device})" if self._card else self._device

    @property
    def lead_s(self) -> float:
        return self._aplay.lead_s if self._aplay else 0

    def check(self) -> bool:
        if not self._device and (card := usb_card()) != self._card:
            self.close()
            self._card = card
        aplay, self._aplay = self._aplay, None
        if aplay:
            aplay.check()
        self._aplay = aplay or self._open()
        return self._aplay is not None

    def play(self, samples: bytes) -> None:
        aplay, self._aplay = self._aplay, None
        if not aplay:
            raise PartError("There is no speaker.")
        aplay.write(samples)
        self._aplay = aplay

    def close(self) -> None:
        if self._aplay:
            self._aplay.close()
        self._aplay = None

    def _open(self) -> Aplay | None:
        if not (device := self._card.device if self._card else self._device):
            return None
        from hardware.drivers.speaker_aplay import Aplay

        aplay = Aplay(device)
        if self._card:
            _turn_up(self._card)
        return aplay


def _turn_up(card: Card) -> None:
    """A card may come up quiet or muted, and its own mixer takes a terminal. The device's volume only ever lowers."""
    import subprocess

    orders = "".join(f"sset {control} playback 100% unmute\n" for control in CONTROLS)
    with suppress(OSError, subprocess.TimeoutExpired):
        command = ["amixer", "--quiet", "--card", str(card.number), "--stdin"]
        subprocess.run(command, input=orders, text=True, capture_output=True, timeout=1)
