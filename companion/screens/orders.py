"""Draws orders, which tell the players how to move the real pieces, as signs at most 16 pixels high.

A sign shows each piece to be moved exactly once.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from companion.dialogue.orders import Action, Order
from companion.dialogue.view import View
from companion.game import Fruit
from companion.game.pieces import BRIDGE_LENGTH

from .canvas import Box, Canvas
from .compose import column, mirrored, row
from .font import text
from .sprites import Picture, sprite
from .table_check import table_check

HEIGHT = 16
GAP = 6
FRUIT_WIDTH = 16  # of the widest, so that the arrow and the basket stand still from one fruit card to the next
ON_THE_TABLE = {1: "lay-first", BRIDGE_LENGTH: "lay-last"}


class Task(NamedTuple):
    """One thing for the players to do with the pieces, which is drawn as one sign."""

    action: Action
    fruits: tuple[Fruit, ...] = ()
    place: int = 1  # of a tile


def tasks(orders: Sequence[Order]) -> list[Task]:
    """Group orders into tasks, leaving out the orders about cards.

    Fruit that goes the same way is one task. So is a step of the donkey together with what it leads to.
    """
    kinds = {order.action for order in orders}
    implied = {Action.DISCARD, Action.DRAW}
    if Action.TO_MARKET in kinds:
        implied.add(Action.STEP)
    found: list[Task] = []
    for order in orders:
        fruits: tuple[Fruit, ...] = (order.fruit,) if order.fruit else ()
        if order.action in implied:
            continue
        if fruits and found and found[-1].action is order.action:
            fruits = found.pop().fruits + fruits
        found.append(Task(order.action, fruits, order.count))
    return found


def fruits_moved(orders: Sequence[Order], action: Action) -> list[Fruit]:
    """Return the fruit of each order that has this action."""
    return [order.fruit for order in orders if order.action is action and order.fruit]


@lru_cache(maxsize=64)
def sign(task: Task, small: bool = False) -> Picture:
    """Return the picture for a task. If the task moves fruit, the basket is at the picture's right end."""
    match task.action:
        case Action.FLIP | Action.STEP:
            return sprite(task.action)
        case Action.LAY:
            return sprite(ON_THE_TABLE.get(task.place, "lay"))
        case Action.TO_MARKET:
            return row("mini-donkey", "mini-arrow", "mini-market", gap=1)
        case Action.LOAD if small:
            return _dropped_in(task.fruits)
        case Action.LOAD:
            return row(_fruit(task.fruits), "arrow", "basket", gap=3)
        case Action.UNLOAD | Action.ADD_TO_TRAY if small:
            return _dropped_on_a_tray(task)
        case Action.UNLOAD:
            return row(_on_a_tray(task.fruits), mirrored("arrow"), "basket", gap=3)
        case Action.ADD_TO_TRAY:
            return row(_on_a_tray(task.fruits), mirrored("arrow"), "mini-box", gap=3)
        case _:
            raise ValueError(f"{task.action} has no sign of its own")


def signs(all_tasks: Sequence[Task], width: int, gap: int) -> list[Picture]:
    """Return a sign for each task: large ones if they fit in a line of this width, or else small ones."""
    large = [sign(task) for task in all_tasks]
    return large if row(*large, gap=gap).width <= width else [sign(task, small=True) for task in all_tasks]


def card_sign(orders: Sequence[Order]) -> Picture | None:
    """Return the sign that shows who draws a new card, or None if nobody does."""
    for order in orders:
        if order.action is Action.DRAW:
            return _card_sign(order)
    return None


def discard_sign(orders: Sequence[Order]) -> Picture | None:
    """Return the sign for cards that go to the discard pile in a swap, or None if there are none."""
    for order in orders:
        if order.action is Action.DISCARD:
            return row("hand" if order.count > 1 else "new-card", "arrow", "discards", gap=3)
    return None


def signs_in_lines(view: View, box: Box, extras: Sequence[Picture] = ()) -> Picture:
    """Return all signs as one picture of up to two lines, for a screen that has no band for orders.

    The extras follow the signs if there is room.
    """
    if view.correction:
        return table_check(view, box.width)
    all_tasks, card = tasks(view.orders), card_sign(view.orders)
    cards = [card] if card else []
    lines = _wrapped([*map(sign, all_tasks), *cards], box.width)
    if len(lines) > 2:
        lines = _wrapped([*(sign(task, small=True) for task in all_tasks), *cards], box.width)
    if len(fuller := _wrapped([*lines, *extras], box.width)) <= 2:
        lines = fuller
    return column(*lines, gap=(box.height - 2 * HEIGHT) // 2)


def _wrapped(pictures: list[Picture], width: int) -> list[Picture]:
    lines: list[list[Picture]] = [[]]
    for picture in pictures:
        if row(*lines[-1], picture, gap=GAP).width > width:
            lines.append([])
        lines[-1].append(picture)
    return [row(*line, gap=GAP) for line in lines]


@lru_cache(maxsize=32)
def _card_sign(order: Order) -> Picture:
    """Return the sign for drawing cards. A divider keeps its fruit from looking like a piece to move."""
    whose = Canvas(9, HEIGHT)
    whose.centre(f"mini-{order.fruit}", Box(0, 0, 9, HEIGHT))
    how_many = [text(str(order.count))] if order.count > 1 else []
    return row("divider", whose.image, order.action, *how_many, gap=1)


def _dropped_in(fruits: tuple[Fruit, ...]) -> Picture:
    """Return fruit, arrow and basket as one small symbol, for a move that has many other orders."""
    first, *others = (f"mini-{fruit}" for fruit in fruits)
    return column(row(first, "mini-arrow-down", *others, gap=1), "low-basket", gap=0)


def _dropped_on_a_tray(task: Task) -> Picture:
    """Return fruit over a tray as one small symbol. Beside it is where it comes from: the basket or the box."""
    source = "mini-basket" if task.action is Action.UNLOAD else "mini-box"
    return row(_few_on_a_tray(task.fruits), column(mirrored("mini-arrow"), source), gap=1)


def _few_on_a_tray(fruits: tuple[Fruit, ...]) -> Picture:
    pieces = row(*(f"mini-{fruit}" for fruit in fruits), gap=1)
    return column(pieces, "small-tray" if len(fruits) == 1 else "tray", gap=0)


def _fruit(fruits: tuple[Fruit, ...]) -> Picture:
    canvas = Canvas((FRUIT_WIDTH + 1) * len(fruits) - 1, HEIGHT)
    for order, fruit in enumerate(fruits):
        canvas.centre(fruit, Box((FRUIT_WIDTH + 1) * order, 0, FRUIT_WIDTH, HEIGHT))
    return canvas.image


def _on_a_tray(fruits: tuple[Fruit, ...]) -> Picture:
    if len(fruits) > 1:
        return _few_on_a_tray(fruits)
    canvas = Canvas(31, HEIGHT)
    canvas.put("long-tray", 0, HEIGHT - 5)
    canvas.over(_fruit(fruits), 8, 0)
    canvas.fill(Box(2, HEIGHT - 1, 27, 1))
    return canvas.image
