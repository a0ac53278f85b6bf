"""Setting the table up: the steps of the guide, and the reminder that stands for them in other games."""

from collections.abc import Mapping, Sequence

from companion.dialogue.guide import STEPS, Guide, Step
from companion.dialogue.orders import Do, Order
from companion.dialogue.view import View
from companion.game import Fruit
from companion.game.pieces import FRUIT_ON_A_TRAY, HAND_SIZES

from .canvas import WIDTH, Box, Canvas, Part
from .compose import column, doubled, row, standing
from .font import number
from .pieces import heap, in_the_basket
from .signs import press_the_tick
from .sprites import Picture

PICTURE = Box(0, 0, WIDTH, 40)
GUIDE_CAPTION = Box(0, 41, WIDTH, 9)
PROGRESS = Box(0, 50, 60, 13)
TICK = Box(WIDTH - 45, 50, 45, 13)


def draw_guide(canvas: Canvas, view: View, shown: Guide) -> None:
    canvas.centre(_step(view, shown.step), PICTURE)
    reached = STEPS.index(shown.step) + 1
    dots = ["step-done"] * reached + ["step-to-come"] * (len(STEPS) - reached)
    canvas.centre(row(*dots, gap=3), PROGRESS)
    canvas.centre(press_the_tick(), TICK)


def _step(view: View, step: Step) -> Picture:
    match step:
        case Step.BRIDGE:
            return row("box", "arrow", "big-bridge")
        case Step.TILES:
            return row(_mixing(), column("mix", "arrow", gap=4), "big-stack", gap=6)
        case Step.TRAYS:
            trays = [_tray(fruit, view.head_start.get(fruit, 0)) for fruit in view.seats]
            return standing(*trays, gap=(WIDTH - 31 * len(trays)) // len(trays) or 1)
        case Step.DONKEY:
            return _donkey_at_the_bridge()
        case Step.DEAL:
            return _dealing(view)
        case Step.STORY:
            return _dream()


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
    canvas = Canvas(WIDTH, PICTURE.height)
    canvas.put(doubled("donkey"), 0, 4)
    canvas.put("arrow-down", 6, 8)
    canvas.put("big-bridge", 47, 10)
    canvas.fill(Box(0, PICTURE.height - 1, 68, 1))
    canvas.fill(Box(106, PICTURE.height - 1, 21, 1))
    return canvas.image


def _dealing(view: View) -> Picture:
    """The robot has cards of its own."""
    count, children = HAND_SIZES[len(view.seats)], [fruit for fruit, level in view.seats.items() if not level]
    size, card = ("", "new-card") if len(children) < 3 else ("mini-", "mini-card")
    hands = Canvas(93, PICTURE.height)
    pitch = PICTURE.height // len(children)
    for seat, fruit in enumerate(children):
        cards = row(*[card] * count, gap=1 if len(children) < 3 else 3)
        hands.centre(cards, Box(0, seat * pitch, cards.width, pitch))
        hands.centre(size + fruit, Box(cards.width + 2, seat * pitch, 16, pitch))
    return row(
        "draw-pile", column(number(count), "arrow", gap=2), hands.image.crop((0, 0, cards.width + 18, 40)), gap=3
    )


def _dream() -> Picture:
    """In a bubble, since nothing is to be moved: the way to the market, and a crown for the most fruit."""
    canvas, bubble = Canvas(WIDTH, PICTURE.height), Box(35, 0, WIDTH - 35, PICTURE.height)
    canvas.put("face-happy", 0, 9)
    canvas.put("thought", 28, 20)
    canvas.frame(bubble)
    journey = column(standing("donkey-trot", "market", gap=8), row(*["plank"] * 5, gap=1), gap=1)
    canvas.centre(row(journey, column("crown", "harvest", "open-basket"), gap=5), bubble)
    return canvas.image


def draw_reminder(canvas: Canvas, view: View) -> None:
    """Each thing to do is a column, read downwards."""
    columns = [_to_set_up(order) for order in view.orders if order.do is not Do.HEAD_START]
    if view.head_start:
        columns.append(column("arrow-down", ahead) if (ahead := _ahead(view.head_start)).height < 30 else ahead)
    canvas.centre(standing(*columns, gap=3 if view.head_start else 11), PICTURE)


def _ahead(head_start: Mapping[Fruit, int]) -> Picture:
    fruits: Sequence[Fruit] = [fruit for fruit, count in head_start.items() for _ in range(count)]
    return in_the_basket(fruits)


def _to_set_up(order: Order) -> Part:
    match order.do:
        case Do.EMPTY_BASKET:
            return column("basket", "arrow-down", column("few-fruit", "tray", gap=-1), gap=2)
        case Do.STACK_TILES:
            return column("mix", "arrow-down", "tile-stack", gap=2)
        case Do.PLACE_DONKEY:
            return column("arrow-down", "donkey", row("bank", "water", gap=1), gap=2)
        case Do.DEAL:
            return column(number(order.count), "hand", gap=4)
        case _:
            raise ValueError(f"{order.do} is no part of setting up")
