"""Draws an antic: the donkey's trouble beside a child who shows what to do, and then what comes of it."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.dialogue.view import View
from companion.play.antics import Antic
from companion.timing import antic_times

from .canvas import HEIGHT, PANEL, WIDTH, Canvas
from .sprites import Picture, sheet_picture
from .turn import ORDERS

Motion = Sequence[tuple[int, int] | None]  # a shift for each frame, over and over; None hides the sprite

STILL: Motion = ((0, 0),)
SHAKE: Motion = ((0, 0), (1, 0), (0, 0), (-1, 0))
BOB: Motion = ((0, 0), (0, -1), (0, -2), (0, -1))
HOP: Motion = ((0, 0), (0, 0), (0, -3), (0, -1))
FALL: Motion = ((0, 0), (0, 2), (0, 4))
BLOW: Motion = ((4, 0), (2, 0), (0, 0), (-2, 0))
BLINK: Motion = ((0, 0), (0, 0), (0, 0), None)
DROP = (-9, 1)  # the donkey's shift in the first frames, as it sits down
STAGE_HEIGHT = HEIGHT - ORDERS.height


class Figure(NamedTuple):
    """A sprite of the sheet antics.txt, with its place and its motion."""

    name: str
    x: int
    y: int
    motion: Motion = STILL


def _donkey(face: str, motion: Motion = STILL, body: str = "body", x: int = 8, y: int = 0) -> list[Figure]:
    return [Figure(body, x, y + 21), Figure(face, x + 28, y, motion)]


def _child(name: str, x: int = 96) -> Figure:
    return Figure(f"child-{name}", x, 5, BOB)


CALLING = [Figure("voice", 85, 19, BLINK), _child("calls")]
BLOWING = [Figure("wind", 76, 22, BLOW), _child("blows")]

# Each antic has two pictures: the request and the thanks. Later figures stand in front.
PICTURES: dict[Antic, tuple[list[Figure], list[Figure]]] = {
    Antic.FLY: (
        [*_donkey("squinting"), Figure("fly", 59, 14, SHAKE), *BLOWING],
        [*_donkey("shocked", x=40), Figure("fly", 47, 17, HOP), Figure("flight", 16, 6, BLINK)],
    ),
    Antic.COUNT: (
        [*_donkey("cross", SHAKE), Figure("three-fingers", 72, 7, BOB), _child("calls", 98)],
        [*_donkey("puzzled", BOB, "standing", x=24), Figure("three-fingers", 94, 7), Figure("speed", 6, 26, BLOW)],
    ),
    Antic.HEN: (
        [*_donkey("glad", SHAKE, x=0), Figure("hen", 61, 18, HOP), Figure("child-flaps", 91, 4, HOP)],
        [*_donkey("shocked", body="standing", x=48), Figure("egg", 22, 18, SHAKE), Figure("nest", 17, 40)],
    ),
    Antic.SOCK: (
        [
            *_donkey("straining", SHAKE),
            Figure("smell", 70, 8, BOB),
            Figure("smell", 70, 26, BOB),
            _child("holds-nose", 91),
        ],
        [*_donkey("puzzled", x=14), Figure("sock", 80, 18), Figure("smell", 88, 4, BOB), Figure("fly", 108, 12, HOP)],
    ),
    Antic.LION: (
        [*_donkey("shocked", SHAKE, x=0), Figure("lion", 61, 7, SHAKE), _child("roars", 98)],
        [*_donkey("puzzled", x=14), Figure("mouse", 80, 29, HOP)],
    ),
    Antic.SNEEZE: (
        [*_donkey("straining", BOB), Figure("feather", 64, 8, SHAKE), *CALLING],
        [
            *_donkey("earless"),
            Figure("burst", 67, 14, BLINK),
            Figure("ear", 88, 4, HOP),
            Figure("other-ear", 110, 12, BOB),
        ],
    ),
    Antic.TUMMY: (
        [
            *_donkey("straining", SHAKE, "round-body"),
            Figure("bubbles", 66, 22, BOB),
            Figure("child-rubs", 90, 4, SHAKE),
        ],
        [
            Figure("puff", 2, 22, BLOW),
            *_donkey("glad", x=32),
            Figure("duck", 96, 20, HOP),
            Figure("query", 101, 5, BLINK),
        ],
    ),
    Antic.KISS: (
        [*_donkey("cross"), Figure("heart", 70, 14, BLOW), Figure("heart", 83, 23, BLOW), _child("kisses")],
        [Figure("frog", 38, 0, HOP), Figure("heart", 22, 14, BOB), Figure("heart", 96, 14, BOB)],
    ),
    Antic.HIDE: (
        [*_donkey("glad", SHAKE), Figure("bucket", 35, 9), Figure("query", 73, 6, BLINK), *CALLING],
        [*_donkey("glad", BOB, x=14), Figure("bucket", 88, 6, HOP), Figure("speed", 72, 12, BLINK)],
    ),
    Antic.MOO: (
        [*_donkey("puzzled", SHAKE, x=0), Figure("cow", 57, 16), Figure("query", 66, 6, BLINK), _child("calls", 98)],
        [
            *_donkey("straining", BOB, x=18),
            Figure("burst", 77, 12, BLINK),
            Figure("notes", 100, 8, BOB),
            Figure("notes", 108, 26, HOP),
        ],
    ),
    Antic.GUM: (
        [
            *_donkey("straining", SHAKE),
            Figure("gum", 4, 40),
            Figure("rope", 62, 25, SHAKE),
            Figure("child-pulls", 82, 4, SHAKE),
        ],
        [*_donkey("shocked", SHAKE, "standing", x=40), Figure("strings", 22, 32, SHAKE)],
    ),
    Antic.LEGS: (
        [
            *_donkey("puzzled"),
            Figure("z", 62, 39, BOB),
            Figure("big-z", 70, 33, BOB),
            Figure("big-z", 80, 25, BOB),
            _child("whispers"),
        ],
        [
            Figure("standing", 34, 21, HOP),
            Figure("glad", 62, 0, HOP),
            Figure("notes", 100, 14, BOB),
            Figure("notes", 16, 10, BOB),
        ],
    ),
    Antic.RAIN: (
        [*_donkey("cross", x=14), Figure("cloud", 3, 0), Figure("rain", 5, 15, FALL), Figure("clap", 81, 6, HOP)],
        [
            Figure("other-stick", 31, 20, BOB),
            Figure("stick", 81, 20, BOB),
            Figure("snowman", 43, 21),
            Figure("shocked", 49, 0, SHAKE),
            *(Figure("flake", x, y, FALL) for x, y in ((6, 4), (26, 14), (12, 30), (96, 2), (114, 16), (102, 34))),
        ],
    ),
    Antic.GRUMPY: (
        [*_donkey("cross"), _child("silly", 78)],
        [
            *_donkey("glad", HOP, x=28),
            Figure("tear", 46, 12, FALL),
            Figure("tear", 89, 12, FALL),
            Figure("burst", 98, 8, BLINK),
        ],
    ),
    Antic.MOTOR: (
        [Figure("key", 9, 10, SHAKE), *_donkey("puzzled", x=0), Figure("car", 62, 24, SHAKE), _child("calls", 98)],
        [
            Figure("puff", 0, 20, BLOW),
            Figure("speed", 34, 8, BLOW),
            *_donkey("shocked", SHAKE, "standing", x=42),
            Figure("wheel", 50, 32, HOP),
            Figure("wheel", 77, 32, BOB),
        ],
    ),
    Antic.HICCUPS: (
        [
            *_donkey("shocked", HOP, x=0),
            Figure("bubbles", 57, 4, BOB),
            Figure("ghost", 75, 14, BOB),
            _child("calls", 98),
        ],
        [Figure("body", 40, 21, HOP), Figure("puzzled", 68, 0), Figure("bubbles", 27, 10, HOP)],
    ),
    Antic.PANCAKE: (
        [Figure("pancake", 2, 25, SHAKE), *BLOWING],
        [
            Figure("balloon", 37, 5, BOB),
            Figure("shocked", 49, 1, BOB),
            Figure("cloud", 0, 26, BLOW),
            Figure("cloud", 91, 32, BLOW),
        ],
    ),
}


def draw_antic(canvas: Canvas, view: View, antic: Antic, frame: int, age: float) -> None:
    """Draw one frame of an antic over the turn screen.

    The band of orders moves to the bottom and stays in sight, because an order that came back would look new.
    """
    orders = canvas.image.crop((0, ORDERS.y, WIDTH, ORDERS.y + ORDERS.height))
    canvas.image.paste(0, (0, 0, *PANEL))
    canvas.put(_stage(view, antic, frame, age), 0, DROP[frame] if frame < len(DROP) else 0)
    canvas.put(orders, 0, STAGE_HEIGHT + 1)


def _stage(view: View, antic: Antic, frame: int, age: float) -> Picture:
    request, thanks = PICTURES[antic]
    stage = Canvas(WIDTH, STAGE_HEIGHT)
    for name, x, y, motion in request if age < antic_times(view).thanks else thanks:
        if shift := motion[frame % len(motion)]:
            stage.over(sheet_picture("antics", name), x + shift[0], y + shift[1])
    return stage.image
