"""Draws how to set the table up, step by step."""

from companion.dialogue.flows.set_up import Guide, Step, guide_steps
from companion.dialogue.view import View
from companion.game import Fruit
from companion.game.pieces import FRUIT_ON_A_TRAY, HAND_SIZES

from .canvas import WIDTH, Box, Canvas
from .compose import bottom_row, column, doubled, row
from .faces import face
from .font import number
from .pieces import heap, in_the_basket
from .signs import press_the_tick
from .sprites import Picture

PICTURE = Box(0, 0, WIDTH, 40)
GUIDE_CAPTION = Box(0, 41, WIDTH, 9)
PROGRESS = Box(0, 50, 82, 13)
TICK = Box(WIDTH - 45, 50, 45, 13)


def draw_guide(canvas: Canvas, view: View, shown: Guide) -> None:
    """Draw one step of the guide, with dots that show the progress and a sign to press the tick."""
    steps = guide_steps(view.running_match)
    draw_step(canvas, step_picture(view, shown.step), step_dots(steps.index(shown.step) + 1, len(steps)))


def draw_step(canvas: Canvas, picture: Picture, progress: Picture | None) -> None:
    """Draw a large picture, and below its caption the progress and a sign to press the tick."""
    canvas.centre(picture, PICTURE)
    if progress:
        canvas.centre(progress, PROGRESS)
    canvas.centre(press_the_tick(), TICK)


def step_dots(reached: int, steps: int) -> Picture:
    """Return a row of dots, of which those for the steps reached are full."""
    return row(*("step-done" if step < reached else "step-to-come" for step in range(steps)), gap=3)


def step_picture(view: View, step: Step) -> Picture:
    """Return the picture of one step of the guide."""
    match step:
        case Step.BRIDGE:
            return row("box", "arrow", "big-bridge")
        case Step.TILES:
            return row(_mixing(), column("mix", "arrow", gap=4), "big-stack", gap=6)
        case Step.TRAYS:
            trays = [_tray(fruit, view.head_start.get(fruit, 0)) for fruit in view.seats]
            return bottom_row(*trays, gap=(WIDTH - 31 * len(trays)) // len(trays) or 1)
        case Step.DONKEY:
            return _donkey_at_the_bridge()
        case Step.DEAL:
            return _dealing(view)
        case Step.STORY:
            return _dream(view)


def _mixing() -> Picture:
    canvas = Canvas(61, PICTURE.height)
    for x, y in (3, 2), (23, 0), (43, 4), (0, 15), (21, 13), (44, 17), (4, 28), (23, 26), (42, 30):
        canvas.put("tile-back", x, y)
    return canvas.image


def _tray(fruit: Fruit, ahead: int) -> Picture:
    if not ahead:
        return column(heap([fruit] * FRUIT_ON_A_TRAY), "long-tray", gap=-2)
    rest = column(row(fruit, number(FRUIT_ON_A_TRAY - ahead), gap=1), "long-tray", gap=-2)
    return column(in_the_basket([fruit] * ahead), rest, gap=2)


def _donkey_at_the_bridge() -> Picture:
    """Return the donkey in front of the bridge, with room for the first tile, which lies on the table."""
    canvas = Canvas(WIDTH, PICTURE.height)
    canvas.put(doubled("donkey"), 0, 4)
    canvas.put("arrow-down", 6, 8)
    canvas.put("free-place", 45, 33)
    canvas.put("big-bridge", 63, 10)
    canvas.fill(Box(0, PICTURE.height - 1, 84, 1))
    return canvas.image


def _dealing(view: View) -> Picture:
    """Return the picture of dealing the cards. Robots are left out, since they have their own cards."""
    count = view.game.hand_size if view.game else HAND_SIZES[len(view.seats)]
    children = [fruit for fruit, level in view.seats.items() if not level]
    if len(children) < 3:
        cards = row(*["new-card"] * count, gap=1)
        hands = row(column(*[cards] * len(children), gap=4), column(*children, gap=3), gap=2)
    else:
        small = [column(f"mini-{fruit}", row(*["mini-card"] * count, gap=1)) for fruit in children]
        hands = column(row(*small[:2], gap=9), row(*small[2:], gap=9), gap=2)
    return row(column("mix", "draw-pile"), column(number(count), "arrow", gap=2), hands, gap=3)


def _dream(view: View) -> Picture:
    """Return the donkey's dream of the market and the crown. It is in a bubble, since no piece is to be moved."""
    canvas, bubble = Canvas(WIDTH, PICTURE.height), Box(35, 0, WIDTH - 35, PICTURE.height)
    canvas.put(face(view, "face-happy"), 0, 9)
    canvas.put("thought", 28, 20)
    canvas.frame(bubble)
    journey = column(bottom_row("donkey-trot", "market", gap=8), row(*["plank"] * 5, gap=1), gap=1)
    canvas.centre(row(journey, column("crown", "harvest", "open-basket"), gap=5), bubble)
    return canvas.image
