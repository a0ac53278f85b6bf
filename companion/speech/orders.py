"""Each order for the pieces, in a sentence of its own. Of several wordings, the first is the shortest."""

from collections.abc import Collection, Sequence

from companion.dialogue.orders import Action, Order
from companion.dialogue.view import View
from companion.game import Swap, SwapHand
from companion.game.pieces import BRIDGE_LENGTH
from companion.play.character import pick
from companion.prompts.guide import PLACE_DONKEY, dealing, head_start
from companion.words.messages import Sentence

DRAWING_IS_SAID = 2  # for so many of each player's moves, in a game that is not guided


def told(view: View, brief: bool = False, among: Collection[Action] = tuple(Action)) -> list[Sentence]:
    """The orders that are up."""
    sentences = []
    for at, order in enumerate(view.orders):
        if order.action not in among:
            continue
        if view.capabilities.moves_pieces:
            sentences += _done_for_you(order)
        elif order.action is Action.LOAD and view.orders[at - 1 : at] == (order,):
            sentences.append(Sentence("Put one more in the basket."))
        elif order.action is Action.DEAL:
            sentences += [
                Sentence("Shuffle all the cards together."),
                *dealing(order.count, bool(view.running_match.robots)),
            ]
        elif order.action is Action.HEAD_START and order.fruit:
            sentences += head_start(order.fruit, order.count)
        elif wordings := _wordings(view, order):
            sentences.append(wordings[0] if brief else pick(view.running_match, f"{order.action} {at}", wordings))
    return sentences


def _wordings(view: View, order: Order) -> Sequence[Sentence]:
    fruit, whole_hand = order.fruit, order.count > 1
    match order.action:
        case Action.FLIP:
            return [Sentence("Flip the broken tile over.")]
        case Action.LAY:
            return _laying(view, place=order.count)
        case Action.STEP:
            return [
                Sentence("Move the donkey onto it."),
                Sentence("Let the donkey step onto it."),
                Sentence("Walk the donkey onto it."),
            ]
        case Action.TO_MARKET:
            return [Sentence("Walk the donkey to the market.")]
        case Action.LOAD if fruit in view.running_match.robots:
            return [
                Sentence("Put {fruit} in the basket for the robot.", fruit=fruit),
                Sentence("Help the robot put {fruit} in the basket.", fruit=fruit),
                Sentence("The robot asks you to put {fruit} in the basket.", fruit=fruit),
            ]
        case Action.LOAD:
            return [
                Sentence("Put {fruit} in the basket.", fruit=fruit),
                Sentence("Drop {fruit} into the basket.", fruit=fruit),
                Sentence("Now put {fruit} in my basket.", fruit=fruit),
            ]
        case Action.UNLOAD:
            return [
                Sentence("Put {fruit} back on its tray.", fruit=fruit),
                Sentence("Move {fruit} from the basket to its tray.", fruit=fruit),
                Sentence("Send {fruit} home to its tray.", fruit=fruit),
            ]
        case Action.DISCARD if whole_hand:
            return [Sentence("Put all your cards on the discard pile.")]
        case Action.DISCARD:
            return _discarding(view, order)
        case Action.DRAW if whole_hand:
            return [Sentence("Draw {count} new cards.", count=order.count)]
        case Action.DRAW if view.running_match.guided or _swapped(view) or _drawing_is_said(view, order):
            return [Sentence("Draw a card."), Sentence("Draw a new card."), Sentence("Take a new card.")]
        case Action.DRAW:
            return []
        case Action.UNFLIP:
            return [Sentence("Flip the donkey's tile back to its broken side.")]
        case Action.UNLAY:
            return [Sentence("Put the last tile back on top of the stack.")]
        case Action.STEP_BACK:
            return [Sentence("Move the donkey one step back.")]
        case Action.FROM_MARKET:
            return [Sentence("Move the donkey back onto the last tile.")]
        case Action.UNDRAW if whole_hand:
            return [Sentence("{player}, put your new cards back on the draw pile.", player=fruit)]
        case Action.UNDRAW:
            return [Sentence("{player}, put your new card back on the draw pile.", player=fruit)]
        case Action.UNDISCARD if whole_hand:
            return [Sentence("Take your old cards back.")]
        case Action.UNDISCARD:
            return [Sentence("Take back the card that you played.")]
        case Action.EMPTY_BASKET:
            return [Sentence("Empty the basket onto the trays.")]
        case Action.STACK_TILES:
            return [Sentence("Mix the tiles into one stack.")]
        case Action.PLACE_DONKEY:
            return [PLACE_DONKEY]
        case Action.DEAL | Action.HEAD_START:
            return []  # they take two sentences


def _laying(view: View, place: int) -> list[Sentence]:
    if view.running_match.guided and place == 1:
        return [Sentence("Lay this first tile on the table, just before the bridge.")]
    if view.running_match.guided and place == BRIDGE_LENGTH:
        return [Sentence("Lay this last tile on the table, just after the bridge.")]
    return [
        Sentence("Lay the new tile."),
        Sentence("Add the tile to the bridge."),
        Sentence("Lay the tile in its place."),
    ]


def _discarding(view: View, order: Order) -> list[Sentence]:
    if not (view.running_match.guided or _swapped(view)):
        return []
    if any(other.fruit != order.fruit for other in view.orders):  # another child may have been at work since
        return [Sentence("Put your card on the discard pile, {player}.", player=order.fruit)]
    return [Sentence("Put your card on the discard pile.")]


def _swapped(view: View) -> bool:
    """Then the cards are the move's pieces."""
    return isinstance(view.running_match.game.last_move, Swap | SwapHand)


def _drawing_is_said(view: View, order: Order) -> bool:
    """Also before a tie-break, in which the new card counts."""
    moves = sum(entry.move.player == order.fruit for entry in view.running_match.moves)
    return moves <= DRAWING_IS_SAID or view.running_match.game.arrived


def _done_for_you(order: Order) -> list[Sentence]:
    """The virtual table moves the pieces, and only the main things are told."""
    said = {
        Action.FLIP: Sentence("The bridge is repaired."),
        Action.STEP: Sentence("I take a step."),
        Action.STEP_BACK: Sentence("I take a step back."),
        Action.LOAD: Sentence("I put {fruit} in the basket.", fruit=order.fruit),
        Action.UNLOAD: Sentence("I put {fruit} back on its tray.", fruit=order.fruit),
        Action.HEAD_START: Sentence("{player} gets a head start!", player=order.fruit),
    }
    return [said[order.action]] if order.action in said else []
