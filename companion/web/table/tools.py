"""The short cuts to the menu, undo and the language. Each is the list of clicks that leads there."""

from companion.dialogue.flows.card_play import CardQuestion
from companion.dialogue.flows.menu import Menu
from companion.dialogue.flows.robot_turn import RobotsTurn
from companion.dialogue.flows.seating import Setup
from companion.dialogue.flows.turns import HumanGameScreen, Sunset, Tiebreak, Turn, Winner
from companion.dialogue.lock import Permission
from companion.dialogue.view import Light, View

from .clicks import ButtonClick, Click, OptionClick

MENU_TO_LANGUAGE = (OptionClick("menu", "settings"), OptionClick("settings", "language"))


def tools(view: View) -> dict[str, list[Click] | None]:
    """Return the clicks of each short cut, or None for one that cannot be used on this screen."""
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
            return [OptionClick("setup", "menu")]
        case Turn() | RobotsTurn() | Winner() | Sunset():
            return _pressing(view, ButtonClick("ok"))
        case Tiebreak() if view.allows(Permission.USE_WHOLE_MENU):
            return _pressing(view, ButtonClick("back"))
        case _:
            return None


def _to_undo(view: View) -> list[Click] | None:
    if isinstance(view.shown, Tiebreak) and view.allows(Permission.USE_WHOLE_MENU):
        return [*_pressing(view, ButtonClick("back")), OptionClick("menu", "undo")]
    brings_a_game_back = isinstance(view.shown, Setup) and not view.seats and view.memory.previous
    if brings_a_game_back or isinstance(view.shown, HumanGameScreen | RobotsTurn | CardQuestion):
        return _pressing(view, ButtonClick("back"))
    return [OptionClick("menu", "undo")] if isinstance(view.shown, Menu) and "undo" in view.options else None


def _pressing(view: View, press: ButtonClick) -> list[Click]:
    return [press, press] if view.light is Light.DARK else [press]  # the first only wakes the display
