"""Pictures that show how to use the device: hold a piece on the reader, or press a button."""

from functools import cache

from companion.dialogue.state import CardInput
from companion.dialogue.view import View

from .canvas import STAGE, WIDTH, Canvas, Part
from .compose import column, row
from .sprites import Picture

PRESS = STAGE._replace(x=WIDTH - 13, width=13)


@cache
def press(button: str) -> Picture:
    """Return a picture of a finger above the "ok" or "right" button, as high as the stage."""
    return column("finger", f"{button}-button")


@cache
def press_the_tick() -> Picture:
    """Return a picture of a finger beside the tick button, low enough for one line."""
    return row("turn", "ok-button", gap=1)


@cache
def press_an_arrow() -> Picture:
    """Return a picture of a finger above the arrow buttons."""
    return column("finger", "buttons")


def draw_press(canvas: Canvas, button: str = "ok") -> None:
    """Draw a finger that presses a button, at the right edge of the stage."""
    canvas.centre(press(button), PRESS)


def onto_the_reader(piece: Part) -> Picture:
    """Return a picture of a piece with an arrow to the reader."""
    return row(piece, "arrow", "reader", gap=2)


def play_a_card(view: View, card: Part) -> Picture:
    """Return a picture of how to play a card: on the reader, or with the buttons."""
    return row(card, "buttons") if view.card_input is CardInput.BUTTONS else onto_the_reader(card)
