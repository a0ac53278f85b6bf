"""Hands each screen to the module that describes its flow."""

from companion.dialogue.correcting import Correcting
from companion.dialogue.guide import Guide
from companion.dialogue.head_start import HeadStarting
from companion.dialogue.moving import Moving
from companion.dialogue.playing import Playing
from companion.dialogue.robots import RobotsTurn
from companion.dialogue.seating import Seating
from companion.dialogue.teaching import Teaching
from companion.dialogue.view import View

from . import correcting, guide, head_start, menu, moving, playing, seating, teaching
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
    return menu.prompt(view, shown)
