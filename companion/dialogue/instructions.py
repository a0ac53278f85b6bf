"""The instructions that tell the players what to do with the real pieces."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from enum import StrEnum, auto
from itertools import groupby

from companion.frozen import frozen
from companion.game import Arrived, Flipped, Fruit, Game, Laid, Loaded, Tile, Unloaded, Wished
from companion.play.match import Match

DOING_S = 1.0  # for each instruction, once all are told; most are carried out during the telling
SETTING_UP_S = 5.0


class Action(StrEnum):
    """The kind of thing that an instruction asks for."""

    # After a move:
    FLIP = auto()  # the broken tile
    LAY = auto()  # the new `tile` in the place `count`, and the donkey onto it
    TO_MARKET = auto()
    LOAD = auto()  # `count` of a `fruit`, into the basket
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


@frozen
class Instruction:
    """One thing that the players must do with the real pieces."""

    action: Action
    fruit: Fruit | None = None
    count: int = 1
    tile: Tile | None = None


FOR_FRUIT = (Action.LOAD, Action.UNLOAD)
FOR_CARDS = (Action.DISCARD, Action.DRAW)
_SETTING_UP = (Action.FILL_TRAYS, Action.STACK_TILES, Action.PLACE_DONKEY, Action.DEAL)


def before_the_first_move(match: Match) -> tuple[Instruction, ...]:
    """Return the instructions that set the table up for a new match."""
    head_start = [Instruction(Action.HEAD_START, fruit, count) for fruit, count in match.head_start.items()]
    if match.virtual:
        return tuple(head_start)
    deal = Instruction(Action.DEAL, count=match.game.hand_size)
    return (
        Instruction(Action.FILL_TRAYS),
        Instruction(Action.STACK_TILES),
        Instruction(Action.PLACE_DONKEY),
        deal,
        *head_start,
    )


def after_the_move(match: Match) -> tuple[Instruction, ...]:
    """Return the instructions for the last move of the match."""
    first, *happenings = match.last_positions
    after = (each for game in happenings for each in for_the_board(game))
    return *for_the_board(first), *for_the_cards(match), *after


def for_the_cards(match: Match) -> tuple[Instruction, ...]:
    """Return the instructions for the hand of the child who has just moved."""
    move = match.last_entry.move
    if (cards := match.cards_traded(move)) and not match.by_robot(move) and not match.game.is_over:
        return Instruction(Action.DISCARD, move.player, cards), Instruction(Action.DRAW, move.player, cards)
    return ()


def for_the_board(game: Game) -> Iterator[Instruction]:
    """Yield the instructions for the tiles, the donkey and the fruit, for the move that led to this position."""
    for effect, alike in groupby(game.effects):
        match effect:
            case Flipped():
                yield Instruction(Action.FLIP)
            case Laid(tile):
                yield Instruction(Action.LAY, count=len(game.tiles), tile=tile)
            case Loaded(fruit):
                yield Instruction(Action.LOAD, fruit, len(list(alike)))
            case Unloaded(fruit):
                yield Instruction(Action.UNLOAD, fruit, len(list(alike)))
            case Arrived():
                yield Instruction(Action.TO_MARKET)
            case Wished(fruit):
                yield Instruction(Action.ADD_TO_TRAY, fruit)


def move_fruit(fruit: Fruit, pieces: int) -> Instruction:
    """Return the instruction to put so many pieces into the basket, or to take them out if the number is negative."""
    return Instruction(Action.LOAD if pieces > 0 else Action.UNLOAD, fruit, abs(pieces))


def seconds_to_carry_out(instructions: Iterable[Instruction]) -> float:
    """Return how many seconds the players need for these instructions, once they have heard them all."""
    return sum(SETTING_UP_S if instruction.action in _SETTING_UP else DOING_S for instruction in instructions)
