"""An ISO/IEC 14443-3 type A sticker. Frames are strings of "0" and "1", in the order that they are on the air."""

import binascii
import random
from collections.abc import Iterable
from functools import cache

WAKING_S = FORGETTING_S = 0.005  # the most that the standard allows for each


def bits(data: Iterable[int]) -> str:
    """Convert bytes to a frame, with the lowest bit of each byte first."""
    return "".join(f"{byte:08b}"[::-1] for byte in data)


def octets(frame: str) -> bytes:
    """Convert a frame to bytes."""
    return bytes(int(frame[at : at + 8][::-1], 2) for at in range(0, len(frame), 8))


@cache
def with_crc(frame: str) -> str:
    """Return the frame with its CRC_A added: the CCITT polynomial over the bits in air order, from 0x6363 mirrored."""
    return frame + f"{binascii.crc_hqx(int(frame, 2).to_bytes(len(frame) // 8), 0xC6C6):016b}"


REQA, WUPA, HLTA = bits([0x26])[:7], bits([0x52])[:7], with_crc(bits([0x50, 0x00]))
SELECTS = [bits([code]) for code in (0x93, 0x95, 0x97)]


class StickerChip:
    """A model of the chip in a sticker, which answers the reader's frames.

    For a bank card, give a `sak` of 0x20. For a phone, set `changes_uid`: it gets a new UID each time the field comes
    on.
    """

    def __init__(self, uid: str, now: float, sak: int = 0x00, changes_uid: bool = False) -> None:
        """A bank card has a `sak` of 0x20. A phone changes its UID each time the field comes on."""
        self._sak, self._changes_uid = sak, changes_uid
        self._take_uid(bytes.fromhex(uid))
        self.power_up(now, forget=True)

    def _take_uid(self, uid: bytes) -> None:
        rest, parts = uid, []
        while len(rest) > 4:
            parts.append(b"\x88" + rest[:3])
            rest = rest[3:]
        self._parts = [bits([a, b, c, d, a ^ b ^ c ^ d]) for a, b, c, d in (*parts, rest)]

    def power_up(self, now: float, forget: bool) -> None:
        """Begin to wake, because the field has come on. With `forget`, it was off for long enough to lose all state."""
        self._awake_at = now + WAKING_S
        if forget:
            self._halted = False
            self._level: int | None = None  # the cascade level; None is asleep, and one past the last is selected
            if self._changes_uid:
                self._take_uid(b"\x08" + random.Random(now).randbytes(3))

    def hear(self, frame: str, now: float) -> str | None:
        """Return the answer to a frame, or None for silence.

        Anything unexpected sends a sticker back to sleep, even the UID bits of another sticker.
        """
        if now < self._awake_at:
            return None
        level, self._level = self._level, None
        if level is None:
            if frame == WUPA or (frame == REQA and not self._halted):
                self._level = 0
                return bits([(len(self._parts) - 1) << 6 | 0x04, 0x00])
        elif level == len(self._parts):
            self._halted |= frame == HLTA
        elif frame.startswith(SELECTS[level]) and len(frame) >= 16:
            return self._be_singled_out(frame, level)
        return None

    def _be_singled_out(self, frame: str, level: int) -> str | None:
        part, (length,) = self._parts[level], octets(frame[8:16])
        if frame == with_crc(SELECTS[level] + bits([0x70]) + part):
            self._level = level + 1
            return with_crc(bits([0x04 if self._level < len(self._parts) else self._sak]))
        if divmod(len(frame), 8) == divmod(length, 16) and len(frame) <= 48 and part.startswith(frame[16:]):
            self._level = level
            return part[len(frame) - 16 :]
        return None
