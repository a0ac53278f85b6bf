"""Prompts for choosing the players and the robots."""

from companion.dialogue.flows.seating import Robot, RobotFruit, SeatingScreen, Setup, SetupItem
from companion.dialogue.state import CardInput
from companion.dialogue.view import View
from companion.game import Fruit
from companion.game.pieces import HAND_SIZES
from companion.play.match import Level
from companion.words.messages import Caption, Sentence

from .head_start import HEAD_START
from .model import ARROWS, Choice, Hint, Prompt, choices
from .pieces import player

HOW_TO_JOIN = {
    CardInput.READER: Sentence("Show me a card with your fruit, or choose it with the arrows and the green tick."),
    CardInput.BUTTONS: ARROWS,
    CardInput.CLICK: Sentence("Click your fruit."),
}
JOURNEY = Choice("journey", Caption("A journey: play together"), Sentence("Go on a journey, and win together."))


def prompt(view: View, shown: SeatingScreen) -> Prompt:
    """Return the prompt for a screen on which players or robots join the game."""
    match shown:
        case Setup():
            return _setup(view)
        case Robot():
            hint = Hint(Sentence("The gentle robot is easy to beat, and the clever one plays to win."))
            levels = choices(view, lambda option: level(Level(option)))
            return Prompt("robot", Caption("Play with a robot?"), Sentence("Which robot joins in?"), hint, levels)
        case RobotFruit():
            question = Sentence("Which fruit does the robot get?")
            hint = Hint(Sentence("Choose the fruit that the robot plays."))
            return Prompt(shown.level, Caption("The robot's fruit?"), question, hint, choices(view, player))


def _setup(view: View) -> Prompt:
    offered = choices(view, _setup_choice)
    hint = _setup_hint(view)
    if not view.seats:
        how = [HOW_TO_JOIN[view.card_input]]
        if view.card_input is CardInput.READER and any(child.card for child in view.memory.children.listed):
            how = [Sentence("Show me your own card, or a card with your fruit.")]
        question = Sentence("Who is the youngest?")
        return Prompt("face", Caption("Who plays? Youngest first"), question, hint, offered, how=how)
    if SetupItem.START not in view.options:
        how = [Sentence("If you play alone, choose the journey or the robot.")] if None in view.seats.values() else []
        return Prompt("face", Caption("Who is next?"), Sentence("Who is next?"), hint, offered, how=how)
    has_free_seat = len(view.seats) < len(Fruit)
    invitation = Sentence("One more can join with a fruit card, or with the arrows.")
    if view.card_input is not CardInput.READER:
        invitation = Sentence("One more can join.")
    lead = [invitation] if has_free_seat else []
    if SetupItem.JOURNEY in view.options and not view.memory.progress.journeys:
        lead.append(Sentence("To play together instead of against each other, find the journey with the arrows."))
    if not view.names and view.selected == SetupItem.START and len(view.seats) == min(HAND_SIZES):
        lead.append(Sentence("If somebody is new, choose the book."))
    tick_begins = view.selected in (SetupItem.GUIDE, SetupItem.START)
    how = [Sentence("If everybody is here, press the green tick.")] if tick_begins else []
    return Prompt("face", Caption("Who is next?"), Sentence("We can begin!"), hint, offered, lead, how)


def level(level: Level) -> Choice:
    """Return the choice that describes a robot of this level."""
    match level:
        case Level.GENTLE:
            return Choice("gentle", Caption("A gentle robot"), Sentence("A gentle robot."))
        case Level.CLEVER:
            return Choice("clever", Caption("A clever robot"), Sentence("A clever robot."))


def _setup_choice(option: str) -> Choice:
    if option in tuple(Fruit):
        return player(option)
    match SetupItem(option):
        case SetupItem.GUIDE:
            return Choice("guide", Caption("Show us how to play"), Sentence("I show you how to play."), unsaid=True)
        case SetupItem.START:
            return Choice("start", Caption("Start the game"), Sentence("Start the game."), unsaid=True)
        case SetupItem.JOURNEY:
            return JOURNEY
        case SetupItem.HEAD_START:
            return HEAD_START
        case SetupItem.ROBOT:
            return Choice("robot", Caption("Add a robot"), Sentence("Play with a robot."))
        case SetupItem.MENU:
            return Choice("menu", Caption("Menu"), Sentence("The menu."))


def _setup_hint(view: View) -> Hint:
    if SetupItem.START in view.options:
        begin = view.selected if view.selected == SetupItem.GUIDE else SetupItem.START
        return Hint(Sentence("I can show you how to play, or you can start at once."), option=begin)
    if not view.seats:
        return Hint(Sentence("Choose a fruit for each player, the youngest first."))
    if None in view.seats.values():
        return Hint(Sentence("Choose a second fruit, or the journey or the robot if you play alone."))
    return Hint(Sentence("Choose a fruit for yourself."))
