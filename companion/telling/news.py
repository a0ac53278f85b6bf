"""What a move or a correction did that no instruction shows."""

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
    LateOrder,
    Load,
    Minus,
    Move,
    Shoo,
    Snack,
    Sneeze,
    Swap,
    SwapHand,
)
from companion.words.messages import Sentence

from .feelings import kind_words


def news(view: View) -> list[Sentence]:
    """Return what the last move did that no instruction shows."""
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
            return [] if view.talks_little or kind_words(view) else [Sentence("The robot has swapped.")]
        case Swap() | SwapHand():
            return [Sentence("{player} has swapped.", player=move.player)] if view.fittings.moves_pieces else []
        case Load() | Bridge() | Minus():
            return [] if by_robot else _who_played(view, move)  # a robot has shown its card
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
    if view.running_match.journey:  # nobody plays against another
        return []
    if view.talks_little:  # a joker's player was named by the question about it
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
