"""Draws the donkey's face with the gift that it wears."""

from functools import lru_cache

from companion.dialogue.view import View
from companion.story.gifts import Gift

from .canvas import Box, Canvas
from .compose import enlarged
from .sprites import Picture, sprite

FOREHEAD_Y = 12  # most gifts stand on it, between the ears
EARS_Y = 7


def face(view: View, name: str = "face") -> Picture:
    """Return the face with this name, wearing the gift that a child has chosen."""
    return wearing(name, view.memory.worn_gift)


@lru_cache(maxsize=16)
def wearing(name: str, gift: Gift | None) -> Picture:
    """Return the face with this name, wearing this gift. It is as large as the bare face."""
    bare = sprite(name)
    if not gift:
        return bare
    canvas, picture = Canvas(*bare.size), sprite(gift.icon)
    x = (bare.width - picture.width) // 2
    canvas.put(bare, 0, 0)
    if gift.painted_at_y:
        canvas.put(picture, x, gift.painted_at_y, lit=False)
    else:
        canvas.fill(Box(0, 0, bare.width, FOREHEAD_Y), lit=False)
        canvas.fill(Box(bare.width - 4, FOREHEAD_Y, 4, 1), lit=False)  # the tip of a folded ear
        canvas.put("lowered-ears", 0, EARS_Y)
        canvas.put(picture, x, max(0, FOREHEAD_Y - 1 - picture.height))
        canvas.fill(Box(x, FOREHEAD_Y - 1, picture.width, 1), lit=False)
    return canvas.image


@lru_cache(maxsize=1)
def large_face(name: str, gift: Gift | None) -> Picture:
    """Return the face with this name, wearing this gift, at twice its size."""
    return enlarged(wearing(name, gift))
