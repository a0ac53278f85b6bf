"""Each order for the pieces, in a sentence of its own. Of several wordings, the first is the shortest."""

from collections.abc import Collection, Sequence

from companion.dialogue.orders import Do, Order
from companion.dialogue.view import View
from companion.game import Fruit, Swap, SwapHand
from companion.game.pieces import BRIDGE_LENGTH
from companion.play.character import pick
from companion.words.messages import Sentence

DRAWING_IS_SAID = 2  # for so many of each player's moves, in a game that is not guided
PLACE_DONKEY = Sentence("Put the donkey in front of the bridge.")


def told(view: View, brief: bool = False, among: Collection[Do] = tuple(Do)) -> list[Sentence]:
    """The orders that are up."""
    sentences = []
    for at, order in enumerate(view.orders):
        if order.do not in among:
            continue
        if view.fittings.virtual:
            sentences += _done_for_you(order)
        elif order.do is Do.LOAD and view.orders[at - 1 : at] == (order,):
            sentences.append(Sentence("Put one more in the basket."))
        elif order.do is Do.DEAL:
            sentences += [Sentence("Shuffle all the cards together."), *dealing(order.count, bool(view.running.robots))]
        elif order.do is Do.HEAD_START and order.fruit:
            sentences += head_start(order.fruit, order.count)
        elif wordings := _wordings(view, order):
            sentences.append(wordings[0] if brief else pick(view.running, f"{order.do} {at}", wordings))
    return sentences


def dealing(count: int, has_robot: bool) -> list[Sentence]:
    deal = Sentence("Deal until everybody has {count} cards.", count=count)
    return [deal, *[Sentence("The robot has its own cards.")] * has_robot]


def head_start(fruit: Fruit, count: int) -> list[Sentence]:
    return [
        Sentence("{player} gets a head start!", player=fruit),
        Sentence("Make sure that {player} has {count} in the basket.", player=fruit, count=count),
    ]


def _wordings(view: View, order: Order) -> Sequence[Sentence]:
    fruit, whole_hand = order.fruit, order.count > 1
    match order.do:
        case Do.FLIP:
            return [Sentence("Flip the broken tile over.")]
        case Do.LAY:
            return _laying(view, place=order.count)
        case Do.STEP:
            return [
                Sentence("Move the donkey onto it."),
                Sentence("Let the donkey step onto it."),
                Sentence("Walk the donkey onto it."),
            ]
        case Do.TO_MARKET:
            return [Sentence("Walk the donkey to the market.")]
        case Do.LOAD if fruit in view.running.robots:
            return [
                Sentence("Put {fruit} in the basket for the robot.", fruit=fruit),
                Sentence("Help the robot put {fruit} in the basket.", fruit=fruit),
                Sentence("The robot asks you to put {fruit} in the basket.", fruit=fruit),
            ]
        case Do.LOAD:
            return [
                Sentence("Put {fruit} in the basket.", fruit=fruit),
                Sentence("Drop {fruit} into the basket.", fruit=fruit),
                Sentence("Now put {fruit} in my basket.", fruit=fruit),
            ]
        case Do.UNLOAD:
            return [
                Sentence("Put {fruit} back on its tray.", fruit=fruit),
                Sentence("Move {fruit} from the basket to its tray.", fruit=fruit),
                Sentence("Send {fruit} home to its tray.", fruit=fruit),
            ]
        case Do.DISCARD if whole_hand:
            return [Sentence("Put all your cards on the discard pile.")]
        case Do.DISCARD:
            return _discarding(view, order)
        case Do.DRAW if whole_hand:
            return [Sentence("Draw {count} new cards.", count=order.count)]
        case Do.DRAW if view.running.guided or _swapped(view) or _drawing_is_said(view, order):
            return [Sentence("Draw a card."), Sentence("Draw a new card."), Sentence("Take a new card.")]
        case Do.DRAW:
            return []
        case Do.UNFLIP:
            return [Sentence("Flip the donkey's tile back to its broken side.")]
        case Do.UNLAY:
            return [Sentence("Put the last tile back on top of the stack.")]
        case Do.STEP_BACK:
            return [Sentence("Move the donkey one step back.")]
        case Do.FROM_MARKET:
            return [Sentence("Move the donkey back onto the last tile.")]
        case Do.UNDRAW if whole_hand:
            return [Sentence("{player}, put your new cards back on the draw pile.", player=fruit)]
        case Do.UNDRAW:
            return [Sentence("{player}, put your new card back on the draw pile.", player=fruit)]
        case Do.UNDISCARD if whole_hand:
            return [Sentence("Take your old cards back.")]
        case Do.UNDISCARD:
            return [Sentence("Take back the card that you played.")]
        case Do.EMPTY_BASKET:
            return [Sentence("Empty the basket onto the trays.")]
        case Do.STACK_TILES:
            return [Sentence("Mix the tiles into one stack.")]
        case Do.PLACE_DONKEY:
            return [PLACE_DONKEY]
        case Do.DEAL | Do.HEAD_START:
            return []  # they take two sentences


def _laying(view: View, place: int) -> list[Sentence]:
    if view.running.guided and place == 1:
        return [Sentence("Lay this first tile on the table, just before the bridge.")]
    if view.running.guided and place == BRIDGE_LENGTH:
        return [Sentence("Lay this last tile on the table, just after the bridge.")]
    return [
        Sentence("Lay the new tile."),
        Sentence("Add the tile to the bridge."),
        Sentence("Lay the tile in its place."),
    ]


def _discarding(view: View, order: Order) -> list[Sentence]:
    if not (view.running.guided or _swapped(view)):
        return []
    if any(other.fruit != order.fruit for other in view.orders):  # another child may have been at work since
        return [Sentence("Put your card on the discard pile, {player}.", player=order.fruit)]
    return [Sentence("Put your card on the discard pile.")]


def _swapped(view: View) -> bool:
    """Then the cards are the move's pieces."""
    return isinstance(view.running.game.last_move, Swap | SwapHand)


def _drawing_is_said(view: View, order: Order) -> bool:
    """Also before a tie-break, in which the new card counts."""
    moves = sum(entry.move.player == order.fruit for entry in view.running.moves)
    return moves <= DRAWING_IS_SAID or view.running.game.arrived


def _done_for_you(order: Order) -> list[Sentence]:
    """The virtual table moves the pieces, and only the main things are told."""
    said = {
        Do.FLIP: Sentence("The bridge is repaired."),
        Do.STEP: Sentence("I take a step."),
        Do.STEP_BACK: Sentence("I take a step back."),
        Do.LOAD: Sentence("I put {fruit} in the basket.", fruit=order.fruit),
        Do.UNLOAD: Sentence("I put {fruit} back on its tray.", fruit=order.fruit),
        Do.HEAD_START: Sentence("{player} gets a head start!", player=order.fruit),
    }
    return [said[order.do]] if order.do in said else []
