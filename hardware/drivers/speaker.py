"""A loudspeaker on ALSA: the device that is named, or else a USB speaker whenever one is plugged in."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hardware.drivers.speaker_cards import SoundCard, find_usb_speaker
from hardware.parts import PartError

if TYPE_CHECKING:
    from hardware.drivers.speaker_aplay import Aplay


class AlsaSpeaker:
    """A `Speaker` that plays on the named ALSA device, or on a USB speaker if none is named.

    The device stays open between sounds, so that no sound waits for it.
    """

    def __init__(self, device: str | None = None) -> None:
        self._device = device
        self._card: SoundCard | None = None
        self._aplay: Aplay | None = None

    @property
    def name(self) -> str | None:
        """The name of the speaker that the last `check` found."""
        return f"{self._card.name} ({self._card.device})" if self._card else self._device

    @property
    def lead_s(self) -> float:
        return self._aplay.lead_s if self._aplay else 0

    def check(self) -> bool:
        if not self._device and (card := find_usb_speaker(in_use=self._card)) != self._card:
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

    def has_backlog(self) -> bool:
        return bool(self._aplay and self._aplay.unread_bytes())

    def drop_queued_silence(self) -> float:
        return self._aplay.drop_unread_silence() if self._aplay else 0

    def close(self) -> None:
        if self._aplay:
            self._aplay.close()
        self._aplay = None

    def _open(self) -> Aplay | None:
        if not (device := self._card.device if self._card else self._device):
            return None
        from hardware.drivers.speaker_aplay import Aplay
        from hardware.drivers.speaker_mixer import turn_up

        aplay = Aplay(device)
        if self._card:
            turn_up(self._card.number)
        return aplay
