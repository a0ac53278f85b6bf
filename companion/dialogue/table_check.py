"""The orders after a correction. They say how the table should be, since nobody knows what has been carried out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from companion.game import Arrived, FixBasket, Flipped, Fruit, Game, Laid, Loaded, Unloaded, Wished
from companion.play.match import Match

from .orders import Action, Order


def check_table(game: Game, moves: Iterable[Game], earlier: Sequence[Order] = ()) -> list[Order]:
    """Return how the bridge and the basket should be, as far as these moves or the `earlier` orders touch them."""
    fruits = {order.fruit for order in earlier if order.action is Action.CHECK_BASKET}
    trays = {order.fruit for order in earlier if order.action is Action.CHECK_TRAY}
    bridge = any(order.action is Action.CHECK_BRIDGE for order in earlier)
    for move in moves:
        bridge |= any(isinstance(effect, Laid | Flipped | Arrived) for effect in move.effects)
        fruits |= {effect.fruit for effect in move.effects if isinstance(effect, Loaded | Unloaded)}
        trays |= {effect.fruit for effect in move.effects if isinstance(effect, Wished)}
        if isinstance(move.last_move, FixBasket):
            fruits.add(move.last_move.player)
    basket = [Order(Action.CHECK_BASKET, fruit, count) for fruit, count in game.basket.items() if fruit in fruits]
    basket += [Order(Action.CHECK_TRAY, fruit, count) for fruit, count in game.trays.items() if fruit in trays]
    return [Order(Action.CHECK_BRIDGE, count=len(game.tiles)), *basket] if bridge else basket


def after_a_correction(
    match: Match, taken_back: Sequence[Game], made: Sequence[Game], earlier: Sequence[Order], counts_hidden: bool
) -> tuple[Order, ...]:
    """Return the orders for a correction, added to the `earlier` ones of the correction before it.

    `taken_back` and `made` have the game after each move that the correction takes back, and that it makes.
    """
    orders = check_table(match.game, [*taken_back, *made], earlier)
    if counts_hidden:
        orders = [order for order in orders if order.action is not Action.CHECK_BASKET]
        orders += _pieces_to_move(taken_back, made)
    return *orders, *_card_orders(match, taken_back, made, earlier)


def _pieces_to_move(taken_back: Iterable[Game], made: Iterable[Game]) -> Iterator[Order]:
    change = _basket_change(made)
    change.subtract(_basket_change(taken_back))
    for fruit, pieces in change.items():
        yield from [Order(Action.LOAD if pieces > 0 else Action.UNLOAD, fruit)] * abs(pieces)


def _basket_change(moves: Iterable[Game]) -> Counter[Fruit]:
    change = Counter[Fruit]()
    for effect in (effect for move in moves for effect in move.effects if isinstance(effect, Loaded | Unloaded)):
        change[effect.fruit] += 1 if isinstance(effect, Loaded) else -1
    return change


def _card_orders(
    match: Match, taken_back: Sequence[Game], made: Sequence[Game], earlier: Sequence[Order]
) -> list[Order]:
    played = _cards_played(match, made)
    returned = _cards_played(match, taken_back) - played
    returned.update({order.fruit: order.count for order in earlier if order.action is Action.TAKE_BACK})
    full_hands = [] if match.game.is_over else [player for player in played if player not in returned]
    return [
        *(Order(Action.TAKE_BACK, player, count) for player, count in returned.items()),
        *(Order(Action.CHECK_HAND, player, match.game.hand_size) for player in full_hands),
    ]


def _cards_played(match: Match, moves: Iterable[Game]) -> Counter[Fruit | None]:
    """Count the cards that each human traded in these moves."""
    cards = Counter[Fruit | None]()
    for move in (game.last_move for game in moves):
        if move and not match.by_robot(move):
            cards[move.player] += match.cards_traded(move)
    return +cards
