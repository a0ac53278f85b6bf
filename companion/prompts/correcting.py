"""Undo and fix."""

from companion.dialogue.correcting import AskBasket, AskFix, AskTurn, Correcting, Undo
from companion.dialogue.view import View
from companion.words.messages import Caption, Sentence

from .parts import PICK, YES_OR_NO, Choice, Hint, Prompt, choices
from .pieces import count, player

WHOSE_TURN = Choice("turn", Caption("Whose turn is it?"), Sentence("Whose turn is it?"))


def prompt(view: View, shown: Correcting) -> Prompt:
    match shown:
        case Undo():
            mover = view.running.undoable[0].move.player
            return Prompt(mover, Caption("Undo"), Sentence("Take back the last move?"), PICK, YES_OR_NO)
        case AskFix():
            wrongs = choices(view, lambda option: WHOSE_TURN if option == "turn" else player(option))
            return Prompt("fix", Caption("What is wrong?"), Sentence("What needs correcting?"), PICK, wrongs)
        case AskBasket():
            caption, question = Caption("How many in the basket?"), Sentence("How many are in the basket?")
            hint = Hint(Sentence("Set the number with the arrows, then press OK."))
            return Prompt(shown.fruit, caption, question, hint, choices(view, count))
        case AskTurn():
            return Prompt("turn", WHOSE_TURN.caption, WHOSE_TURN.sentence, PICK, choices(view, player))
