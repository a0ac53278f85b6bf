"""Pictures of cards, tiles and players, shared by all screens."""

from collections.abc import Sequence
from functools import cache

from companion.dialogue.view import View
from companion.game import Fruit

from .canvas import Box, Canvas, Part, picture_of
from .compose import column, row
from .font import number
from .sprites import Picture, sprite

HEAP_WIDTH = 3


@cache
def card(kind: str) -> Picture:
    """Return a picture of an upright card. The kind "?" gives an unknown card."""
    canvas, box = Canvas(21, 26), Box(0, 0, 21, 26)
    canvas.frame(box)
    canvas.centre(number(kind) if kind == "?" else kind, box)
    return canvas.image


@cache
def pair_of_cards(kind: str) -> Picture:
    """Return a picture of two cards of one kind, one behind the other."""
    canvas = Canvas(25, 29)
    canvas.put(card(kind), 4, 0)
    canvas.fill(Box(0, 2, 22, 27), lit=False)
    canvas.put(card(kind), 0, 3)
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


@cache
def player(fruit: Fruit, robot: bool = False) -> Picture:
    """Return a picture of a player: a fruit with a body, so that it does not look like a card, a tile or a piece."""
    return column("robot" if robot else fruit, "body")


@cache
def large_player(fruit: Fruit) -> Picture:
    """Return a picture of a player that fills the stage of a turn."""
    return column(f"big-{fruit}", "big-body")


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
