"""The ways to the menu, undo and the language, each as the clicks that lead there from the current screen."""

from companion.dialogue.flows.card_play import CardQuestion
from companion.dialogue.flows.menu import Menu
from companion.dialogue.flows.robot_turn import RobotsTurn
from companion.dialogue.flows.seating import Setup
from companion.dialogue.flows.turns import HumanGameScreen, Tiebreak, Turn, Winner
from companion.dialogue.lock import Permission
from companion.dialogue.view import Light, View

from .clicks import Choose, Click, Press

MENU_TO_LANGUAGE = (Choose("menu", "settings"), Choose("settings", "language"))


def tools(view: View) -> dict[str, list[Click] | None]:
    """None for what cannot be reached from here."""
    menu = _to_the_menu(view)
    return {
        "menu": menu or None,
        "undo": _to_undo(view),
        "language": None if menu is None or not view.allows(Permission.USE_WHOLE_MENU) else [*menu, *MENU_TO_LANGUAGE],
    }


def _to_the_menu(view: View) -> list[Click] | None:
    match view.shown:
        case Menu():
            return []
        case Setup():
            return [Choose("setup", "menu")]
        case Turn() | RobotsTurn() | Winner():
            return _pressing(view, Press("ok"))
        case Tiebreak() if view.allows(Permission.USE_WHOLE_MENU):
            return _pressing(view, Press("back"))
        case _:
            return None


def _to_undo(view: View) -> list[Click] | None:
    if isinstance(view.shown, Tiebreak) and view.allows(Permission.USE_WHOLE_MENU):
        return [*_pressing(view, Press("back")), Choose("menu", "undo")]
    if isinstance(view.shown, HumanGameScreen | RobotsTurn | CardQuestion):
        return _pressing(view, Press("back"))
    return [Choose("menu", "undo")] if isinstance(view.shown, Menu) and "undo" in view.options else None


def _pressing(view: View, press: Press) -> list[Click]:
    return [press, press] if view.light is Light.DARK else [press]  # the first only wakes the display
