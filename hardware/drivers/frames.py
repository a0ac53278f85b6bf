"""A picture as an OLED controller stores it: 8 pages of 128 columns, a byte being 8 pixels downward."""

import re
from collections.abc import Iterator

from PIL.Image import Image, Transpose

WIDTH, HEIGHT, PAGES = 128, 64, 8
SIZE = WIDTH * PAGES

# Starting a new span costs about as much as sending 12 unchanged bytes.
CHANGED = re.compile(rb"[^\0](?:\0{0,12}[^\0])*")


def pack(image: Image, upside_down: bool) -> bytes:
    """Convert an image to a frame, which is the bytes of the controller's memory."""
    if (image.mode, image.size) != ("1", (WIDTH, HEIGHT)):
        raise ValueError(f"a frame is {WIDTH}x{HEIGHT} in mode 1, not {image.width}x{image.height} in {image.mode}")
    columns = image.transpose(Transpose.ROTATE_90 if upside_down else Transpose.ROTATE_270).tobytes()
    return b"".join(columns[PAGES - 1 - page :: PAGES] for page in range(PAGES))


def rotate_half_turn(frame: bytes) -> bytes:
    """Return the frame upside down, by reversing all its bits."""
    return int(f"{int.from_bytes(frame):0{8 * SIZE}b}"[::-1], 2).to_bytes(SIZE)


def changes(old: bytes, new: bytes) -> Iterator[range]:
    """Yield the byte ranges in which two frames differ. No range crosses a page."""
    difference = (int.from_bytes(old) ^ int.from_bytes(new)).to_bytes(SIZE)
    for page in by_page(range(SIZE)):
        for span in CHANGED.finditer(difference, page.start, page.stop):
            yield range(*span.span())


def by_page(span: range) -> Iterator[range]:
    """Split a byte range at the page boundaries."""
    for first in range(span.start // WIDTH * WIDTH, span.stop, WIDTH):
        yield range(max(first, span.start), min(first + WIDTH, span.stop))
