"""How a move is told: what it asks of the pieces, a word from the donkey, and who is next."""

from collections.abc import Sequence

from companion.dialogue.orders import Action
from companion.dialogue.view import View
from companion.game import Bridge, FixBasket, FixTurn, Holds, Laid, Load, Minus, Swap, SwapHand, Tile
from companion.game.pieces import BRIDGE_LENGTH
from companion.play.character import Mood, caught_up, pick
from companion.play.match import CARDS_BEFORE_A_SHUFFLE
from companion.prompts.turns import how_to_play, whose_turn
from companion.words.messages import Sentence

from . import orders
from .durations import seconds_to_say
from .explanations import explanations

GUIDED_S, SHORT_S = 10.0, 5.0  # to tell a fruit card
FURTHER_ORDER_S = 2.0
WITH_THE_CARDS = (Action.DISCARD, Action.DRAW)
ON_THE_BOARD = tuple(action for action in Action if action not in WITH_THE_CARDS)


def fit_to_budget(view: View) -> tuple[list[Sentence], list[Sentence]]:
    """The orders with the asides, and the donkey's word with the next mover: as lively as the time allows."""
    further = sum(order.action in ON_THE_BOARD for order in view.orders) - 1
    allowed_s = (GUIDED_S if view.running_match.guided else SHORT_S) + FURTHER_ORDER_S * max(further, 0)
    turns, joke = _next_mover(view), _joke(view)
    turn = pick(view.running_match, "turn", turns)
    for brief, rest in (False, [*joke, turn]), (True, [*joke, turns[0]]), (False, [turn]), (True, [turns[0]]):
        if seconds_to_say([*orders.told(view, brief), *rest], view.settings.language) <= allowed_s:
            break
    board, cards = orders.told(view, brief, ON_THE_BOARD), orders.told(view, brief, WITH_THE_CARDS)
    return [*board, *asides(view), *_running_out(view), *cards], rest


def news(view: View) -> list[Sentence]:
    """What a move did that no order shows."""
    match = view.running_match
    move = match.entries[-1].move
    match move:
        case Swap() | SwapHand() if match.by_robot(move):
            return [Sentence("The robot has swapped.")]
        case Swap() | SwapHand():
            return [Sentence("{player} has swapped.", player=move.player)] * view.capabilities.moves_pieces
        case Holds():
            return [has(move)]
        case FixBasket():
            return [Sentence("The basket is corrected."), *[has(move)] * (not view.counts_hidden)]
        case FixTurn():
            return [Sentence("The turn is corrected.")]
        case Load() | Bridge() | Minus():
            return [Sentence("Oh, it was this tile!")] * view.corrected


def has(move: Holds | FixBasket) -> Sentence:
    return Sentence("{player} has {count}.", player=move.player, count=move.count)


def asides(view: View) -> list[Sentence]:
    """What must be known to play on. It takes the time that it needs."""
    game = view.running_match.game
    said = [*[pick(view.running_match, "broken", BROKEN)] * (Laid(Tile.BROKEN) in game.effects), *explanations(view)]
    bridge_is_whole = isinstance(game.last_move, Bridge) and len(game.tiles) == BRIDGE_LENGTH and not game.stuck
    return said + [Sentence("One more bridge card takes me to the market!")] * bridge_is_whole


def _running_out(view: View) -> list[Sentence]:
    match = view.running_match
    if (
        view.capabilities.moves_pieces
        or not match.before_last_move().cards_spent < CARDS_BEFORE_A_SHUFFLE <= match.cards_spent
    ):
        return []
    return [Sentence("When the draw pile is empty, shuffle the discard pile to make a new one.")]


def first_round(view: View) -> list[Sentence]:
    match = view.running_match
    is_new = match.guided and not any(entry.move.player == view.mover for entry in match.moves)
    return [how_to_play(view)] * (is_new and not match.robot_to_move)


BROKEN = (
    Sentence("Oh no, the tile is broken, and I am stuck!"),
    Sentence("Crash! I am stuck on a broken tile!"),
    Sentence("This tile is broken, so I will not move!"),
)


def _next_mover(view: View) -> Sequence[Sentence]:
    player = view.mover
    if view.running_match.robot_to_move:
        return [
            Sentence("Robot {player} is next.", player=player),
            whose_turn(view),
            Sentence("Now the robot plays for {player}.", player=player),
        ]
    return [
        Sentence("Go ahead, {player}!", player=player),
        whose_turn(view),
        Sentence("{player}, you are next.", player=player),
        Sentence("Now it is you, {player}.", player=player),
    ]


def _joke(view: View) -> list[Sentence]:
    match view.mood:
        case Mood.GROANING:
            jokes = [Sentence("So heavy!"), Sentence("My poor back!"), Sentence("What a load!")]
        case Mood.SULKING:
            jokes = [Sentence("Not again!"), Sentence("That is not fair!"), Sentence("Now I am cross!")]
        case Mood.CHEERING:
            hero = caught_up(view.running_match)
            jokes = [Sentence("Go, {player}!", player=hero), Sentence("What a race!"), Sentence("What a comeback!")]
        case Mood.DOZING | None:
            return []
    return [pick(view.running_match, "joke", jokes)]
