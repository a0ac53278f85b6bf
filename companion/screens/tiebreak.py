"""Draws the tie-break, in which each tied leader counts the cards of their own fruit."""

from companion.dialogue.state import CardInput
from companion.dialogue.view import View

from .canvas import SHELF, STAGE, Canvas
from .compose import row
from .font import large_number, number
from .pieces import is_robot, pair_of_cards, player
from .shelf import draw_shelf
from .signs import PRESS, draw_press, onto_the_reader, press_an_arrow

BESIDE_THE_BUTTON = STAGE._replace(width=PRESS.x - 2)


def draw_tiebreak(canvas: Canvas, view: View) -> None:
    """Draw who counts, and how. The shelf has the count so far, unless a robot counts."""
    cards = pair_of_cards(view.mover)
    if is_robot(view, view.mover):
        canvas.centre(row("robot-face", cards, "hourglass", gap=8), STAGE)
        draw_shelf(canvas, view)
        return
    counting = onto_the_reader(cards) if view.card_input is CardInput.READER else row(cards, press_an_arrow(), gap=8)
    canvas.centre(row(player(view.mover), counting, gap=6), BESIDE_THE_BUTTON)
    draw_press(canvas)
    held = int(view.selected or 0)
    canvas.centre(row("hand", view.mover, "equals", number(held)), SHELF)


def draw_count_to_confirm(canvas: Canvas, view: View, count: int) -> None:
    """Draw the count that a tied leader is asked about, and the button that leads on."""
    doubt = [] if view.selected == "confirm" else [number("?")]
    canvas.centre(row(pair_of_cards(view.mover), "equals", large_number(count), *doubt), BESIDE_THE_BUTTON)
    draw_press(canvas, "right" if doubt else "ok")
