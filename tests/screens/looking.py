"""Finds things in the pixels that were drawn."""

import math
import re
from itertools import product

from companion.screens import draw
from companion.screens.canvas import PLAY_STAGE, SHELF, picture_of

STAGE_ROWS = (0, 0, 128, PLAY_STAGE.height)
SHELF_ROWS = (0, SHELF.y, 128, 64)


def still(view, box=(0, 0, 128, 64)):
    """A part of the picture, once it stands still."""
    return draw(view, math.inf).crop(box)


def shows(view, part):
    """How many times the still picture has exactly this in it."""
    screen, wanted = _dots(still(view)), _dots(picture_of(part))
    rows = [y for y in range(64 - len(wanted) + 1) if all(line in screen[y + down] for down, line in enumerate(wanted))]
    corners = product(range(128 - len(wanted[0]) + 1), rows)
    return sum(all(screen[y + down].startswith(line, x) for down, line in enumerate(wanted)) for x, y in corners)


def side_by_side(picture):
    """The symbols of a picture from left to right. Two dark columns part one from the next."""
    return [_trimmed(picture.crop((a, 0, b, picture.height))) for a, b in _runs(picture.getprojection()[0])]


def sizes(picture):
    """The size of all that two dark columns or two dark rows part from the rest."""
    return [
        _trimmed(symbol.crop((0, a, symbol.width, b))).size
        for symbol in side_by_side(picture)
        for a, b in _runs(symbol.getprojection()[1])
    ]


def _runs(lit):
    return [run.span() for run in re.finditer("1+(01+)*", "".join(map(str, lit)))]


def _trimmed(picture):
    return picture.crop(picture.getbbox())


def _dots(picture):
    grey = picture.convert("L").tobytes()
    return [grey[y * picture.width : (y + 1) * picture.width] for y in range(picture.height)]
