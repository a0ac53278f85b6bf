"""Draws the winner screen as it stays after the finale: the crowned winners, and the counts."""

from companion.dialogue.view import View

from .canvas import PLAY_STAGE, Canvas, Part
from .compose import column, row
from .faces import face, wearing
from .font import large_text
from .shelf import draw_shelf

NAME_ROOM = 62


def draw_winner(canvas: Canvas, view: View) -> None:
    """Draw the winners, and where there is room the donkey with its new gift and the winner's name."""
    match, gift = view.running_match, view.memory.new_gift
    winners = match.game.winners
    symbols: list[Part] = [column("big-crown", f"big-{fruit}") for fruit in winners]
    if len(winners) <= 2:
        mood = "face-asleep" if match.ended_by_bedtime else "face-happy"
        symbols.insert(0, wearing(mood, gift) if gift else face(view, mood))
    if len(winners) == 1 and (name := view.names.get(winners[0])):
        symbols.append(large_text(name.written, NAME_ROOM))
    canvas.centre(row(*symbols, gap=6), PLAY_STAGE)
    draw_shelf(canvas, view)
