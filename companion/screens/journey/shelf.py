"""Draws the bottom band of a journey's turn: the mover, the four trays, the donkey's tummy and the sun."""

from functools import cache, lru_cache

from companion.game import Fruit, Journey
from companion.game.journey import LAST_MOVES

from ..canvas import SHELF, WIDTH, Box, Canvas
from ..compose import bottom_row, column
from ..font import number
from ..sprites import Picture, sprite

MOVER = SHELF._replace(width=21)
FIRST_TRAY_X, TRAY_WIDTH = 23, 18
TRAY_PITCH = 20
TUMMY_X = 103
SKY = Box(WIDTH - 15, SHELF.y, 15, SHELF.height)
HORIZON_Y = SKY.height - 2
SUN_PATH = (6, 10)  # how far the sun goes to the right and down, before the last moves


def draw_shelf(canvas: Canvas, journey: Journey) -> dict[Fruit, Box]:
    """Draw the band, and return the box of each tray."""
    if journey.turn:
        canvas.put(_mover(journey.turn), MOVER.x, MOVER.y)
    trays = {}
    for place, (fruit, count) in enumerate(journey.trays.items()):
        trays[fruit] = SHELF._replace(x=FIRST_TRAY_X + place * TRAY_PITCH, width=TRAY_WIDTH)
        canvas.put(_tray(fruit, count), trays[fruit].x, SHELF.y)
    canvas.put(column(*tummy(journey.snacks)[::-1]), TUMMY_X, SHELF.y)
    canvas.put(_sun(journey.daylight, journey.first_daylight), SKY.x, SKY.y)
    return trays


def tummy(snacks: int) -> list[str]:
    """Return the names of the sprites for the two places in the donkey's tummy, the full ones first."""
    return ["mini-snack" if place < snacks else "no-snack" for place in range(2)]


@cache
def _mover(fruit: Fruit) -> Picture:
    canvas, box = Canvas(MOVER.width, MOVER.height), MOVER._replace(y=0)
    canvas.plate(box)
    canvas.plate(Box(2, 1, box.width - 4, box.height - 2), lit=False)
    canvas.centre(fruit, box)
    return canvas.image


@cache
def _tray(fruit: Fruit, count: int) -> Picture:
    """Return a tray with its fruit and their number, or with a tick once it is empty."""
    canvas = Canvas(TRAY_WIDTH, SHELF.height)
    on_it = bottom_row(f"mini-{fruit}", number(count), gap=1) if count else sprite("tick")
    canvas.put(on_it, (TRAY_WIDTH - on_it.width) // 2, SHELF.height - 4 - on_it.height)
    canvas.put("small-tray", 0, SHELF.height - 3)
    return canvas.image


@lru_cache(maxsize=32)
def _sun(daylight: int, first_daylight: int) -> Picture:
    """Return the sun on its way down to the horizon. When it is there, the last moves are counted above it."""
    canvas = Canvas(SKY.width, SKY.height)
    if daylight > LAST_MOVES:
        gone = (first_daylight - daylight) / max(first_daylight - LAST_MOVES - 1, 1)
        for dot in 0.6, 0.85, 1.1:
            if dot > gone + 0.4:
                x, y = _on_the_path(dot)
                canvas.fill(Box(x + 4, y + 4, 1, 1))
        canvas.put("mini-sun", *_on_the_path(gone))
    else:
        canvas.put("low-sun", 1, HORIZON_Y - 4 - daylight)
        canvas.centre(number(daylight), Box(0, 0, SKY.width, 12))
    canvas.fill(Box(0, HORIZON_Y, SKY.width, 2))
    return canvas.image


def _on_the_path(gone: float) -> tuple[int, int]:
    right, down = SUN_PATH
    return round(right * min(gone, 1) ** 0.7), round(down * gone)
