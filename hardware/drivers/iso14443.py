"""ISO/IEC 14443-3 type A, as far as it takes to learn the UIDs of the stickers in a field."""

from functools import reduce
from operator import xor
from typing import NamedTuple

from hardware.drivers.rc522 import Rc522Driver

REQA, WUPA, HLTA = b"\x26", b"\x52", b"\x50\x00"
CASCADE_LEVELS = (0x93, 0x95, 0x97)
CASCADE_TAG = b"\x88"
WHOLE_PART = 0x70
UID_GOES_ON, SMART_CARD = 0x04, 0x20  # bits of the SAK; a smart card is a bank card, a pass or a phone
RANDOM_UID = 0x08  # the first byte of a random four-byte UID
REPEATS = 3


class Garbled(Exception):
    """An error that means that a sticker answered, but its UID could not be read this time."""


class Tag(NamedTuple):
    """A sticker, card or phone that was read. Its SAK (select acknowledge) byte tells which kind it is."""

    uid: bytes
    sak: int

    @property
    def is_a_sticker(self) -> bool:
        """Whether this is a sticker, and not a phone, a bank card or a pass."""
        made_up = len(self.uid) == 4 and self.uid[0] == RANDOM_UID
        return not (made_up or self.sak & SMART_CARD)


def request(chip: Rc522Driver) -> bool:
    """Return whether any sticker that is not halted answers. A sticker ignores the second of two requests in a row."""
    return chip.exchange(REQA, 2, last_bits=7) is not None


def read_and_halt(chip: Rc522Driver) -> tuple[Tag, bool]:
    """Read and halt one sticker after a `request`. Return it, and whether other stickers answered too."""
    uid, crowded = b"", False
    for level in CASCADE_LEVELS:
        part, collided = _resolve_collisions(chip, level)
        crowded |= collided
        sak = _select(chip, level, part)
        if not sak & UID_GOES_ON:
            _halt(chip)
            return Tag(uid + part, sak), crowded
        if not part.startswith(CASCADE_TAG):
            break
        uid += part[1:]
    raise Garbled


def is_there(chip: Rc522Driver, uid: bytes) -> bool:
    """Return whether the halted sticker with this UID is still on the reader, and halt it again."""
    parts = [CASCADE_TAG + uid[at : at + 3] for at in range(0, len(uid) - 4, 3)] + [uid[-4:]]
    chip.exchange(WUPA, 2, last_bits=7)
    try:
        for level, part in zip(CASCADE_LEVELS, parts, strict=False):
            _select(chip, level, part)
    except Garbled:
        return False
    finally:
        _halt(chip)
    return True


def crc(data: bytes) -> bytes:
    """Return the two checksum bytes (CRC_A) of the data."""
    value = 0x6363
    for byte in data:
        byte ^= value & 0xFF
        byte ^= byte << 4 & 0xFF
        value = value >> 8 ^ byte << 8 ^ byte << 3 ^ byte >> 4
    return value.to_bytes(2, "little")


def _resolve_collisions(chip: Rc522Driver, level: int) -> tuple[bytes, bool]:
    """Return one sticker's four UID bytes at this cascade level, and whether another sticker has different ones.

    Chips disagree on the position that they report for a collision, so it is not used. All bits after a collision read
    as zeros. The bits up to the last 1 therefore belong to some sticker, and so does a leading 0.
    """
    known = count = failures = 0
    while count <= 32 and failures < REPEATS:
        whole, odd = divmod(count, 8)
        frame = bytes([level, (2 + whole) << 4 | odd]) + known.to_bytes((count + 7) // 8, "little")
        answer = chip.exchange(frame, 5 - whole, last_bits=odd, align=odd)
        news = int.from_bytes(answer.data[: 5 - whole], "little") >> odd if answer else 0
        if answer and answer.collided:  # with or without a parity error
            known |= news << count
            count += news.bit_length() or 1
            continue
        part = (known | news << count).to_bytes(5, "little")
        if answer and not answer.damaged and len(answer.data) == 5 - whole and _bcc(part[:4]) == part[4:]:
            return part[:4], count > 0
        failures += 1
    raise Garbled


def _select(chip: Rc522Driver, level: int, part: bytes) -> int:
    """Select a sticker and return its SAK. A sticker answers only to its own bytes, so this proves the UID."""
    frame = bytes([level, WHOLE_PART]) + part + _bcc(part)
    answer = chip.exchange(frame + crc(frame), 3)
    if not answer or answer.collided or answer.damaged or crc(answer.data[:1]) != answer.data[1:]:
        raise Garbled
    return answer.data[0]


def _halt(chip: Rc522Driver) -> None:
    chip.exchange(HLTA + crc(HLTA), 0)


def _bcc(part: bytes) -> bytes:
    return bytes([reduce(xor, part)])
