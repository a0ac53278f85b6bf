"""The orders that tell the players what to do with the real pieces."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto

from companion.game import Arrived, Effect, Flipped, Fruit, Laid, Loaded, Pecked, Unloaded, Wished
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
    ADD_TO_TRAY = auto()  # a `fruit` from the box
    DISCARD = auto()  # `count` cards of the player `fruit`
    DRAW = auto()
    # After a correction. These say how the table should be, so obeying one twice does no harm:
    CHECK_BRIDGE = auto()  # the tiles, the stack and the donkey
    CHECK_BASKET = auto()  # `count` of a `fruit`
    CHECK_TRAY = auto()  # `count` of a `fruit`, on a journey
    CHECK_HAND = auto()  # of the player `fruit`, who has played
    TAKE_BACK = auto()  # `count` cards of the player `fruit`
    # Before the first move:
    FILL_TRAYS = auto()  # with all the fruit, since a journey leaves some in the box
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


_SETTING_UP = (Action.FILL_TRAYS, Action.STACK_TILES, Action.PLACE_DONKEY, Action.DEAL)


def before_the_first_move(match: Match) -> tuple[Order, ...]:
    """Return the orders that set the table up for a new match."""
    head_start = [Order(Action.HEAD_START, fruit, count) for fruit, count in match.head_start.items()]
    if match.virtual:
        return tuple(head_start)
    deal = Order(Action.DEAL, count=match.game.hand_size)
    return Order(Action.FILL_TRAYS), Order(Action.STACK_TILES), Order(Action.PLACE_DONKEY), deal, *head_start


def after_the_move(match: Match) -> tuple[Order, ...]:
    """Return the orders for the last move of the match."""
    game, move = match.game, match.last_entry.move
    orders = [order for effect in match.last_effects for order in orders_for_effect(effect, len(game.tiles))]
    if (cards := match.cards_traded(move)) and not match.by_robot(move) and not game.is_over:
        orders += [Order(Action.DISCARD, move.player, cards), Order(Action.DRAW, move.player, cards)]
    return tuple(orders)


def seconds_to_carry_out(orders: Iterable[Order]) -> float:
    """Return how many seconds the players need for these orders, once they have heard them all."""
    return sum(SETTING_UP_S if order.action in _SETTING_UP else DOING_S for order in orders)


def orders_for_effect(effect: Effect, tiles: int) -> list[Order]:
    """Return the orders for one effect of a move after which so many tiles are laid."""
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
        case Wished(fruit):
            return [Order(Action.ADD_TO_TRAY, fruit)]
        case Pecked():
            return []
