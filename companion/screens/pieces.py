"""Pictures of cards, tiles and players, shared by all screens."""

from collections.abc import Sequence
from functools import cache, lru_cache

from companion.dialogue.view import View
from companion.game import Fruit

from .canvas import SHELF, Box, Canvas, Part, picture_of
from .compose import column, row
from .font import number
from .sprites import Picture, sprite

TAG_WIDTH = 31
HEAP_WIDTH = 3


@cache
def card(kind: str) -> Picture:
    """Return a picture of an upright card. The kind "?" gives an unknown card."""
    canvas, box = Canvas(21, 26), Box(0, 0, 21, 26)
    canvas.frame(box)
    canvas.centre(number(kind) if kind == "?" else kind, box)
    return canvas.image


@cache
def small_card(kind: str) -> Picture:
    """Return a small picture of a card."""
    canvas, box = Canvas(13, 15), Box(0, 0, 13, 15)
    canvas.frame(box)
    canvas.centre(f"mini-{kind}", box)
    return canvas.image


@cache
def tile(face: str) -> Picture:
    """Return a picture of a tile lying flat, with a thick edge. The face "?" gives an unknown tile."""
    canvas = Canvas(28, 24)
    canvas.plate(Box(0, 0, 28, 24))
    canvas.plate(Box(1, 1, 26, 20), lit=False)
    canvas.centre(number(face) if face == "?" else face, Box(1, 1, 26, 20))
    return canvas.image


@cache
def small_tile(face: str) -> Picture:
    """Return a small picture of a tile."""
    canvas = Canvas(17, 15)
    canvas.put("small-tile", 0, 0)
    canvas.centre(f"mini-{face}", Box(1, 1, 15, 11))
    return canvas.image


def piece(kind: str) -> Picture:
    """Return a picture of the card or tile that a sticker of this kind is on."""
    return tile(kind.removeprefix("tile-")) if kind.startswith("tile-") else card(kind)


def with_cross(part: Part) -> Picture:
    """Return a picture with a cross beside it, which means "not this"."""
    return row(part, "cancel", gap=2)


def with_tick(part: Part) -> Picture:
    """Return a picture with a tick beside it, which means "this is right"."""
    return row(part, "confirm", gap=2)


def is_robot(view: View, fruit: Fruit) -> bool:
    """Return whether a robot plays this fruit."""
    return bool(view.seats.get(fruit))


@lru_cache(maxsize=128)
def score_tag(fruit: Fruit, count: int | str, robot: bool = False, has_turn: bool = False) -> Picture:
    """Return a picture of a player's fruit and count, framed and highlighted if it is that player's turn."""
    canvas = Canvas(TAG_WIDTH, SHELF.height)
    if has_turn:
        canvas.plate(Box(0, 0, TAG_WIDTH, SHELF.height))
        canvas.plate(Box(1, 1, 19, SHELF.height - 2), lit=False)
    canvas.centre(fruit, Box(2, 0, 17, SHELF.height))
    figure = column("mini-robot", number(count)) if robot else number(count)
    canvas.centre(figure, Box(21 if has_turn else 20, 0, 9, SHELF.height), lit=not has_turn)
    return canvas.image


@lru_cache(maxsize=32)
def robot_score_tag(fruit: Fruit, count: int | str) -> Picture:
    """Return the score tag of a robot whose turn it is. Its frame is only dotted, since no child is to play."""
    canvas = Canvas(TAG_WIDTH, SHELF.height)
    for x in range(0, TAG_WIDTH, 2):
        for y in range(0, SHELF.height, 2):
            canvas.fill(Box(x, y, 1, 1), lit=x in (0, TAG_WIDTH - 1) or y in (0, SHELF.height - 1))
    canvas.over(score_tag(fruit, count, robot=True), 0, 0)
    return canvas.image


def away_score_tag(fruit: Fruit, count: int | str) -> Picture:
    """Return the score of a player who is away, with a small door above the count."""
    return row(fruit, column("mini-away", number(count)), gap=3)


@cache
def player(fruit: Fruit, robot: bool = False) -> Picture:
    """Return a picture of a player: a fruit with a body, so that it does not look like a card, a tile or a piece."""
    return column("robot" if robot else fruit, "body")


def game_on_the_bridge() -> Picture:
    """Return the picture that stands for a whole game: the donkey on a piece of the bridge."""
    return column("donkey", row(*["plank"] * 3, gap=1))


def on_a_tray(fruit: Part, margin: int = 3) -> Picture:
    """Return a picture of fruit on a tray that is wider by this margin on each side."""
    picture = picture_of(fruit)
    width, height = picture.width + 2 * margin, picture.height + 3
    canvas = Canvas(width, height)
    canvas.plate(Box(0, height - 6, width, 6))
    canvas.plate(Box(2, height - 7, width - 4, 5), lit=False)
    canvas.put(picture, margin, 0)
    return canvas.image


def heap(fruits: Sequence[Fruit]) -> Picture:
    """Return a picture of fruit stacked in rows of three from the bottom. With more than nine, the rows overlap."""
    levels = [fruits[first : first + HEAP_WIDTH] for first in range(0, len(fruits), HEAP_WIDTH)]
    pitch = 10 if len(levels) < 4 else 7
    canvas = Canvas(10 * HEAP_WIDTH - 1, pitch * (len(levels) - 1) + 9)
    for height, level in enumerate(reversed(levels)):
        for across, fruit in enumerate(level):
            piece = sprite(f"mini-{fruit}")
            canvas.over(piece, 5 * (HEAP_WIDTH - len(level)) + 10 * across + (9 - piece.width) // 2, pitch * height)
    return canvas.image


def in_the_basket(fruits: Sequence[Fruit]) -> Picture:
    """Return a picture of an open basket with this fruit heaped on it."""
    return column(heap(fruits), "open-basket") if fruits else sprite("open-basket")


def player_boxes(players: tuple[Fruit, ...]) -> dict[Fruit, Box]:
    """Return the box on the shelf that belongs to each player."""
    width = (SHELF.width + 1) // len(players)
    return {fruit: Box(seat * width, SHELF.y, width - 1, SHELF.height) for seat, fruit in enumerate(players)}
