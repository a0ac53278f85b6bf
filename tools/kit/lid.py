"""The panel for the lid of a shoebox. It shows where to cut the holes, and stays on as the device's front."""

from math import sqrt
from typing import Any

from . import art, paper, reader_stand, signs, texts
from .drawing import (
    CREAM,
    GRASS,
    INK,
    PALE_WOOD,
    RED,
    SKY,
    WOOD,
    at,
    circle,
    dots,
    element,
    path,
    points_on_circle,
    rect,
    rect_corners,
)
from .lettering import MIDDLE, paragraph, text
from .sheet import Sheet, Translate

WIDTH, HEIGHT = 186, 132
DISPLAY_INCHES = 2.42, 1.3, 0.96
DISPLAY_PLAY = 1  # on each side of the picture
BUTTON_HOLES = 30, 24, 16, 12
BUTTON_PITCH = 44


def lid_sheet(translate: Translate) -> Sheet:
    """Return the sheet with the panel and two pictures of the finished box."""
    front = at(-93, 172, _from_the_front(translate), scale=0.27)
    side = at(70, 212, reader_stand.from_the_side(), scale=0.33)
    caption = paragraph(translate(texts.WHOLE_BOX), -93, 140, 2.4, WIDTH, 3)
    return Sheet(translate(texts.LID), translate(texts.LID_STEPS), _panel(translate) + caption + front + side)


def display_hole(inches: float) -> tuple[float, float]:
    """Return the width and height of the hole for a display of 128 by 64 pixels with this diagonal."""
    height = inches * 25.4 / sqrt(5)
    return 2 * height + 2 * DISPLAY_PLAY, height + 2 * DISPLAY_PLAY


def _panel(translate: Translate) -> str:
    left = -WIDTH / 2
    buttons = (at((index - 1.5) * BUTTON_PITCH, 106, _button(name)) for index, name in enumerate(signs.BUTTONS))
    return paper.piece(
        "panel",
        rect(left, 0, WIDTH, HEIGHT, fill=SKY),
        meadow(),
        art.picture("donkey", 42, 31, 47, 42.3),
        text(translate(texts.GAME), 0, 15, 5.5, MIDDLE, bold=True, ink=RED),
        at(0, 42, _display()),
        text(translate(texts.DISPLAY_SIZES), 0, 66, 2, MIDDLE),
        at(-65, 40, speaker_holes()),
        text(translate(texts.SPEAKER), -65, 65, 2, MIDDLE),
        at(76, 13, circle(0, 0, 14, fill="#ffdf6b"), circle(0, 0, 2.5, fill=INK)),
        text(translate(texts.BUZZER), 76, 24.5, 2, MIDDLE),
        *buttons,
        text(translate(texts.BUTTON_SIZES), 0, 130, 2, MIDDLE),
        paper.cut(rect_corners(left, 0, WIDTH, HEIGHT)),
    )


def _display() -> str:
    frame = rect(-34, -20, 68, 40, 5, fill=CREAM, stroke=INK, stroke_width=1)
    sizes = map(display_hole, DISPLAY_INCHES)
    return frame + "".join(paper.cut(rect_corners(-width / 2, -height / 2, width, height)) for width, height in sizes)


def meadow() -> str:
    """Draw the grass in the lower half of the panel."""
    left = -WIDTH / 2
    return path(f"M{left} 74q46-10 93-2t93-4V{HEIGHT}H{left}z", fill=GRASS)


def speaker_holes() -> str:
    """Draw the holes for the speaker on a round patch."""
    holes = [(0.0, 0.0), *points_on_circle(0, 0, 14, 6), *points_on_circle(0, 0, 28, 12)]
    return circle(0, 0, 40, fill=CREAM, stroke=INK, stroke_width=1) + dots(holes, 3, INK)


def _button(name: str) -> str:
    """Draw a button's holes on a patch of its colour. The sign is above them, clear of the largest button's rim."""
    patch = rect(-20, -32, 40, 52, 9, fill=art.background_colour(f"button-{name}"), stroke=INK, stroke_width=1)
    holes = (paper.hole(0, 0, diameter) for diameter in BUTTON_HOLES)
    return patch + "".join(holes) + circle(0, 0, 0.8, fill=INK) + art.centred(name, 0, -24.5, 19)


def _from_the_front(translate: Translate) -> str:
    """Draw the finished box from the front and above. Depth is drawn at half its size."""
    width, depth, height = 290, 85, 62
    pen: dict[str, Any] = {"stroke": INK, "stroke_width": 2}
    box = rect(0, 0, width, depth, fill=PALE_WOOD, **pen) + rect(0, depth, width, height, fill=WOOD, **pen)
    panel = at(WIDTH / 2 + 6, depth - HEIGHT / 2 - 3, element("g", _panel(translate), transform="scale(1 .5)"))
    face = reader_stand.face() + rect(-reader_stand.WIDTH / 2, 0, reader_stand.WIDTH, reader_stand.HEIGHT, **pen)
    return box + panel + at(width - reader_stand.WIDTH / 2 - 6, depth - reader_stand.HEIGHT, face)
