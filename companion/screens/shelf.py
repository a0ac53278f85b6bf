"""Draws the shelf of a turn. In the printed game it has each player's count, with a frame around the mover's."""

from functools import cache, lru_cache

from companion.dialogue.view import View

from .animation import blinks_on
from .canvas import SHELF, Box, Canvas
from .font import number
from .journey.shelf import draw_journey_shelf
from .sprites import Picture

TAG = Box(0, 0, 31, SHELF.height)
FRUIT = Box(2, 1, 18, SHELF.height - 2)
COUNT = Box(21, 0, 9, SHELF.height)


def draw_shelf(canvas: Canvas, view: View, frame: int | None = None) -> None:
    """Draw the shelf. A nudge blinks the mover's frame, and a robot that is to move stands in place of its fruit."""
    match, is_framed = view.running_match, not view.nudge or blinks_on(frame)
    if match.journey:
        draw_journey_shelf(canvas, match.journey, is_framed)
        return
    game = match.game
    mover = None if view.awaits_verdict else game.turn
    pitch = (SHELF.width + 1) // len(game.players)
    for seat, fruit in enumerate(game.players):
        who = "robot" if fruit == mover and match.robot_to_move else fruit
        count = "?" if view.counts_hidden else game.basket[fruit]
        tag = score_tag(who, count, fruit == mover and is_framed, fruit in game.away)
        canvas.centre(tag, SHELF._replace(x=seat * pitch, width=pitch - 1))


@lru_cache(maxsize=128)
def score_tag(who: str, count: int | str, has_turn: bool = False, is_away: bool = False) -> Picture:
    """Return a picture of a player and their count. The fruit of a player who is away is crossed out."""
    canvas = Canvas(TAG.width, TAG.height)
    if has_turn:
        canvas.plate(TAG)
        canvas.plate(FRUIT, lit=False)
    canvas.centre(_crossed_out(who) if is_away else who, FRUIT)
    canvas.centre(number(count), COUNT, lit=not has_turn)
    return canvas.image


@cache
def _crossed_out(name: str) -> Picture:
    canvas = Canvas(FRUIT.width, FRUIT.width)
    canvas.centre(name, Box(0, 0, FRUIT.width, FRUIT.width))
    canvas.over("slash", 0, 0)
    return canvas.image
