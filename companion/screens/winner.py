"""Draws the winner screen as it stays after the finale."""

from companion.dialogue.flows.head_start import due_a_head_start
from companion.dialogue.view import View
from companion.game import Fruit, Game
from companion.play.character import Ending, ending
from companion.play.praise import Praise, praise

from .canvas import WIDTH, Box, Canvas
from .compose import column, row
from .font import number, text, tiny_number
from .orders import signs_in_lines
from .pieces import player_boxes
from .signs import press_the_tick
from .sprites import Picture

PODIUM = Box(0, 0, WIDTH, 30)
NOTES = Box(82, 0, WIDTH - 82, 30)
ORDERS = Box(29, 0, WIDTH - 29, 32)
BADGES_Y, COUNTS_Y, WINS_Y = 32, 42, 58
BADGES = {
    Praise.REPAIRED: "mini-hammer",
    Praise.CAME_BACK: "rocket",
    Praise.MOST_TILES: "mini-stack",
    Praise.LAST_STEP: "pennant",
    Praise.LED: "star",
    Praise.BUILT: "mini-bridge",
    Praise.BROUGHT_FRUIT: "mini-basket",
    Praise.CAME_ALONG: "heart",
}


def draw_winner(canvas: Canvas, view: View, game: Game, line: Picture) -> None:
    """Draw the crowned winners, and each player's badge, count and number of wins so far."""
    if view.orders and view.moving_pieces:
        _podium(canvas, game.winners, PODIUM._replace(width=ORDERS.x - 2))
        canvas.centre(signs_in_lines(view, ORDERS), ORDERS)
    else:
        _celebration(canvas, view, game, line)
    draw_counts(canvas, game, game.basket)
    praised, wins = praise(view.running_match), view.memory.wins_so_far
    for fruit, place in player_boxes(game.players).items():
        canvas.centre(_badge(praised[fruit], game.held.get(fruit)), place._replace(y=BADGES_Y, height=9))
        if wins[fruit]:
            tally = row("mini-crown", tiny_number(wins[fruit]), gap=2)
            canvas.centre(tally, place._replace(x=place.x + 5, y=WINS_Y, height=5))


def draw_counts(canvas: Canvas, game: Game, counts: dict[Fruit, int]) -> None:
    """Draw each player's fruit with a count beside it, along the bottom of the display."""
    for fruit, place in player_boxes(game.players).items():
        canvas.centre(row(fruit, number(counts[fruit]), gap=2), place._replace(y=COUNTS_Y, height=16))


def _celebration(canvas: Canvas, view: View, game: Game, line: Picture) -> None:
    """Draw the winners and, if there is room, the donkey and what to do next."""
    winners = game.winners
    if len(winners) == len(Fruit):
        _podium(canvas, winners, PODIUM)
        return
    if len(winners) == 1:
        _donkey(canvas, ending(view.running_match))
        _podium(canvas, winners, Box(50, 0, 28, PODIUM.height))
    else:
        _podium(canvas, winners, PODIUM._replace(width=NOTES.x - 2))
    if behind := due_a_head_start(view.memory):
        canvas.frame(NOTES)
        canvas.centre(_suggestion(behind), NOTES)
    else:
        heading = [line] if len(winners) == 1 else []
        canvas.centre(column(*heading, press_the_tick(), gap=3), NOTES)


def _donkey(canvas: Canvas, how: Ending) -> None:
    canvas.put("face-asleep" if how is Ending.NAP else "face-happy", 0, 0)
    match how:
        case Ending.DANCE:
            canvas.put("note", 30, 14)
            canvas.put("note", 39, 5)
        case Ending.CARROT:
            canvas.over("carrot", 21, 21)
        case Ending.NAP:
            canvas.put("snore", 30, 6)


def _suggestion(players: list[Fruit]) -> Picture:
    """Return a picture that suggests a head start in the next game for the players who keep losing."""
    return column(row(*(f"mini-{fruit}" for fruit in players), gap=1), row("again", "head-start"))


def _podium(canvas: Canvas, winners: tuple[Fruit, ...], box: Box) -> None:
    pitch = box.width // len(winners)
    for seat, fruit in enumerate(winners):
        place = Box(box.x + seat * pitch, 6, pitch, 24)
        canvas.centre(f"big-{fruit}", place)
        canvas.fill(place._replace(height=3), lit=False)
        canvas.centre("crown", place._replace(y=0, height=8))


def _badge(kind: Praise, held: int | None) -> Picture:
    """Return the badge for a kind of praise. After a tie-break it also shows how many cards the player held."""
    if held is None:
        return row("glint", BADGES[kind], "glint", gap=2)
    return row(BADGES[kind], row("mini-card", text(str(held)), gap=1), gap=3)
