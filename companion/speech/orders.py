"""The orders for the pieces, as sentences. Each order has one wording, which a child learns like a rhyme."""

from collections.abc import Collection, Iterator, Sequence

from companion.dialogue.cues import Correction
from companion.dialogue.orders import Action, Order
from companion.dialogue.view import View
from companion.game import Fruit, Game, Load, Phase, Tile
from companion.game.pieces import BRIDGE_LENGTH
from companion.prompts.guide import PLACE_DONKEY, basket_should_have, dealing, head_start
from companion.prompts.market import STACK_THE_TILES, tray_should_have
from companion.words.messages import Sentence

from .priority import Priority, Utterance

MOVES_WITH_DRAWING_SAID = 2  # of each player, in a game that is not guided
FOR_FRUIT = (Action.LOAD, Action.UNLOAD)
FOR_CARDS = (Action.DISCARD, Action.DRAW)
SAID_IN_LITTLE = (Action.UNLOAD, Action.FLIP, Action.TO_MARKET, Action.FILL_TRAYS, Action.DEAL, Action.HEAD_START)


def written_orders(view: View) -> list[Sentence]:
    """Return the pending orders in full, as a page shows them beside their pictures."""
    return [sentence for order in view.orders for sentence in _sentences(view, order, view.orders)]


def spoken_orders(view: View, orders: Sequence[Order], only: Collection[Action] = tuple(Action)) -> Iterator[Utterance]:
    """Yield what is said of these orders. The last order for each fruit is followed by its new count."""
    for place, order in enumerate(orders):
        if order.action not in only:
            continue
        if _is_spoken(view, order, orders):
            is_secret = order.action in FOR_FRUIT and view.counts_hidden
            if is_secret and view.correction is Correction.FORGOTTEN:
                yield Utterance(Sentence("If you have not done it yet:"), Priority.SECRET)
            for sentence in _sentences(view, order, orders[: place + 1]):
                addressee = None if sentence.player or sentence.amount else _addressee(view, order)
                yield Utterance(sentence, Priority.SECRET if is_secret else Priority.MOVE, addressee)
        comes_again = any(later.action in FOR_FRUIT and later.fruit == order.fruit for later in orders[place + 1 :])
        if order.action in FOR_FRUIT and order.fruit and not comes_again and _says_counts(view):
            yield Utterance(_new_count(view, order.fruit, order.action), Priority.MOVE)


def _says_counts(view: View) -> bool:
    """Return whether a fruit's new count is said. At the market only `little` says it, in place of an order."""
    return not view.settings.surprise and (view.memory.talks_little or not view.running_match.game.arrived)


def _addressee(view: View, order: Order) -> Fruit | None:
    match = view.running_match
    if order.action in FOR_CARDS:
        return order.fruit
    if view.correction or view.fittings.moves_pieces or not match.moves or match.by_robot(match.last_entry.move):
        return None
    return match.last_entry.move.player


def _new_count(view: View, fruit: Fruit, action: Action) -> Sentence:
    match = view.running_match
    count = match.game.basket[fruit]
    if action is Action.UNLOAD:
        return Sentence("That leaves {amount}.", amount=(fruit, count))
    if isinstance(match.last_entry.move, Load):  # everybody has just seen which fruit it is
        return Sentence("That makes {count}!", count=count) if count > 1 else Sentence("That makes one!")
    return Sentence("That makes {amount}!", amount=(fruit, count))


def _is_spoken(view: View, order: Order, orders: Sequence[Order]) -> bool:
    """Return whether the children need to hear this order. The pictures show every order."""
    match = view.running_match
    if view.correction:
        return order.action is not Action.CHECK_HAND or not view.memory.talks_little
    if order.action is Action.DRAW and match.game.phase is Phase.TIEBREAK:  # the new card counts in the tie-break
        return True
    if view.memory.talks_little:
        return _is_spoken_in_little(view, order)
    if order.action not in FOR_CARDS or match.guided or all(each.action in FOR_CARDS for each in orders):
        return True
    moves = sum(entry.move.player == order.fruit for entry in match.moves)
    return order.action is Action.DRAW and moves <= MOVES_WITH_DRAWING_SAID


def _is_spoken_in_little(view: View, order: Order) -> bool:
    if order.action is Action.LOAD:  # a robot cannot do it, and without a count nothing else would tell of it
        return order.fruit in view.running_match.robots or not _says_counts(view)
    return order.action in SAID_IN_LITTLE


def _sentences(view: View, order: Order, so_far: Sequence[Order]) -> list[Sentence]:
    """Return the wording of an order. `so_far` are the orders up to it."""
    return wording_for_this_table(view, order, is_repeat=tuple(so_far[-2:]) == (order, order))


