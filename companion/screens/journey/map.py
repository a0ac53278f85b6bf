"""Draws the map of the ten markets."""

from companion.dialogue.view import View
from companion.story.markets import MARKETS, Market

from ..canvas import WIDTH, Box, Canvas
from ..compose import bottom_row, mirrored
from ..font import number
from ..sprites import Picture, sprite

IN_A_ROW = 5
PITCH = 24
FIRST_X = 15
ROAD_YS = (28, 61)
WALKING_FRAMES = 14


def small_map(market: Market) -> Picture:
    """Return the map as one line: the markets so far, the donkey at this one, and the way to the party."""
    before = ["mini-stall"] * (market.number - 1)
    after = ["stall-to-come"] * (len(MARKETS) - market.number - 1)
    return bottom_row(*before, "mini-donkey", *after, "mini-cake", gap=1)


def draw_map(canvas: Canvas, view: View, frame: int) -> None:
    """Draw one frame of the donkey's walk from the last market to this one, on the whole display."""
    market, (top, bottom) = view.running_match.market, ROAD_YS
    assert market
    for x in range(0, WIDTH, 4):
        canvas.fill(Box(x, top, 3, 1))
        canvas.fill(Box(x, bottom, 3, 1))
    for y in range(top, bottom, 4):
        canvas.fill(Box(WIDTH - 1, y, 1, 3))
    for each in MARKETS:
        x, road_y = _place(each.number)
        canvas.centre(_stall(each, market, frame), Box(x - 11, road_y - 28, 23, 16))
    way = min(frame / WALKING_FRAMES, 1)
    (from_x, from_y), (to_x, to_y) = _place(market.number - 1), _place(market.number)
    donkey = sprite("mini-donkey") if to_y == top else mirrored("mini-donkey")
    x, y = round(from_x + way * (to_x - from_x)), round(from_y + way * (to_y - from_y))
    canvas.over(donkey, x - donkey.width // 2, y - donkey.height - frame % 2)


def _place(market_number: int) -> tuple[int, int]:
    """Return the point of the road in front of a market. The road runs to the right, and then back."""
    if market_number <= IN_A_ROW:
        return FIRST_X + PITCH * (market_number - 1), ROAD_YS[0]
    return FIRST_X + PITCH * (len(MARKETS) - market_number), ROAD_YS[1]


def _stall(market: Market, next_market: Market, frame: int) -> Picture:
    name = "mini-cake" if market is MARKETS[-1] else "mini-market"
    if market is next_market:
        glint = "glint" if frame % 4 < 2 else "no-glint"
        return bottom_row(glint, name, glint, gap=1)
    if market.number < next_market.number:
        return bottom_row(name, "mini-tick", gap=0)
    return sprite(name) if market is MARKETS[-1] else number("?")
