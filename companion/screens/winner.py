"""`winner` at rest: who is crowned, the cards of a tie-break, the counts, and each fruit's wins so far."""

from companion.dialogue.view import View
from companion.game import Fruit, Game

from .canvas import WIDTH, Box, Canvas
from .compose import column, row
from .font import number, text, tiny_number
from .last_move import last_loads
from .pieces import places
from .sprites import Picture

TOP = 4
LEFT_OF_THE_WINNERS = {1: 50, 2: 39, 3: 8, 4: 0}
NOTES = Box(82, 10, WIDTH - 82, 27)
CARDS = Box(WIDTH - 26, 0, 26, 40)
COUNTS_Y, WINS_Y = 41, 58


def draw_winner(canvas: Canvas, view: View, game: Game, line: Picture) -> None:
    _podium(canvas, game.winners)
    if game.held:
        canvas.centre(column(*(_held(fruit, count) for fruit, count in game.held.items())), CARDS)
    else:
        canvas.centre(column(line, *last_loads(game), gap=4), NOTES)
    draw_counts(canvas, game, game.basket)
    for fruit, place in places(game.players).items():
        if wins := view.memory.wins_so_far.get(fruit):
            canvas.centre(row("mini-crown", tiny_number(wins), gap=2), place._replace(y=WINS_Y, height=5))


def draw_counts(canvas: Canvas, game: Game, counts: dict[Fruit, int]) -> None:
    for fruit, place in places(game.players).items():
        canvas.centre(row(fruit, number(counts[fruit]), gap=2), place._replace(y=COUNTS_Y, height=16))


def _podium(canvas: Canvas, winners: tuple[Fruit, ...]) -> None:
    """With as much company as there is room for."""
    pitch = min(28, 100 // len(winners))
    for seat, fruit in enumerate(winners):
        place = Box(LEFT_OF_THE_WINNERS[len(winners)] + seat * pitch, TOP + 6, pitch, 24)
        canvas.centre(f"big-{fruit}", place)
        canvas.fill(place._replace(height=3), lit=False)
        canvas.centre("crown", place._replace(y=TOP, height=8))
    if len(winners) < 3:
        canvas.put("face-happy", 6, TOP)
    if len(winners) == 1:
        canvas.put("sparkle", 42, TOP + 3)
        canvas.put("sparkle", 77, TOP - 1)
        canvas.put("glint", 44, TOP + 22)


def _held(fruit: Fruit, count: int) -> Picture:
    line = Canvas(CARDS.width, 9)
    line.centre(f"mini-{fruit}", Box(0, 0, 9, 9))
    line.put(row("mini-card", text(str(count)), gap=2), 11, 0)
    return line.image
