"""Draws the album, and the gift that a game has earned."""

from functools import lru_cache

from companion.dialogue.flows.album import WRAPPED, gift_of
from companion.dialogue.view import View
from companion.story.gifts import GIFTS

from .canvas import HEIGHT, WIDTH, Box, Canvas
from .compose import column, doubled, enlarged, row
from .faces import face, wearing
from .signs import press
from .sprites import Picture

PARCELS_IN_A_ROW = 7
WHOLE = Box(0, 0, WIDTH, HEIGHT)
SPARKLES = ((14, 8), (104, 44), (20, 46), (108, 10))


def album_stage(view: View) -> Picture:
    """Return the album's top band: the donkey trying on the selected gift, or the gifts that are still wrapped."""
    if gift := gift_of(view.selected):
        return row(wearing("face-happy", gift), doubled(gift.icon), press("ok"), gap=12)
    if view.selected != WRAPPED:
        return row(face(view), doubled("parcel"), press("right"), gap=12)
    parcels = ["mini-parcel"] * (len(GIFTS) - len(view.memory.gifts))
    rows = [row(*parcels[at : at + PARCELS_IN_A_ROW], gap=3) for at in range(0, len(parcels), PARCELS_IN_A_ROW)]
    return row(face(view, "face-puzzled"), column(*rows, gap=1), gap=8)


def new_gift_picture(view: View, name: str = "face-happy") -> Picture:
    """Return the face with this name wearing this game's gift, beside the gift itself. It is at most 62 by 30."""
    gift = view.memory.new_gift
    return row(wearing(name, gift), doubled(gift.icon), gap=2) if gift else face(view, name)


def draw_parcel(canvas: Canvas, frame: int) -> None:
    """Draw the parcel shaking, on the whole display."""
    canvas.centre(_huge("parcel"), WHOLE._replace(x=(-3, 0, 3, 0)[frame % 4]))


def draw_gift(canvas: Canvas, view: View, frame: int) -> None:
    """Draw this game's gift on the whole display. The game must have earned one."""
    gift = view.memory.new_gift
    assert gift, "only a game that has earned a gift unwraps one"
    canvas.centre(_huge(gift.icon), WHOLE)
    for order, (x, y) in enumerate(SPARKLES):
        canvas.centre("sparkle" if (order + frame) % 2 else "glint", Box(x, y, 7, 7))


@lru_cache(maxsize=2)
def _huge(name: str) -> Picture:
    return enlarged(doubled(name))
