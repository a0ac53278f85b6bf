"""How a move is told: who made it, what it asks of the pieces, a word from the donkey, and who is next."""

from collections.abc import Iterator

from companion.dialogue.cues import Correction
from companion.dialogue.view import View
from companion.game import (
    Bridge,
    Crow,
    FixArrive,
    FixAway,
    FixBack,
    FixBasket,
    FixTurn,
    Flipped,
    FruitFromAFriend,
    Holds,
    Laid,
    LateOrder,
    Load,
    Minus,
    Move,
    Shoo,
    Snack,
    Sneeze,
    Swap,
    SwapHand,
    Tile,
)
from companion.play.character import pick
from companion.play.match import CARDS_BEFORE_A_SHUFFLE
from companion.prompts.turns import how_to_play
from companion.words.messages import Sentence

from .explanations import explanations
from .feelings import joke, kind_words
from .orders import FOR_CARDS, spoken_orders
from .priority import Priority, Utterance, remarks, with_priority

BROKEN = (
    Sentence("Oh no, the tile is broken, and I am stuck!"),
    Sentence("Crash! I am stuck on a broken tile!"),
    Sentence("This tile is broken, so I will not move!"),
)


def move_in_play(view: View) -> Iterator[Utterance]:
    """Yield what is said about a move after which the game goes on, up to the call for the next player."""
    first_for_cards = next((at for at, order in enumerate(view.orders) if order.action in FOR_CARDS), len(view.orders))
    spoken = list(spoken_orders(view, view.orders))
    for_the_board = len(list(spoken_orders(view, view.orders[:first_for_cards])))
    yield from spoken[:for_the_board]
    if not view.correction:
        yield from remarks(*asides(view), *kind_words(view))
        yield from with_priority(Priority.MOVE, draw_pile_running_out(view))
    yield from spoken[for_the_board:]
    if view.running_match.guided or not spoken[for_the_board:]:  # else it would take too long
        yield from remarks(*joke(view))


def news(view: View) -> list[Sentence]:
    """Return what the last move did that no order shows."""
    match view.correction:
        case Correction.UNDO:
            return [Sentence("The move is taken back.")]
        case Correction.TILE:
            return [Sentence("Oh, it was this tile!")]
        case Correction.MISSED:
            return [Sentence("Thank you, now I have all the cards.")]
        case Correction.FORGOTTEN:
            return [Sentence("Thank you!")]
        case Correction.FIX | None:
            return _news_of_move(view, view.running_match.last_entry.move)


def _news_of_move(view: View, move: Move) -> list[Sentence]:
    by_robot = view.running_match.by_robot(move)
    match move:
        case Swap() | SwapHand() if by_robot:
            return [] if view.memory.talks_little or kind_words(view) else [Sentence("The robot has swapped.")]
        case Swap() | SwapHand():
            return [Sentence("{player} has swapped.", player=move.player)] if view.fittings.moves_pieces else []
        case Load() | Bridge() | Minus():
            return (
                [] if by_robot or view.running_match.journey else _who_played(view, move)
            )  # a robot has shown its card
        case Snack() | Shoo() | Crow() | Sneeze() | LateOrder() | FruitFromAFriend():
            return []  # `journey` tells of these
        case Holds():
            return [_holds(move)]
        case FixBasket():
            return [Sentence("The basket is corrected.")]
        case FixTurn():
            return [Sentence("The turn is corrected.")]
        case FixAway(player):
            return [Sentence("{player} takes a break.", player=player)]
        case FixBack(player):
            return [Sentence("{player} is back!", player=player)]
        case FixArrive():
            return [Sentence("Is it bedtime? Then I will take the short cut!")]


def _who_played(view: View, move: Load | Bridge | Minus) -> list[Sentence]:
    """Name the player of a card that any child could hold, so that the table can object."""
    if Flipped() in view.running_match.last_effects:
        return [Sentence("{player} repairs the bridge!", player=move.player)]
    if view.memory.talks_little:  # a joker's player was named by the question about it
        return [Sentence("Minus from {player}!", player=move.player)] if isinstance(move, Minus) else []
    if move.joker:
        return [Sentence("{player} plays a joker.", player=move.player)]
    return [Sentence("{player} plays a minus card.", player=move.player)] if isinstance(move, Minus) else []


def _holds(move: Holds) -> Sentence:
    if move.count == 0:
        return Sentence("{player} holds no such card.", player=move.player)
    if move.count == 1:
        return Sentence("{player} holds one card.", player=move.player)
    return Sentence("{player} holds {count} cards.", player=move.player, count=move.count)


def asides(view: View) -> list[Sentence]:
    """Return what the children must know about the last move in order to play on."""
    match, sentences = view.running_match, []
    if Laid(Tile.BROKEN) in match.last_effects:
        sentences.append(pick(match, "broken", BROKEN))
    sentences += explanations(view)
    if isinstance(match.last_entry.move, Bridge) and match.game.bridge_is_whole:
        sentences.append(Sentence("One more bridge card takes me to the market!"))
    return sentences


def first_round(view: View) -> list[Sentence]:
    """Return how to play a card, for a child's first turn in a guided game."""
    match = view.running_match
    is_new = match.guided and not any(entry.move.player == view.mover for entry in match.moves)
    return [how_to_play(view)] if is_new and not match.robot_to_move else []


def draw_pile_running_out(view: View) -> list[Sentence]:
    """Return what to do with an empty draw pile, once, before that can happen."""
    match = view.running_match
    if view.fittings.moves_pieces or view.memory.talks_little:
        return []
    if match.before_last_move().cards_spent < CARDS_BEFORE_A_SHUFFLE <= match.cards_spent:
        return [Sentence("When the draw pile is empty, shuffle the discard pile to make a new one.")]
    return []
