"""Hands each screen to the module that describes its flow."""

from companion.dialogue.checks import Checking
from companion.dialogue.correcting import Correcting
from companion.dialogue.first_start import FirstStarting
from companion.dialogue.guide import Guide
from companion.dialogue.head_start import HeadStarting
from companion.dialogue.moving import Moving
from companion.dialogue.playing import Playing
from companion.dialogue.robots import RobotsTurn
from companion.dialogue.seating import Seating
from companion.dialogue.teaching import Teaching
from companion.dialogue.trouble import Trouble
from companion.dialogue.view import View

from . import checks, correcting, first_start, guide, head_start, menu, moving, playing, seating, teaching, trouble
from .parts import Prompt


def prompt(view: View) -> Prompt:
    shown = view.shown
    if isinstance(shown, Seating):
        return seating.prompt(view, shown)
    if isinstance(shown, HeadStarting):
        return head_start.prompt(view, shown)
    if isinstance(shown, Guide):
        return guide.prompt(view, shown)
    if isinstance(shown, Playing | RobotsTurn):
        return playing.prompt(view, shown)
    if isinstance(shown, Moving):
        return moving.prompt(view, shown)
    if isinstance(shown, Correcting):
        return correcting.prompt(view, shown)
    if isinstance(shown, Teaching):
        return teaching.prompt(view, shown)
    if isinstance(shown, FirstStarting):
        return first_start.prompt(view, shown)
    if isinstance(shown, Checking):
        return checks.prompt(view, shown)
    if isinstance(shown, Trouble):
        return trouble.prompt(shown)
    return menu.prompt(view, shown)
