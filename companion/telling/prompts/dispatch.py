"""Finds the module that builds the prompt for a screen."""

from companion.dialogue.flows.card_play import CardQuestion
from companion.dialogue.flows.checks import CheckScreen
from companion.dialogue.flows.children import ChildrenScreen
from companion.dialogue.flows.corrections import CorrectionScreen
from companion.dialogue.flows.first_start import FirstStartScreen
from companion.dialogue.flows.head_start import HeadStartScreen
from companion.dialogue.flows.leaving import LeavingScreen
from companion.dialogue.flows.missed_card import AskForgottenCard
from companion.dialogue.flows.robot_turn import RobotsTurn
from companion.dialogue.flows.seating import SeatingScreen
from companion.dialogue.flows.set_up import Guide, MarketScreen
from companion.dialogue.flows.startup_errors import ErrorScreen
from companion.dialogue.flows.teaching import TeachingScreen
from companion.dialogue.flows.turns import HumanGameScreen
from companion.dialogue.view import View

from . import (
    card_play,
    checks,
    children,
    corrections,
    first_start,
    guide,
    head_start,
    leaving,
    market,
    menu,
    seating,
    startup_errors,
    teaching,
    turns,
)
from .model import Prompt


def prompt(view: View) -> Prompt:
    """Return the prompt for the screen that the view shows."""
    shown = view.shown
    if isinstance(shown, SeatingScreen):
        return seating.prompt(view, shown)
    if isinstance(shown, HeadStartScreen):
        return head_start.prompt(view, shown)
    if isinstance(shown, MarketScreen):
        return market.prompt(view, shown)
    if isinstance(shown, Guide):
        return guide.prompt(view, shown)
    if isinstance(shown, HumanGameScreen | RobotsTurn):
        return turns.prompt(view, shown)
    if isinstance(shown, CardQuestion):
        return card_play.prompt(view, shown)
    if isinstance(shown, LeavingScreen):
        return leaving.prompt(view, shown)
    if isinstance(shown, CorrectionScreen | AskForgottenCard):
        return corrections.prompt(view, shown)
    if isinstance(shown, TeachingScreen):
        return teaching.prompt(view, shown)
    if isinstance(shown, ChildrenScreen):
        return children.prompt(view, shown)
    if isinstance(shown, FirstStartScreen):
        return first_start.prompt(view, shown)
    if isinstance(shown, CheckScreen):
        return checks.prompt(view, shown)
    if isinstance(shown, ErrorScreen):
        return startup_errors.prompt(shown)
    return menu.prompt(view, shown)
