"""Tells the game in pictures, for a child who cannot read.

A row is a list of the ids of symbols in art.svg. A number in a row is drawn as that number.
"""

from __future__ import annotations

from companion.dialogue.flows.set_up import Step
from companion.dialogue.instructions import Action, Instruction
from companion.dialogue.state import CardInput
from companion.dialogue.view import Event, View
from companion.game import FixArrive, FixAway, FixBack, Fruit, Game, Holds, Swap, SwapHand
from companion.game.moves import Fix
from companion.game.pieces import FRUIT_ON_A_TRAY, HAND_SIZES
from companion.play.praise import Praise
from companion.telling.prompts.pieces import icon_of

Row = list[str]

STACKING = ["guide-tiles", "arrow", "stack"]


def tapping(card: str) -> Row:
    """Return the row that shows this card or tile being held on the reader."""
    return [card, "arrow", "reader"]


def for_instruction(view: View, instruction: Instruction) -> Row:  # noqa: C901
    """Return the row that shows an instruction for the pieces."""
    fruit = str(instruction.fruit)
    how_many = [str(instruction.count)] if instruction.count > 1 else []
    match instruction.action:
        case Action.FLIP:
            return ["flip"]
        case Action.LAY:
            return [f"tile-{instruction.tile}", "arrow", "guide-bridge", "step"]
        case Action.TO_MARKET:
            return ["guide-donkey", "arrow", "market"]
        case Action.LOAD:
            return [*how_many, fruit, "arrow", "basket"]
        case Action.UNLOAD:
            return [*how_many, fruit, "arrow", "tray"]
        case Action.DISCARD:
            return [*how_many, "discard"]
        case Action.DRAW:
            return [fruit, *how_many, "draw"]  # the fruit says who draws, since the next mover is shown nearby
        case Action.CHECK_BRIDGE:
            return _donkeys_place(view.running_match.game)
        case Action.CHECK_BASKET:
            return ["basket", fruit, str(instruction.count)]
        case Action.ADD_TO_TRAY:
            return ["box", fruit, "arrow", "tray"]
        case Action.CHECK_TRAY:
            return ["tray", fruit, str(instruction.count)]
        case Action.CHECK_HAND:
            return [fruit, "hand", str(instruction.count)]
        case Action.TAKE_BACK:
            return [*how_many, "discard-pile", "arrow", "hand", fruit]
        case Action.FILL_TRAYS:
            return [str(FRUIT_ON_A_TRAY), *(f"tray-{fruit}" for fruit in view.seats)]
        case Action.STACK_TILES:
            return STACKING
        case Action.PLACE_DONKEY:
            return ["at-the-start"]
        case Action.DEAL:
            return dealing(instruction.count)
        case Action.HEAD_START:
            return _head_start(fruit, instruction.count)


def for_last_move(view: View) -> list[Row]:
    """Return the rows that show what the last move did, where no instruction shows it."""
    if view.last_change is Event.UNDONE:
        return [["undo"]]
    move = view.running_match.last_entry.move
    if isinstance(move, Swap | SwapHand):
        return [[move.player, "swap" if isinstance(move, Swap) else "swap-hand"]]
    if isinstance(move, Holds):
        return [[icon_of(move.player), str(move.count)]]
    if isinstance(move, FixAway):
        return [[move.player, "arrow", "away"]]
    if isinstance(move, FixBack):
        return [["away", "arrow", move.player]]
    if isinstance(move, FixArrive):
        return [["bedtime"]]
    return [["fix", move.player]] if isinstance(move, Fix) else []


def for_game_state(view: View) -> list[Row]:
    """Return the rows that show each count and the donkey's place."""
    game = view.running_match.game
    if view.running_match.journey:
        return [_donkeys_place(game)]  # the trays are always shown
    counts = [] if view.counts_hidden else [[fruit, str(count)] for fruit, count in game.basket.items()]
    return [*counts, _donkeys_place(game)]


def _donkeys_place(game: Game) -> Row:
    if game.arrived:
        return ["guide-story"]
    return ["guide-donkey", "guide-bridge", str(len(game.tiles))] if game.tiles else ["at-the-start"]


def for_possible_moves(view: View) -> list[Row]:
    """Return the row of the cards that the mover may play, and of the swap or the snack."""
    helpful = [*map(icon_of, view.suggested_cards)]
    return [helpful, ["card-back", "arrow", "snack"]] if view.running_match.journey else [[*helpful, "swap"]]


def for_turning_up_a_tile(view: View) -> list[Row]:
    """Return the rows that show a child turning up the top tile, and tapping it if the reader works."""
    turning_up = ["hand", "turn-up"]
    return [turning_up, tapping("a-tile")] if view.card_input is CardInput.READER else [turning_up]


def for_guide_step(view: View, step: Step) -> list[Row]:
    """Return the rows that show a step of the guide."""
    match step:
        case Step.BRIDGE:
            return [["hand", "arrow", "guide-bridge"]]
        case Step.TILES:
            return [STACKING]
        case Step.TRAYS:
            head_starts = [_head_start(fruit, count) for fruit, count in view.head_start.items()]
            return [[f"tray-{fruit}" for fruit in view.seats], *head_starts]
        case Step.DONKEY:
            return [["guide-donkey", "arrow", "at-the-start"]]
        case Step.DEAL:
            return [["shuffle"], dealing(HAND_SIZES[len(view.seats)]), ["draw-pile", "discard-pile"]]
        case Step.STORY:
            return [["guide-donkey", "arrow", "market"], ["full-basket", "arrow", "crown"]]


def for_praise(fruit: Fruit, kind: Praise) -> str:
    """Return the picture for the kind word that a player gets in the finale."""
    match kind:
        case Praise.REPAIRED:
            return "hammer"
        case Praise.CAME_BACK:
            return "comeback"
        case Praise.MOST_TILES:
            return "stack"
        case Praise.LAST_STEP:
            return "market"
        case Praise.SHARED:
            return "heart"
        case Praise.BUILT:
            return "guide-bridge"
        case Praise.BROUGHT_FRUIT:
            return f"tray-{fruit}"
        case Praise.CAME_ALONG:
            return "star"


def dealing(count: int) -> Row:
    """Return the row that shows how many cards each player is dealt."""
    return [str(count), "guide-deal"]


def _head_start(fruit: str, count: int) -> Row:
    return [*[fruit] * count, "arrow", "basket"]
