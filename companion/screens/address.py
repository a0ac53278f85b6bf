"""Draws the address of the big screen, as a QR code and as text."""

import re
from functools import lru_cache

from PIL import Image

from .canvas import HEIGHT, WIDTH, Box, Canvas
from .compose import column
from .font import text
from .sprites import Picture

PLATE = Box(0, 0, HEIGHT + 3, HEIGHT)
BESIDE = Box(PLATE.width + 2, 0, WIDTH - PLATE.width - 2, HEIGHT)
MOST_LINES = 6


def draw_address(canvas: Canvas, address: str) -> None:
    """Draw a web address as a QR code, with the same address as text beside it."""
    canvas.fill(PLATE)
    canvas.centre(_modules(address), PLATE, lit=False)
    lines = [text(line) for line in _lines(address.removeprefix("http://").removesuffix("/"))[:MOST_LINES]]
    words = column(*lines)
    canvas.centre(column("big-screen", words, gap=5) if len(lines) < MOST_LINES - 1 else words, BESIDE)


@lru_cache(maxsize=1)
def _modules(address: str) -> Picture:
    import segno  # here, because it is slow to import and few games need it

    matrix = segno.make_qr(address, error="l").matrix
    size = len(matrix)
    scale = max(1, (HEIGHT - 4) // size)
    modules = Image.frombytes("1", (size, size), b"".join(matrix), "raw", "1;8")
    return modules.resize((size * scale, size * scale), Image.Resampling.NEAREST)


def _lines(address: str) -> list[str]:
    """Split an address into lines that fit, if possible after a dot or a hyphen, or before the port."""
    lines = [""]
    for word in re.findall(r":?[^.:-]*[.-]?", address):
        for part in [word] if text(word).width <= BESIDE.width else word:
            if text(lines[-1] + part).width > BESIDE.width:
                lines.append("")
            lines[-1] += part
    return lines
