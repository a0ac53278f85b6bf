"""`setup`, and the two screens that seat a robot."""

from itertools import zip_longest

from companion.dialogue.seating import Robot, RobotFruit
from companion.dialogue.view import View
from companion.game import Fruit
from companion.game.pieces import HAND_SIZES

from .canvas import STAGE, Box, Canvas, Part
from .compose import column, doubled, row
from .font import number, text
from .sprites import Picture

SEATS = Box(32, 0, 88, 16)
BELOW = Box(32, 17, 88, 12)


def draw_setup(canvas: Canvas, view: View) -> None:
    if view.selected == "start":
        canvas.put("face-happy", 0, 0)
        _deal(canvas, view)
    else:
        canvas.put("face", 0, 0)
        _stools(canvas, view)


def _stools(canvas: Canvas, view: View) -> None:
    """In playing order, with a question mark on the next one."""
    pitch = SEATS.width // len(Fruit)
    sitters: list[Part] = [*view.seats, number("?")]
    robots = [bool(level) for level in view.seats.values()]
    for seat, (_, sitter, robot) in enumerate(zip_longest(Fruit, sitters[: len(Fruit)], robots)):
        x = SEATS.x + seat * pitch
        if sitter:
            canvas.centre(sitter, SEATS._replace(x=x, width=pitch))
        canvas.centre("stool" if sitter else "free-stool", BELOW._replace(x=x, width=pitch))
        canvas.centre("mini-robot" if robot else text(str(seat + 1)), Box(x, BELOW.y + 4, pitch, 9))


def _deal(canvas: Canvas, view: View) -> None:
    count = HAND_SIZES[len(view.seats)]
    players = (column("mini-robot", f"mini-{fruit}") if level else fruit for fruit, level in view.seats.items())
    canvas.centre(row(*players), SEATS)
    canvas.centre(row(number(count), row(*["card-back"] * count, gap=1)), BELOW)


def draw_robot(canvas: Canvas, view: View, shown: Robot | RobotFruit) -> None:
    canvas.centre(_robot(view, shown), STAGE)


def _robot(view: View, shown: Robot | RobotFruit) -> Picture:
    level = [shown.level] if isinstance(shown, RobotFruit) else []
    if not view.selected or view.selected == "cancel":
        return row(*level, "robot-face", number("?"), gap=8)
    return row(*level, "robot-face", f"big-{view.selected}" if level else doubled(view.selected), gap=8)
