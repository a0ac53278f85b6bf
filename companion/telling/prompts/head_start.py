"""Prompts for giving a player a head start."""

from dataclasses import replace

from companion.dialogue.flows.head_start import AskHeadStart, AskWhoStartsAhead, HeadStartScreen, due_a_head_start
from companion.dialogue.view import View
from companion.words.messages import Caption, Sentence

from .model import PICK_OR_LEAVE, Choice, Prompt, choices
from .pieces import count, player

HEAD_START = Choice("head-start", Caption("Give a head start"), Sentence("Give somebody a head start."))


def menu_item(view: View) -> Choice:
    """Return the menu's item for the head start, which is marked while a child keeps losing."""
    if not due_a_head_start(view.memory):
        return HEAD_START
    return replace(HEAD_START, caption=Caption("Tip: give a head start"), suggested=True)


def prompt(view: View, shown: HeadStartScreen) -> Prompt:
    """Return the prompt that asks who gets a head start, or how large it is."""
    match shown:
        case AskWhoStartsAhead():
            question = Sentence("Who gets a head start?")
            due = due_a_head_start(view.memory)
            players = choices(view, lambda option: replace(player(option), suggested=option in due))
            return Prompt("head-start", Caption("Who gets a head start?"), question, PICK_OR_LEAVE, players)
        case AskHeadStart(fruit):
            question = Sentence("{player}, how many do you start with in the basket?", player=fruit)
            return Prompt(fruit, Caption("How many to start with?"), question, PICK_OR_LEAVE, choices(view, count))
