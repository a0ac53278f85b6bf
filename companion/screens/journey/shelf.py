"""Draws the shelf of a journey: the mover, the fruit that is still wanted, and the sun."""

from functools import lru_cache

from companion.game import Fruit, Journey
from companion.game.journey import LAST_MOVES

from ..canvas import SHELF, WIDTH, Box, Canvas
from ..compose import row
from ..font import number
from ..pieces import on_a_tray
from ..sprites import Picture

MOVER = SHELF._replace(width=23)
WANTED = Box(25, SHELF.y, 70, SHELF.height)
SKY = Box(WIDTH - 30, SHELF.y, 30, SHELF.height)
HORIZON_Y = SKY.height - 2
MORNING_Y, EVENING_Y = 0, 10  # of the sun's top


def draw_journey_shelf(canvas: Canvas, journey: Journey, is_framed: bool) -> None:
    """Draw the shelf. The real trays have the counts, so each fruit that is still wanted is there once."""
    if journey.turn:
        canvas.plate(MOVER, lit=is_framed)
        canvas.plate(Box(MOVER.x + 3, MOVER.y + 1, MOVER.width - 6, MOVER.height - 2), lit=False)
        canvas.centre(journey.turn, MOVER)
    canvas.centre(_wanted(tuple(fruit for fruit, count in journey.trays.items() if count)), WANTED)
    canvas.centre(_sky(journey.daylight, journey.first_daylight), SKY)


@lru_cache(maxsize=16)
def _wanted(fruits: tuple[Fruit, ...]) -> Picture:
    return on_a_tray(row(*fruits or ["confirm"], gap=2))


@lru_cache(maxsize=32)
def _sky(daylight: int, first_daylight: int) -> Picture:
    """Return the sun, which sinks behind the horizon as the daylight goes. The last moves are counted beside it."""
    canvas, gone = Canvas(SKY.width, SKY.height), 1 - daylight / first_daylight
    is_counted = daylight <= LAST_MOVES
    canvas.put("shelf-sun", 12 if is_counted else 6, round(MORNING_Y + gone * (EVENING_Y - MORNING_Y)))
    if is_counted:
        canvas.put(number(daylight), 0, 3)
    canvas.fill(Box(0, HORIZON_Y - 1, SKY.width, 1), lit=False)
    canvas.fill(Box(0, HORIZON_Y, SKY.width, 2))
    return canvas.image
