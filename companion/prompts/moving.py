"""The questions in a move."""

from companion.dialogue.moving import AskCard, AskJoker, AskSwap, AskSwapHand, AskTile, AskVictim, JokerUse, Moving
from companion.dialogue.view import View
from companion.words.messages import Caption, Sentence

from .hands import can_play, open_hand, swap_all_hint
from .parts import PICK, YES_OR_NO, Choice, Hint, Prompt, choices
from .pieces import piece, player

SWAP_HAND = Choice("swap-hand", Caption("Swap the whole hand"), Sentence("Swap all your cards."))
SWAP = Choice("swap", Caption("Swap this card"), Sentence("Swap this card."))


def prompt(view: View, shown: Moving) -> Prompt:
    mover = view.mover
    match shown:
        case AskTile():
            return _tile(view)
        case AskVictim():
            question = Sentence("Whose fruit goes back?")
            return Prompt(mover, Caption("Whose fruit goes back?"), question, PICK, choices(view, player))
        case AskJoker():
            return Prompt(mover, Caption("Joker"), Sentence("What will your joker do?"), PICK, choices(view, _use))
        case AskSwap():
            question = Sentence("{player} cannot play that card.", player=mover)
            swaps = choices(view, lambda option: SWAP if option == "swap" else SWAP_HAND)
            return Prompt(mover, Caption("Is it your turn?"), question, _swap_hint(view), swaps)
        case AskSwapHand():
            question = Sentence("Swap all your cards?")
            return Prompt(mover, Caption("No card can be played?"), question, _swap_hand_hint(view), YES_OR_NO)
        case AskCard():
            question = Sentence("Which card is it?")
            return Prompt(mover, Caption("Which card is it?"), question, PICK, choices(view, piece))


def _tile(view: View) -> Prompt:
    if view.running.robot_to_move:
        caption, question = Caption("Turn up the robot's tile"), Sentence("Turn up a tile for the robot.")
    elif view.running.game.stuck:
        caption, question = Caption("Flip it. Which tile is next?"), Sentence("Which tile comes next?")
    else:
        caption, question = Caption("Which tile came up?"), Sentence("Which tile comes up?")
    hint = Hint(Sentence("Click the stack of tiles to turn one up.")) if view.fittings.virtual else PICK
    return Prompt(view.mover, caption, question, hint, choices(view, lambda face: piece(f"tile-{face}")))


def _use(option: str) -> Choice:
    match JokerUse(option):
        case JokerUse.LOAD:
            return Choice("load", Caption("Joker: load a fruit"), Sentence("Your own fruit."))
        case JokerUse.BRIDGE:
            return Choice("bridge", Caption("Joker: build the bridge"), Sentence("Build the bridge."))
        case JokerUse.MINUS:
            return Choice("minus", Caption("Joker: -1"), Sentence("Take another player's fruit out."))


def _swap_hint(view: View) -> Hint:
    if open_hand(view) and not can_play(view):
        return swap_all_hint("swap-hand")
    return Hint(Sentence("Swapping takes your turn."), Sentence("You may play another card instead."))


def _swap_hand_hint(view: View) -> Hint:
    if not open_hand(view):
        return Hint(Sentence("Hold a card on the reader, and I will tell you if it can be played."))
    if can_play(view):
        return Hint(Sentence("You hold a card that can be played, so go back."), option="cancel")
    return swap_all_hint("confirm")
