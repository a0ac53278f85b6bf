"""Tells the players what to do with the pieces now, as rows of pictures with their sentences."""

from __future__ import annotations

from companion.dialogue.flows.album import Album
from companion.dialogue.flows.card_play import AskTile
from companion.dialogue.flows.corrections import Undo
from companion.dialogue.flows.robot_turn import RobotsTurn
from companion.dialogue.flows.set_up import STEPS, Guide, MarketScreen
from companion.dialogue.flows.turns import Sunset, Tiebreak, Turn, Winner
from companion.dialogue.lock import Permission
from companion.dialogue.state import CardInput
from companion.dialogue.view import Event, View
from companion.game.moves import card_of
from companion.prompts import prompt
from companion.prompts.pieces import icon_of
from companion.speech import moves
from companion.speech.events import recap
from companion.speech.orders import written_orders
from companion.words.messages import Sentence

from . import pictures
from .album import album_poster, new_gift_panel
from .journey import arrival_poster, ending_panel, market_poster, with_incidents
from .pictures import Row
from .question import is_second_nudge
from .wording import Json, words


def orders(view: View) -> Json | None:
    """Return the pictures and the text that tell the players what to do now, if there are any."""
    real = not view.fittings.moves_pieces
    match view.shown:
        case Guide() | MarketScreen():
            return _panel(view, [], *prompt(view).lead)  # its pictures are on the poster
        case AskTile(stranger=None) if real:
            return _panel(view, pictures.for_turning_up_a_tile(view))
        case Turn() if advice_replaces_orders(view):
            return _panel(view, pictures.for_possible_moves(view), *prompt(view).hint.sentences)
        case Tiebreak() if last_move_comes_first(view):
            return after_last_change(view)
        case Tiebreak() if view.card_input is CardInput.READER:
            return _panel(view, [pictures.tapping(icon_of(view.mover))])
        case Winner() | Sunset() if journey := view.running_match.journey:
            return after_last_change(view) if _pieces_are_moved(view) else ending_panel(view, journey)
        case Winner() if not (real and view.correction and view.moving_pieces and view.orders):
            return new_gift_panel(view)
        case Turn() | RobotsTurn() | Winner():
            return after_last_change(view)
        case _:
            return None


def advice_replaces_orders(view: View) -> bool:
    """Return whether the possible moves are shown in place of the last move, as they are after the second nudge."""
    return isinstance(view.shown, Turn) and not view.fittings.deals_cards and is_second_nudge(view)


def last_move_comes_first(view: View) -> bool:
    """Return whether the tie-break's numbers must wait, since the last move's pieces are still being moved."""
    return isinstance(view.shown, Tiebreak) and _pieces_are_moved(view)


def _pieces_are_moved(view: View) -> bool:
    return not view.fittings.moves_pieces and view.moving_pieces and bool(view.orders)


def poster(view: View) -> Json | None:
    """Return the large pictures that replace the landscape, if this screen has any."""
    match view.shown:
        case Guide(step):
            return {
                "pictures": pictures.for_guide_step(view, step),
                "progress": _progress(STEPS.index(step), len(STEPS)),
            }
        case Album():
            return album_poster(view)
        case MarketScreen(market_step):
            return market_poster(view, market_step)
        case Winner() if view.running_match.journey and not _pieces_are_moved(view):
            return arrival_poster(view)
        case Undo(entry) if entry and not view.allows(Permission.UNDO_WITHOUT_CARD):
            return {"pictures": [["undo"], pictures.tapping(icon_of(card_of(entry.move) or "card-back"))]}
        case _:
            return None


def after_last_change(view: View) -> Json | None:
    """Return what the last change of the game asks the players to do. It stays until the next change."""
    if view.last_change is Event.RESUMED:
        return _panel(view, pictures.for_game_state(view), *recap(view))
    rows, news = [pictures.for_order(view, order) for order in view.orders], []
    if view.last_change is not Event.STARTED:
        rows, news = pictures.for_last_move(view) + rows, moves.news(view)
    return _panel(view, with_incidents(view, rows), *news, *written_orders(view))


def _progress(at: int, steps: int) -> Json:
    return {"step": at + 1, "steps": steps}


def _panel(view: View, rows: list[Row], *sentences: Sentence) -> Json | None:
    return {"pictures": rows, "text": words(view, *sentences)} if rows or sentences else None
