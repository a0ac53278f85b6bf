"""Trials of the parts, for the doctor and for the device itself."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hardware.parts import AdjustableReader

if TYPE_CHECKING:
    from PIL.Image import Image

READS = 50
GOOD_SHARE = 0.9
LETTING_GO_S = 0.5  # from a card's arrival until the hand has left it


def share_of_good_reads(reader: AdjustableReader, uids: frozenset[str]) -> float:
    """Of `READS` fresh reads of a sticker that lies on the reader, from 0 to 1. It takes about a second."""
    return sum(bool(reader.recount().uids & uids) for _ in range(READS)) / READS


def is_a_kits_card(uids: frozenset[str]) -> bool:
    """The card and the fob that come with a reader have UIDs of four bytes, and stickers seldom do."""
    return all(len(uid) == 8 for uid in uids)


def pattern() -> Image:
    """An arrow that points up, in a frame along the very edge.

    An SH1106 has two hidden columns on each side, so with the wrong controller one side of the frame is lost.
    """
    from PIL import Image, ImageDraw

    image = Image.new("1", (128, 64))
    draw = ImageDraw.Draw(image)
    draw.rectangle((0, 0, 127, 63), outline=1)
    draw.polygon([(64, 10), (84, 32), (70, 32), (70, 54), (58, 54), (58, 32), (44, 32)], fill=1)
    return image
