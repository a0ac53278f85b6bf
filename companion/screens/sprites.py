"""Loads the sprites (small pictures) from the text files in art/.

Each file is a sheet of paragraphs. A paragraph is a line of names, then their pictures side by side, with `#` for a lit
pixel.
"""

from functools import cache
from pathlib import Path

from PIL import Image

ART = Path(__file__).with_name("art")
SPRITE_SHEETS = (
    "fruit",
    "board",
    "turn",
    "large",
    "donkey",
    "icons",
    "signs",
    "guide",
    "checks",
    "journey",
    "customers",
    "gifts",
    "children",
)
INK = bytes.maketrans(b".#", b"\x00\xff")

Picture = Image.Image  # of mode "1"; many are cached, so none is changed once it is made


@cache
def sheet(name: str) -> dict[str, list[str]]:
    """Read a sheet from art/, and return the rows of text of each of its pictures, by name."""
    pictures: dict[str, list[str]] = {}
    for paragraph in (ART / f"{name}.txt").read_text(encoding="utf-8").split("\n\n"):
        lines = [line.split() for line in paragraph.splitlines() if line and not line.startswith("//")]
        pictures |= {title: rows for title, *rows in zip(*lines, strict=True)}
    return pictures


@cache
def sheet_picture(sheet_name: str, name: str) -> Picture:
    """Return the named picture from one sheet."""
    rows = sheet(sheet_name)[name]
    return Image.frombytes("1", (len(rows[0]), len(rows)), "".join(rows).encode().translate(INK), "raw", "1;8")


@cache
def sprite(name: str) -> Picture:
    """Return the sprite with this name, from whichever sheet has it. Raises `KeyError` if none has."""
    for sheet_name in SPRITE_SHEETS:
        if name in sheet(sheet_name):
            return sheet_picture(sheet_name, name)
    raise KeyError(f"there is no sprite {name}")
