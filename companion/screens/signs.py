"""What to do with the device: hold something on the reader, or press a button."""

from functools import cache

from companion.dialogue.capabilities import CardInput
from companion.dialogue.view import View

from .canvas import STAGE, WIDTH, Canvas, Part
from .compose import column, row
from .sprites import Picture

PRESS = STAGE._replace(x=WIDTH - 13, width=13)


@cache
def press(button: str) -> Picture:
    """A finger on `ok` or `right`, as high as the stage."""
    return column("finger", f"{button}-button")


@cache
def press_the_tick() -> Picture:
    """The same in one line."""
    return row("turn", "ok-button", gap=1)


@cache
def press_an_arrow() -> Picture:
    return column("finger", "buttons")


def draw_press(canvas: Canvas, button: str = "ok") -> None:
    canvas.centre(press(button), PRESS)


def onto_the_reader(piece: Part) -> Picture:
    return row(piece, "mini-arrow", "reader", gap=2)


def play_a_card(view: View) -> Picture:
    if view.card_input is CardInput.BUTTONS:
        return row("new-card", "turn", "buttons")
    return row("new-card", "arrow", "reader", "arrow", "discards", gap=3)
