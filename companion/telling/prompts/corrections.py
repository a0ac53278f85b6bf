"""Prompts for taking a move back, and for correcting the basket or the turn."""

from dataclasses import replace

from companion.dialogue.flows.corrections import MISSED, AskBasket, AskFix, AskTurn, CorrectionScreen, Undo
from companion.dialogue.flows.missed_card import AskForgottenCard
from companion.dialogue.lock import Permission
from companion.dialogue.state import CardInput
from companion.dialogue.view import View
from companion.game.moves import Fix, Move
from companion.words.messages import Caption, Sentence

from .model import LEAVE, PICK_OR_LEAVE, Choice, Hint, Prompt, ask_to_confirm, choices
from .pieces import count, icon_of, player

WHOSE_TURN = Choice("turn", Caption("Whose turn is it?"), Sentence("Whose turn is it?"))
IF_FORGOTTEN = Sentence("If somebody forgot to show me a card, press the blue left arrow.")
MISSED_CARD = Choice(
    "missed",
    Caption("Somebody forgot to tap"),
    Sentence("To show me the forgotten card, press the green tick."),
    unsaid=True,
)


def prompt(view: View, shown: CorrectionScreen | AskForgottenCard) -> Prompt:
    """Return the prompt for a screen that takes a move back or corrects the game."""
    match shown:
        case Undo():
            return _undo(view, shown)
        case AskForgottenCard():
            return _forgotten_card(view, shown)
        case AskFix():
            wrongs = choices(view, lambda option: WHOSE_TURN if option == "turn" else player(option))
            return Prompt("fix", Caption("What is wrong?"), Sentence("What needs correcting?"), PICK_OR_LEAVE, wrongs)
        case AskBasket():
            caption, question = Caption("How many in the basket?"), Sentence("How many are in the basket?")
            hint = Hint(Sentence("Set the number with the arrows, then press the green tick."))
            return Prompt(shown.fruit, caption, question, hint, choices(view, count))
        case AskTurn():
            return Prompt("turn", WHOSE_TURN.caption, WHOSE_TURN.sentence, PICK_OR_LEAVE, choices(view, player))


def _undo(view: View, shown: Undo) -> Prompt:
    asked = _undo_move(view, shown.entry.move) if shown.entry else _bring_back_game(view)
    answers = {**asked.choices, MISSED: MISSED_CARD}
    asked = replace(asked, choices={option: answers[option] for option in view.options})
    if view.selected == MISSED:
        return replace(asked, question=MISSED_CARD.sentence)
    if not shown.entry and "confirm" not in view.options:  # there is nothing to take back
        return replace(asked, caption=MISSED_CARD.caption, question=IF_FORGOTTEN)
    if view.selected == "cancel" and MISSED in view.options:
        return replace(asked, how=[IF_FORGOTTEN])
    return asked


def _bring_back_game(view: View) -> Prompt:
    keep = Caption("Keep the new game"), Sentence("To bring back the last game, press the yellow right arrow.")
    confirm = Caption("Bring the last game back"), Sentence("To bring back the last game, press the green tick.")
    return ask_to_confirm(view, "undo", keep, confirm)


def _undo_move(view: View, move: Move) -> Prompt:
    if isinstance(move, Fix):
        question = Sentence("To take back the correction, press the yellow right arrow.")
    else:
        question = Sentence("{player}, to take back your move, press the yellow right arrow.", player=move.player)
    confirm = Caption("Undo the move"), Sentence("To take the move back, press the green tick.")
    asked = ask_to_confirm(view, move.player or "bedtime", (Caption("Keep the move"), question), confirm)
    if view.allows(Permission.UNDO_WITHOUT_CARD):
        return asked
    question = Sentence("{player}, to take back your move, show me the card that you played.", player=move.player)
    return replace(asked, caption=Caption("To undo, tap that card"), question=question)


def _forgotten_card(view: View, shown: AskForgottenCard) -> Prompt:
    if last := shown.card_to_show_first(view.running_match):
        question = Sentence("First show me the card that I saw last.")
        return Prompt(icon_of(last), Caption("First tap the last card"), question, LEAVE)
    question = Sentence("{player}, show me the card that you forgot to show me.", player=shown.child)
    how = [
        Sentence("It is on the discard pile."),
        Sentence("If you forgot none, show me the last card that you played."),
    ]
    if view.card_input is CardInput.BUTTONS:
        how = [Sentence("Find your card with the arrows, then press the green tick.")]
    return Prompt(shown.child, Caption("Tap the forgotten card"), question, LEAVE, how=how)
