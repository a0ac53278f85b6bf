"""Draws the tie-break: first the orders of the last move, and then how to count the cards."""

from companion.dialogue.state import CardInput
from companion.dialogue.view import View
from companion.game import Fruit, Game

from .canvas import SHELF, STAGE, Box, Canvas
from .compose import column, row
from .font import number, text
from .pieces import card
from .signs import PRESS, draw_press, onto_the_reader, press
from .sprites import Picture

ABOVE_THE_SHELF = STAGE._replace(height=SHELF.y - 1)


def draw_tiebreak(canvas: Canvas, view: View, game: Game) -> None:
    """Draw how to count the cards, beside the counts of the tied leaders so far."""
    counted = game.held | ({view.mover: int(view.selected)} if view.selected else {})
    leaders = [_held(fruit, counted.get(fruit)) for fruit in game.leaders]
    columns = [column(*leaders[first : first + 2], gap=4) for first in range(0, len(leaders), 2)]
    canvas.centre(row(_counting(view), row(*columns, gap=2), gap=3 if len(columns) > 1 else 8), STAGE)
    if not view.options:
        canvas.centre(row("robot", "hand", "hourglass"), SHELF)


def draw_count_to_confirm(canvas: Canvas, view: View, count: int) -> None:
    """Draw the count that a tied leader is asked about, and the button that leads on."""
    doubt = [] if view.selected == "confirm" else [number("?")]
    canvas.centre(row(card(view.mover), "equals", number(count), *doubt), STAGE._replace(width=PRESS.x))
    draw_press(canvas, "right" if doubt else "ok")


def _counting(view: View) -> Picture:
    cards = Canvas(25, 29)
    cards.put(card(view.mover), 4, 0)
    cards.fill(Box(0, 2, 22, 27), lit=False)
    cards.put(card(view.mover), 0, 3)
    if view.running_match.robot_to_move:
        return row("robot-face", cards.image)
    if view.card_input is not CardInput.READER:
        return row(cards.image, "buttons", press("ok"))
    return row(onto_the_reader(cards.image), press("ok"), gap=3)


def _held(fruit: Fruit, count: int | None) -> Picture:
    line = Canvas(24, 9)
    line.centre(f"mini-{fruit}", Box(0, 0, 9, 9))
    line.put(row("mini-card", text("?" if count is None else str(count)), gap=1), 11, 0)
    return line.image
