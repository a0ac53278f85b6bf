"""The board: the web pages' landscape with a place for each tile, printed on three sheets."""

from math import atan, degrees

from companion.game.pieces import BRIDGE_LENGTH

from . import art, paper, texts
from .cards import TILE
from .drawing import RED, SKY, SOFT_INK, at, cropped, element, rect, rect_corners
from .lettering import MIDDLE, text
from .sheet import Sheet, Translate

PARTS, PART_WIDTH, HEIGHT = 3, 180, 198
SCALE = PARTS * PART_WIDTH / 1200  # millimetres to one unit of the landscape
HORIZON = 40 * SCALE  # how far the sky reaches above the landscape's origin
PLACE = TILE + 1


def tile_places() -> list[tuple[float, float, float]]:
    """Return x, y and the angle in degrees of each place for a tile, from the first to the last.

    The first and the last are on the banks. The others follow the landscape's arch, which is a parabola.
    """
    top_x, top_y, bend, step, bank_y = 580, 193, 1 / 2300, 96, 284  # in the landscape's units
    first, *others, last = ((index - BRIDGE_LENGTH // 2) * step for index in range(BRIDGE_LENGTH))
    on_the_bridge = [(dx, top_y + bend * dx**2, degrees(atan(2 * bend * dx))) for dx in others]
    places = [(first, bank_y, 0), *on_the_bridge, (last, bank_y, 0)]
    return [((top_x + dx) * SCALE, HORIZON + y * SCALE, angle) for dx, y, angle in places]


def board(translate: Translate) -> str:
    """Draw the whole board."""
    sky = rect(0, 0, PARTS * PART_WIDTH, HEIGHT, fill=SKY)
    landscape = at(0, HORIZON, art.picture("landscape", 0, 0, 1200, 390), scale=SCALE)
    start = element("g", art.picture("donkey", 6, HORIZON + 93, 50, 45), opacity=0.45)
    title = text(translate(texts.GAME), PARTS * PART_WIDTH / 2, 27, 9, MIDDLE, bold=True, ink=RED)
    laid_out = (at(x, y, _place(index + 1), turn=turn) for index, (x, y, turn) in enumerate(tile_places()))
    return sky + landscape + start + title + "".join(laid_out)


def bridge_sheets(translate: Translate) -> list[Sheet]:
    """Return the sheets that are glued together to make the board."""
    return [
        Sheet(translate(texts.BRIDGE), translate(texts.BRIDGE_STEPS), _part(board(translate), part))
        for part in range(PARTS)
    ]


def _place(count: int) -> str:
    gap = rect(
        -PLACE / 2, -PLACE / 2, PLACE, PLACE, 5, fill="#f3ead9", stroke="#8a745c", stroke_width=0.8, data_mark="place"
    )
    return gap + text(str(count), 0, 6, 12, MIDDLE, bold=True, ink=SOFT_INK)


def _part(whole: str, part: int) -> str:
    picture = cropped(PART_WIDTH, HEIGHT, (part * PART_WIDTH, 0, PART_WIDTH, HEIGHT), whole)
    tab = paper.TAB if part < PARTS - 1 else 0
    glued = paper.glue(rect_corners(PART_WIDTH, 0, tab, HEIGHT)) if tab else ""
    outline = paper.cut(rect_corners(0, 0, PART_WIDTH + tab, HEIGHT))
    return at(-(PART_WIDTH + paper.TAB) / 2, 0, paper.piece("bridge", picture, glued, outline))
