"""The instructions after a correction. They say how the table should be, since nobody knows what has been done."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from companion.game import Arrived, FixBasket, Flipped, Fruit, Game, Laid, Loaded, Unloaded, Wished
from companion.play.match import Match

from .instructions import Action, Instruction, move_fruit


def check_table(game: Game, moves: Iterable[Game], earlier: Sequence[Instruction] = ()) -> list[Instruction]:
    """Return how the bridge and the basket should be, as far as these moves or `earlier` instructions touch them."""
    fruits = {instruction.fruit for instruction in earlier if instruction.action is Action.CHECK_BASKET}
    trays = {instruction.fruit for instruction in earlier if instruction.action is Action.CHECK_TRAY}
    bridge = any(instruction.action is Action.CHECK_BRIDGE for instruction in earlier)
    for move in moves:
        bridge |= any(isinstance(effect, Laid | Flipped | Arrived) for effect in move.effects)
        fruits |= {effect.fruit for effect in move.effects if isinstance(effect, Loaded | Unloaded)}
        trays |= {effect.fruit for effect in move.effects if isinstance(effect, Wished)}
        if isinstance(move.last_move, FixBasket):
            fruits.add(move.last_move.player)
    basket = [Instruction(Action.CHECK_BASKET, fruit, count) for fruit, count in game.basket.items() if fruit in fruits]
    basket += [Instruction(Action.CHECK_TRAY, fruit, count) for fruit, count in game.trays.items() if fruit in trays]
    return [Instruction(Action.CHECK_BRIDGE), *basket] if bridge else basket


def after_a_correction(
    match: Match, taken_back: Sequence[Game], made: Sequence[Game], earlier: Sequence[Instruction], counts_hidden: bool
) -> tuple[Instruction, ...]:
    """Return the instructions for a correction, added to the `earlier` ones of the correction before it.

    `taken_back` and `made` have the game after each move that the correction takes back, and that it makes.
    """
    instructions = check_table(match.game, [*taken_back, *made], earlier)
    if counts_hidden:
        instructions = [instruction for instruction in instructions if instruction.action is not Action.CHECK_BASKET]
        instructions += _pieces_to_move(taken_back, made)
    return *instructions, *_card_instructions(match, taken_back, made, earlier)


def _pieces_to_move(taken_back: Iterable[Game], made: Iterable[Game]) -> Iterator[Instruction]:
    change = _basket_change(made)
    change.subtract(_basket_change(taken_back))
    return (move_fruit(fruit, pieces) for fruit, pieces in change.items() if pieces)


def _basket_change(moves: Iterable[Game]) -> Counter[Fruit]:
    change = Counter[Fruit]()
    for effect in (effect for move in moves for effect in move.effects if isinstance(effect, Loaded | Unloaded)):
        change[effect.fruit] += 1 if isinstance(effect, Loaded) else -1
    return change


def _card_instructions(
    match: Match, taken_back: Sequence[Game], made: Sequence[Game], earlier: Sequence[Instruction]
) -> list[Instruction]:
    played = _cards_played(match, made)
    returned = _cards_played(match, taken_back) - played
    returned.update(
        {instruction.fruit: instruction.count for instruction in earlier if instruction.action is Action.TAKE_BACK}
    )
    full_hands = [] if match.game.is_over else [player for player in played if player not in returned]
    return [
        *(Instruction(Action.TAKE_BACK, player, count) for player, count in returned.items()),
        *(Instruction(Action.CHECK_HAND, player, match.game.hand_size) for player in full_hands),
    ]


def _cards_played(match: Match, moves: Iterable[Game]) -> Counter[Fruit | None]:
    """Count the cards that each human traded in these moves."""
    cards = Counter[Fruit | None]()
    for move in (game.last_move for game in moves):
        if move and not match.by_robot(move):
            cards[move.player] += match.cards_traded(move)
    return +cards
