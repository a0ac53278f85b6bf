"""Tests of the reader and the display, shared by `doctor` and the checks on the device."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hardware.parts import AdjustableReader

if TYPE_CHECKING:
    from PIL.Image import Image

READS = 50
GOOD_SHARE = 0.9
HAND_AWAY_S = 0.5  # from a card's arrival until the hand has left it


def share_of_good_reads(reader: AdjustableReader, uids: frozenset[str]) -> float:
    """Read a sticker on the reader `READS` times, and return the share of good reads, from 0 to 1.

    It takes about a second.
    """
    return sum(bool(reader.recount().uids & uids) for _ in range(READS)) / READS


def is_kit_card(uids: frozenset[str]) -> bool:
    """Return whether this is probably the card or the key fob that came with the reader.

    Their UIDs have four bytes, which is rare for a sticker.
    """
    return all(len(uid) == 8 for uid in uids)


def draw_test_pattern() -> Image:
    """Draw an arrow that points up, in a frame along the very edge of the display.

    An SH1106 has two hidden columns on each side, so with the wrong controller one side of the frame is lost.
    """
    from PIL import Image, ImageDraw

    image = Image.new("1", (128, 64))
    draw = ImageDraw.Draw(image)
    draw.rectangle((0, 0, 127, 63), outline=1)
    draw.polygon([(64, 10), (84, 32), (70, 32), (70, 54), (58, 54), (58, 32), (44, 32)], fill=1)
    return image
