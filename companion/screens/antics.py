"""Draws an antic: the donkey's trouble beside a child who shows what to do, and then what comes of it."""

import tomllib
from functools import cache

from .canvas import Canvas
from .sprites import ART, sheet_picture

TOP = 8
# A shift for each step, over and over. None hides the sprite.
MOTIONS: dict[str, tuple[tuple[int, int] | None, ...]] = {
    "still": ((0, 0),),
    "shake": ((0, 0), (1, 0), (0, 0), (-1, 0)),
    "bob": ((0, 0), (0, -1), (0, -2), (0, -1)),
    "hop": ((0, 0), (0, 0), (0, -3), (0, -1)),
    "fall": ((0, 0), (0, 2), (0, 4)),
    "blow": ((4, 0), (2, 0), (0, 0), (-2, 0)),
    "blink": ((0, 0), (0, 0), None, (0, 0)),
}


def draw_antic(canvas: Canvas, name: str, frame: int) -> None:
    """Draw one frame of the picture with this name in art/antics.toml. Its figures move in every second frame."""
    for figure in _pictures()[name]:
        sprite, x, y, motion, *_ = *figure.split(), "still"
        if shift := MOTIONS[motion][frame // 2 % len(MOTIONS[motion])]:
            canvas.over(sheet_picture("antics", sprite), int(x) + shift[0], TOP + int(y) + shift[1])


@cache
def _pictures() -> dict[str, list[str]]:
    return tomllib.loads((ART / "antics.toml").read_text(encoding="utf-8"))
