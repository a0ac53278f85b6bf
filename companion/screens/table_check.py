"""Draws how the table should be after a correction, as one still picture that is 16 pixels high."""

from collections import Counter
from collections.abc import Callable, Sequence

from companion.dialogue.cues import Correction
from companion.dialogue.orders import Action, Order
from companion.dialogue.view import View
from companion.game import Game

from .canvas import Part
from .compose import column, row
from .font import number, text
from .sprites import Picture


def table_check(view: View, width: int) -> Picture:
    """Return the picture of a correction's orders, as large as fits in this width."""
    game, orders = view.running_match.game, view.orders
    mark = "undo" if view.correction is Correction.UNDO else "fix"
    bridge, cards, counts, trays = _bridge(game, orders), _cards(orders), _counts(orders), _trays(orders)
    large = [*_bridge(game, orders, "tile-stack"), *_basket("basket", counts, _large), *trays, *cards]
    pictures = [
        row(mark, *large, gap=7),
        row(*large, gap=5),
        row(*bridge, *_basket("mini-basket", counts, _side_by_side), *trays, *cards, gap=4),
        row(*bridge, *_basket("mini-basket", counts, _stacked), *trays, *cards, gap=4),
        row(*bridge, *_basket("mini-basket", counts, _stacked), *trays, gap=2),
        row(*bridge, *_basket("mini-basket", counts, _stacked), gap=2),  # the shelf still shows the trays
    ]
    return next((picture for picture in pictures if picture.width <= width), pictures[-1])


def _bridge(game: Game, orders: Sequence[Order], *beside: Part) -> list[Picture]:
    """Return the donkey on its tile, with that tile's number."""
    if all(order.action is not Action.CHECK_BRIDGE for order in orders):
        return []
    if game.arrived:
        return [row("mini-donkey", "mini-market", gap=1)]
    ground = "plank-broken" if game.stuck else "plank" if game.tiles else "bank"
    return [row(column("mini-donkey", ground, gap=0), number(len(game.tiles)), *beside, gap=2)]


def _counts(orders: Sequence[Order]) -> dict[str, str]:
    """Return each fruit with its count, or while the counts are secret with the pieces that go in or out."""
    change = Counter(str(order.fruit) for order in orders if order.action is Action.LOAD)
    change.subtract(str(order.fruit) for order in orders if order.action is Action.UNLOAD)
    counts = {str(order.fruit): str(order.count) for order in orders if order.action is Action.CHECK_BASKET}
    return counts | {fruit: f"{pieces:+}" for fruit, pieces in change.items() if pieces}


def _basket(basket: str, counts: dict[str, str], draw: Callable[[str, str], Picture]) -> list[Picture]:
    return [row(basket, *(draw(fruit, count) for fruit, count in counts.items()), gap=3)] if counts else []


def _large(fruit: str, count: str) -> Picture:
    return row(fruit, number(count) if count.isdigit() else text(count), gap=1)


def _side_by_side(fruit: str, count: str) -> Picture:
    return row(f"mini-{fruit}", text(count), gap=1)


def _stacked(fruit: str, count: str) -> Picture:
    digits = text(count)
    return column(f"mini-{fruit}", digits.crop(digits.getbbox()), gap=0)


def _trays(orders: Sequence[Order]) -> list[Picture]:
    """Return each tray that a late order has changed, with its count."""
    return [
        column(_side_by_side(str(order.fruit), str(order.count)), "small-tray", gap=0)
        for order in orders
        if order.action is Action.CHECK_TRAY
    ]


def _cards(orders: Sequence[Order]) -> list[Picture]:
    """Return the players whose cards go back into their hands."""
    players = [f"mini-{order.fruit}" for order in orders if order.action is Action.TAKE_BACK]
    return [row("divider", *players, "undraw", gap=1)] if players else []
