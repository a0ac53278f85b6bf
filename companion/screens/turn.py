"""Draws the turn screen: the bridge, the orders and the scores.

Each of the three bands covers whole pages of the display's memory.
"""

from companion.dialogue.beats import Moment
from companion.dialogue.instructions import FOR_FRUIT, Instruction
from companion.dialogue.view import View
from companion.game import Fruit, Game, Journey

from .bridge import draw_bridge
from .canvas import WIDTH, Box, Canvas
from .compose import doubled, row
from .font import text
from .journey.shelf import draw_shelf
from .pieces import away_score_tag, is_robot, player_boxes, robot_score_tag, score_tag
from .sprites import Picture

ORDERS = Box(0, 24, WIDTH, 16)
BESIDE_THE_CARDS = ORDERS._replace(width=WIDTH - 26)
ABOVE_THE_SHELF = Box(0, 0, WIDTH, 40)


def draw_turn(canvas: Canvas, view: View, game: Game, frame: int | None) -> None:
    """Draw the turn screen in one frame of its animation, or at rest if `frame` is None."""
    draw_shelf(canvas, game) if isinstance(game, Journey) else _baskets(canvas, view, game)
    if isinstance(view.picture, Moment):
        canvas.centre(doubled(view.picture.name) if view.picture.name not in ("", "snack") else "face", ABOVE_THE_SHELF)
    elif view.picture:
        canvas.centre(_large(view.picture), ABOVE_THE_SHELF)
    else:
        draw_bridge(canvas, view, game, frame)
        if view.is_fresh and (fruit := [each for each in view.instructions if each.action in FOR_FRUIT]):
            canvas.centre(_large(fruit[-1]), ORDERS)
    if view.locked:
        canvas.over("mini-lock", 0, 0)


def _large(instruction: Instruction) -> Picture:
    return row(*filter(None, [instruction.fruit]), text(f"{instruction.action} {instruction.count}".replace("_", " ")))


def _baskets(canvas: Canvas, view: View, game: Game) -> dict[Fruit, Box]:
    """Draw each player's count of fruit in the basket, and return the box that each covers."""
    basket, trays = game.basket, {}
    for fruit, place in player_boxes(game.players).items():
        count = "?" if view.counts_hidden else basket[fruit]
        robot, has_turn = is_robot(view, fruit), fruit == game.turn and not game.arrived
        picture = robot_score_tag(fruit, count) if robot and has_turn else score_tag(fruit, count, robot, has_turn)
        trays[fruit] = canvas.centre(away_score_tag(fruit, count) if fruit in game.away else picture, place)
    return trays
