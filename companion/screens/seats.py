"""Draws the screens on which players and robots join, and on which a head start is given."""

from companion.dialogue.flows.head_start import AskHeadStart, HeadStartScreen
from companion.dialogue.flows.seating import Robot, RobotFruit, SetupItem
from companion.dialogue.view import Event, View
from companion.game import Fruit

from .canvas import CAPTION, STAGE, Box, Canvas, Part
from .compose import column, doubled, row
from .faces import face
from .font import number, text
from .pieces import in_the_basket
from .signs import draw_press
from .sprites import Picture

SEAT = Box(30, 0, 20, 16)
STOOL = Box(30, 17, 20, 12)


def draw_setup(canvas: Canvas, view: View) -> None:
    """Draw four stools in playing order, with the players who have joined so far."""
    ready = view.selected in (SetupItem.GUIDE, SetupItem.START, SetupItem.JOURNEY)
    canvas.put(face(view, "face-happy" if ready else "face"), 0, 0)
    seated = list(view.seats)
    for seat in range(len(Fruit)):
        x = SEAT.x + seat * SEAT.width
        label: Part = text(str(seat + 1))
        if seat < len(seated):
            sitter, stool, label = _seated(view, seated[seat], label)
            canvas.centre(sitter, SEAT._replace(x=x))
        elif seat == len(seated):
            canvas.centre("join" if ready else number("?"), SEAT._replace(x=x))
            stool = "free-stool" if ready else "stool"
        else:
            stool = "free-stool"
        canvas.centre(stool, STOOL._replace(x=x))
        canvas.centre(label, Box(x, STOOL.y + 2, STOOL.width, 9))
    draw_press(canvas)


def _seated(view: View, fruit: Fruit, seat_number: Part) -> tuple[Part, str, Part]:
    """Return the pictures of a player, their seat and its label. A player with a head start sits in a basket."""
    robot = view.seats[fruit]
    if ahead := view.head_start.get(fruit):
        return column("mini-robot", f"mini-{fruit}") if robot else fruit, "basket-stool", text(str(ahead))
    if name := view.names.get(fruit):
        return fruit, "stool", text(name.written[0])
    return fruit, "stool", "mini-robot" if robot else seat_number


def seated_names(view: View) -> Picture | None:
    """Return the line of names that `setup` shows after somebody has sat down: the last ones, as many as fit."""
    if not view.cue or view.cue.event is not Event.SEATED:
        return None
    names = [view.names[fruit].written for fruit in view.seats if fruit in view.names]
    lines = (text(", ".join(names[first:])) for first in range(len(names)))
    return next((line for line in lines if line.width <= CAPTION.width), None)


def draw_head_start(canvas: Canvas, view: View, shown: HeadStartScreen) -> None:
    """Draw the question of who gets a head start, or of how large it is."""
    option = view.selected or "cancel"
    if isinstance(shown, AskHeadStart):
        picture = row(f"big-{shown.fruit}", in_the_basket([shown.fruit] * int(option)), number(option), gap=10)
    else:
        picture = row(number("?") if option == "cancel" else f"big-{option}", doubled("head-start"), gap=12)
    canvas.centre(picture, STAGE)


def draw_robot(canvas: Canvas, view: View, shown: Robot | RobotFruit) -> None:
    """Draw the question of which robot joins, or of which fruit it plays."""
    canvas.centre(_robot(view, shown), STAGE)
    draw_press(canvas, "right" if view.selected == "cancel" else "ok")


def _robot(view: View, shown: Robot | RobotFruit) -> Picture:
    level = [shown.level] if isinstance(shown, RobotFruit) else []
    if not view.selected or view.selected == "cancel":
        return row(*level, "robot-face", number("?"), gap=8)
    return row(*level, "robot-face", f"big-{view.selected}" if level else doubled(view.selected), gap=8)
