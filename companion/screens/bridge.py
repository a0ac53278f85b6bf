"""Draws the bridge: nine places that a child can count, the donkey, and one sign beside it."""

from functools import lru_cache

from companion.dialogue.view import View
from companion.game import Tile
from companion.game.pieces import BRIDGE_LENGTH

from .canvas import PLAY_STAGE, WIDTH, Canvas
from .donkey import donkey
from .sprites import Picture, sprite

DECK_Y = 28
PLACES_X = (17, 27, 37, 50, 60, 70, 83, 93, 103)  # in threes
DONKEY_X = (0, *(x - 4 for x in PLACES_X))  # by the number of tiles
BEHIND, AHEAD = 9, 26  # from the donkey's left edge to a sign; behind, there is room for the crow
CROW_X, CROW_Y = -7, 3  # on the donkey's back


def draw_bridge(canvas: Canvas, view: View, frame: int | None, sign: Picture | None) -> None:
    """Draw the bridge in one frame of the donkey's answer to the last move, or at rest if `frame` is None."""
    match = view.running_match
    tiles = len(match.game.tiles)
    canvas.put(scenery(match.game.tiles), 0, 0)
    sign_x = _beside(DONKEY_X[tiles], sign.width) if sign else WIDTH
    padlock = sprite("padlock")
    if view.locked and sign_x > padlock.width:
        canvas.put(padlock, 0 if tiles else WIDTH - padlock.width, 0)  # on the bank, the donkey is in that corner
    picture, to_walk = donkey(view, frame)
    x = DONKEY_X[tiles] - round(to_walk * (DONKEY_X[tiles] - DONKEY_X[tiles - 1]))
    canvas.over(picture, x, DECK_Y - 1 - picture.height)
    if match.journey and match.journey.crow:
        canvas.over("crow", x + CROW_X, CROW_Y)
    if sign:
        canvas.over(sign, sign_x, 0)


@lru_cache(maxsize=4)
def scenery(tiles: tuple[Tile, ...]) -> Picture:
    """Return the stage with only the bridge. A laid tile is solid, a broken one cracked, and an empty place hollow."""
    canvas, market = Canvas(WIDTH, PLAY_STAGE.height), sprite("market")
    laid = ["place-broken" if tile is Tile.BROKEN else "place-laid" for tile in tiles]
    for x, name in zip(PLACES_X, laid + ["place-empty"] * (BRIDGE_LENGTH - len(laid)), strict=True):
        canvas.put(name, x, DECK_Y)
    canvas.put("near-bank", 0, DECK_Y)
    canvas.put(market, WIDTH - market.width, PLAY_STAGE.height - market.height)
    return canvas.image


def _beside(donkey_x: int, width: int) -> int:
    """Return the left edge of a sign of this width, on the side of the donkey that has more room."""
    if donkey_x - BEHIND < WIDTH - donkey_x - AHEAD:
        return min(donkey_x + AHEAD, WIDTH - width)
    return max(donkey_x - BEHIND - width, 0)
