"""Prompts for taking a move back, and for correcting the basket or the turn."""

from companion.dialogue.flows.corrections import AskBasket, AskFix, AskTurn, CorrectionScreen, Undo
from companion.dialogue.lock import Permission
from companion.dialogue.view import View
from companion.game.moves import Fix
from companion.words.messages import Caption, Sentence

from .model import LEAVE, PICK_OR_LEAVE, Choice, Hint, Prompt, ask_to_confirm, choices
from .pieces import count, player

WHOSE_TURN = Choice("turn", Caption("Whose turn is it?"), Sentence("Whose turn is it?"))


def prompt(view: View, shown: CorrectionScreen) -> Prompt:
    """Return the prompt for a screen that takes a move back or corrects the game."""
    match shown:
        case Undo():
            return _undo(view, shown)
        case AskFix():
            wrongs = choices(view, lambda option: WHOSE_TURN if option == "turn" else player(option))
            return Prompt("fix", Caption("What is wrong?"), Sentence("What needs correcting?"), PICK_OR_LEAVE, wrongs)
        case AskBasket():
            caption, question = Caption("How many in the basket?"), Sentence("How many are in the basket?")
            hint = Hint(Sentence("Set the number with the arrows, then press the tick."))
            return Prompt(shown.fruit, caption, question, hint, choices(view, count))
        case AskTurn():
            return Prompt("turn", WHOSE_TURN.caption, WHOSE_TURN.sentence, PICK_OR_LEAVE, choices(view, player))


def _undo(view: View, shown: Undo) -> Prompt:
    if not shown.entry:
        question = Sentence("To bring back the last game, press the right arrow.")
        yes = Sentence("To bring back the last game, press the tick.")
        return ask_to_confirm(
            view, "undo", (Caption("Keep the new game"), question), (Caption("Bring the last game back"), yes)
        )
    mover = shown.entry.move.player
    if not view.allows(Permission.UNDO_WITHOUT_CARD):
        question = Sentence("To take back {player}'s move, hold the card that was played on the reader.", player=mover)
        return Prompt(mover, Caption("To undo, tap that card"), question, LEAVE)
    question = Sentence("To take back {player}'s move, press the right arrow.", player=mover)
    if isinstance(shown.entry.move, Fix):
        question = Sentence("To take back the correction, press the right arrow.")
    yes = Sentence("To take the move back, press the tick.")
    return ask_to_confirm(view, mover, (Caption("Keep the move"), question), (Caption("Undo the move"), yes))
