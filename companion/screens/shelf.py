"""Draws the shelf of the printed game: each player's fruit and count, with a frame around the mover's."""

from functools import cache, lru_cache

from PIL import ImageChops

from companion.game import Fruit, Game

from .canvas import SHELF, Box, Canvas, Part
from .font import number
from .sprites import Picture, sprite

TAG = Box(0, 0, 31, SHELF.height)
FRUIT = Box(2, 1, 18, SHELF.height - 2)
COUNT = Box(21, 0, 9, SHELF.height)


def draw_counts(canvas: Canvas, game: Game, framed: Fruit | None, robot: Fruit | None, is_secret: bool) -> None:
    """Draw each player's count. A robot that is to move stands in the place of its fruit."""
    pitch = (SHELF.width + 1) // len(game.players)
    for seat, fruit in enumerate(game.players):
        who = "robot" if fruit == robot else fruit
        tag = score_tag(who, "?" if is_secret else game.basket[fruit], fruit == framed, fruit in game.away)
        canvas.centre(tag, SHELF._replace(x=seat * pitch, width=pitch - 1))


@lru_cache(maxsize=128)
def score_tag(who: str, count: int | str, has_turn: bool = False, is_away: bool = False) -> Picture:
    """Return a picture of a player and their count. The fruit of a player who is away is grey."""
    canvas = Canvas(TAG.width, TAG.height)
    if has_turn:
        canvas.plate(TAG)
        canvas.plate(FRUIT, lit=False)
    canvas.centre(_grey(who) if is_away else who, FRUIT)
    canvas.centre(number(count), COUNT, lit=not has_turn)
    return canvas.image


@cache
def _grey(name: str) -> Part:
    picture = sprite(name)
    stripes = Canvas(*picture.size)
    for y in range(1, picture.height, 2):
        stripes.fill(Box(0, y, picture.width, 1))
    return ImageChops.logical_and(picture, stripes.image)
