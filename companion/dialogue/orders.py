"""The orders that tell the players what to do with the real pieces."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from companion.game import Arrived, Effect, Flipped, Fruit, Laid, Loaded, SwapHand, Unloaded
from companion.game.moves import card_of
from companion.play.match import Match

DOING_S = 1.0  # for each order, once all are told; most are carried out during the telling
SETTING_UP_S = 5.0


class Action(StrEnum):
    """The kind of thing that an order asks for."""

    # After a move:
    FLIP = auto()  # the broken tile
    LAY = auto()  # the new tile, in the place `count`
    STEP = auto()  # the donkey, onto it
    TO_MARKET = auto()
    LOAD = auto()  # a `fruit`, into the basket
    UNLOAD = auto()
    DISCARD = auto()  # `count` cards of the player `fruit`
    DRAW = auto()
    # After an undo, beside LOAD and UNLOAD:
    UNFLIP = auto()
    UNLAY = auto()
    STEP_BACK = auto()
    FROM_MARKET = auto()
    UNDISCARD = auto()
    UNDRAW = auto()
    # Before the first move:
    EMPTY_BASKET = auto()
    STACK_TILES = auto()
    PLACE_DONKEY = auto()
    DEAL = auto()  # `count` cards each
    HEAD_START = auto()  # `count` of a `fruit`


@dataclass(frozen=True)
class Order:
    """One thing that the players must do with the real pieces."""

    action: Action
    fruit: Fruit | None = None
    count: int = 1


_OPPOSITES = (
    (Action.FLIP, Action.UNFLIP),
    (Action.LAY, Action.UNLAY),
    (Action.STEP, Action.STEP_BACK),
    (Action.TO_MARKET, Action.FROM_MARKET),
    (Action.LOAD, Action.UNLOAD),
    (Action.UNLOAD, Action.LOAD),
    (Action.DISCARD, Action.UNDISCARD),
    (Action.DRAW, Action.UNDRAW),
)
_SETTING_UP = (Action.EMPTY_BASKET, Action.STACK_TILES, Action.PLACE_DONKEY, Action.DEAL)


def before_the_first_move(match: Match) -> tuple[Order, ...]:
    """Return the orders that set the table up for a new match."""
    head_start = [Order(Action.HEAD_START, fruit, count) for fruit, count in match.head_start.items()]
    deal = Order(Action.DEAL, count=match.game.hand_size)
    return Order(Action.EMPTY_BASKET), Order(Action.STACK_TILES), Order(Action.PLACE_DONKEY), deal, *head_start


def after_the_move(match: Match) -> tuple[Order, ...]:
    """Return the orders for the last move of the match."""
    game, move = match.game, match.entries[-1].move
    orders = [order for effect in game.effects for order in _for_effect(effect, len(game.tiles))]
    cards = game.hand_size if isinstance(move, SwapHand) else int(card_of(move) is not None)
    if cards and not match.by_robot(move) and not game.is_over:
        orders += [Order(Action.DISCARD, move.player, cards), Order(Action.DRAW, move.player, cards)]
    return tuple(orders)


def after_an_undo(match: Match) -> tuple[Order, ...]:
    """Return the orders that put the pieces back. `match` is the one before the undo."""
    orders: list[Order] = []
    for _ in match.undoable:
        orders += _taken_back(after_the_move(match))
        match = match.before_last_move()
    return tuple(orders)


def after_a_correction(carried_out: Iterable[Order], right: Match) -> tuple[Order, ...]:
    """Return the orders that lead from a partly carried out wrong move to the right one."""
    done, due = Counter(carried_out), Counter(after_the_move(right))
    return *_taken_back((done - due).elements()), *(due - done).elements()


def seconds_to_carry_out(orders: Iterable[Order]) -> float:
    """Return how many seconds the players need for these orders, once they have heard them all."""
    return sum(SETTING_UP_S if order.action in _SETTING_UP else DOING_S for order in orders)


def _for_effect(effect: Effect, tiles: int) -> list[Order]:
    match effect:
        case Flipped():
            return [Order(Action.FLIP)]
        case Laid():
            return [Order(Action.LAY, count=tiles), Order(Action.STEP)]
        case Loaded(fruit):
            return [Order(Action.LOAD, fruit)]
        case Unloaded(fruit):
            return [Order(Action.UNLOAD, fruit)]
        case Arrived():
            return [Order(Action.TO_MARKET)]


def _taken_back(orders: Iterable[Order]) -> list[Order]:
    return [replace(order, action=dict(_OPPOSITES)[order.action]) for order in orders][::-1]
