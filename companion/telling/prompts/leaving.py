"""Prompts for a child who leaves the table, and for bedtime."""

from dataclasses import replace

from companion.dialogue.flows.leaving import AskAway, Bedtime, LeavingScreen
from companion.dialogue.view import View
from companion.game import Fruit
from companion.words.messages import Caption, Sentence

from .model import PICK_OR_LEAVE, Choice, Prompt, ask_to_confirm, choices
from .pieces import player


def prompt(view: View, shown: LeavingScreen) -> Prompt:
    """Return the prompt for the screen that lets a child leave, or ends the game early."""
    match shown:
        case AskAway():
            children = choices(view, lambda option: _child(view, Fruit(option)))
            question = Sentence("Who takes a break, or is back?")
            return Prompt("away", Caption("Who leaves or is back?"), question, PICK_OR_LEAVE, children)
        case Bedtime():
            keep = Caption("Keep playing"), Sentence("To stop for today, press the yellow right arrow.")
            confirm = Caption("Stop for today"), Sentence("To stop for today, press the green tick.")
            return ask_to_confirm(view, "bedtime", keep, confirm)


def _child(view: View, fruit: Fruit) -> Choice:
    if fruit in view.running_match.game.away:
        return replace(player(fruit), sentence=Sentence("{player} is back!", player=fruit))
    return replace(player(fruit), sentence=Sentence("{player} takes a break.", player=fruit))
