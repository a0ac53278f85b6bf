"""Draws the stage (the display's top band) for the screens on which children get their names and cards."""

from companion.dialogue.flows.children import (
    AskName,
    AskOwnCard,
    ChildList,
    ChildMenu,
    ChildrenScreen,
    RemoveChild,
    children_by_option,
)
from companion.dialogue.view import View
from companion.telling.prompts import Prompt

from .canvas import STAGE
from .compose import doubled, row
from .faces import face
from .font import large_text
from .options import icon
from .pieces import with_cross
from .signs import onto_the_reader, press
from .sprites import Picture


def stage(view: View, shown: ChildrenScreen, asked: Prompt) -> Picture:
    """Return the picture for the top band, with the child's name as large as it fits."""
    option = view.selected or "cancel"
    match shown:
        case ChildList(changed):
            if child := children_by_option(view.memory.children).get(option, changed if option == "cancel" else None):
                return _beside(child.name.written, icon("own-card") if child.card else with_cross("own-card"))
            return row(face(view), doubled(asked.icon if option == "cancel" else asked.choices[option].icon), gap=12)
        case ChildMenu(child):
            return _beside(child.name.written, icon(asked.icon if option == "cancel" else asked.choices[option].icon))
        case AskName():
            return large_text(f"{shown.spelled}_", STAGE.width)
        case AskOwnCard(child):
            return _beside(child.name.written, onto_the_reader("own-card"))
        case RemoveChild(child) if option == "cancel":
            return _beside(child.name.written, with_cross("forget"))
        case RemoveChild(child):
            return _beside(child.name.written, row("forget", press("ok"), gap=2))


def _beside(name: str, picture: Picture) -> Picture:
    gap = 5
    return row(large_text(name, STAGE.width - picture.width - gap), picture, gap=gap)