def wording_for_this_table(view: View, order: Order, is_repeat: bool) -> list[Sentence]:
    """Return an order's wording, or on the virtual table what the donkey does. A repeat is worded as one more."""
    if view.fittings.moves_pieces:
        return _done_by_the_donkey(order)
    if order.action is Action.LOAD and is_repeat:
        return [Sentence("Put one more in the basket.")]
    if order.action is Action.UNLOAD and is_repeat:
        return [Sentence("Put one more back on its tray.")]
    return wording(view, order)


def wording(view: View, order: Order) -> list[Sentence]:
    """Return the sentences that give this order at a real table."""
    fruit, count, game = order.fruit, order.count, view.running_match.game
    match order.action:
        case Action.FLIP:
            return [Sentence("Flip the broken tile over.")]
        case Action.LAY if count == 1:
            return [Sentence("Lay the first tile just before the bridge.")]
        case Action.LAY if count == BRIDGE_LENGTH:
            return [Sentence("Lay the last tile just after the bridge.")]
        case Action.LAY:
            return [Sentence("Lay the new tile.")]
        case Action.STEP:
            return [Sentence("Move the donkey onto it.")]
        case Action.TO_MARKET:
            return [Sentence("Walk the donkey to the market.")]
        case Action.LOAD:
            return [Sentence("Put {fruit} in the basket.", fruit=fruit)]
        case Action.UNLOAD:
            return [Sentence("Put {fruit} back on its tray.", fruit=fruit)]
        case Action.ADD_TO_TRAY:
            return [Sentence("Take {fruit} from the box, and put it on its tray.", fruit=fruit)]
        case Action.CHECK_TRAY:
            return [tray_should_have(Fruit(str(fruit)), count)]
        case Action.DISCARD if count > 1:
            return [Sentence("Put all your cards on the discard pile, {player}.", player=fruit)]
        case Action.DISCARD:
            return [Sentence("Put your card on the discard pile, {player}.", player=fruit)]
        case Action.DRAW:
            return [Sentence("Draw {count} new cards.", count=count) if count > 1 else Sentence("Draw a card.")]
        case Action.CHECK_BRIDGE:
            return _bridge_should_be(game)
        case Action.CHECK_BASKET:
            return [basket_should_have(Fruit(str(fruit)), count)]
        case Action.CHECK_HAND:
            return [Sentence("{player}, you should have {count} cards now.", player=fruit, count=count)]
        case Action.TAKE_BACK:
            return _take_back(view, order)
        case Action.FILL_TRAYS:
            return [Sentence("Fill all the trays: nine on each.")]
        case Action.STACK_TILES:
            return [STACK_THE_TILES]
        case Action.PLACE_DONKEY:
            return [PLACE_DONKEY]
        case Action.DEAL:
            shuffle = [] if view.memory.talks_little else [Sentence("Shuffle all the cards together.")]
            return [*shuffle, *dealing(count, bool(view.running_match.robots) and not view.memory.talks_little)]
        case Action.HEAD_START:
            return head_start(Fruit(str(fruit)), count)


def _bridge_should_be(game: Game) -> list[Sentence]:
    if game.arrived:
        return [Sentence("The donkey should be at the market.")]
    if not game.tiles:
        return [Sentence("All the tiles should be on the stack, and the donkey in front of the bridge.")]
    sentences = [Sentence("There should be {count} tiles, with the donkey on the last.", count=len(game.tiles))]
    if len(game.tiles) == 1:
        sentences = [Sentence("There should be one tile, with the donkey on it.")]
    if game.stuck:
        sentences.append(Sentence("That tile shows its broken side."))
    elif Tile.REPAIRED in game.tiles[-2:]:
        sentences.append(Sentence("The broken tile lies with its repaired side up."))
    if len(game.tiles) < BRIDGE_LENGTH:
        sentences.append(Sentence("The other tiles belong on the stack."))
    return sentences


def _take_back(view: View, order: Order) -> list[Sentence]:
    sentences = [Sentence("{player}, the card that you played belongs in your hand again.", player=order.fruit)]
    if order.count > 1:
        sentences = [Sentence("{player}, the cards that you played belong in your hand again.", player=order.fruit)]
    if order == [each for each in view.orders if each.action is Action.TAKE_BACK][-1]:
        hand_size = view.running_match.game.hand_size
        sentences.append(Sentence("If you have more than {count}, put the new ones back.", count=hand_size))
    return sentences


def _done_by_the_donkey(order: Order) -> list[Sentence]:
    """Return what is said on the virtual table, where the pieces move by themselves."""
    sentences = {
        Action.FLIP: Sentence("The bridge is repaired."),
        Action.STEP: Sentence("I take a step."),
        Action.LOAD: Sentence("I put {fruit} in the basket.", fruit=order.fruit),
        Action.UNLOAD: Sentence("I put {fruit} back on its tray.", fruit=order.fruit),
        Action.HEAD_START: Sentence("{player} gets a head start!", player=order.fruit),
    }
    if order.action is Action.CHECK_BASKET and order.fruit:
        return [Sentence("Now I have {amount} in my basket.", amount=(order.fruit, order.count))]
    return [sentences[order.action]] if order.action in sentences else []
