"""Tells the players what to do with the pieces now, as rows of pictures with their sentences."""

from __future__ import annotations

from companion.dialogue.beats import Act, Moment, Secret
from companion.dialogue.flows.album import Album
from companion.dialogue.flows.card_play import AskTile
from companion.dialogue.flows.corrections import Undo
from companion.dialogue.flows.robot_turn import RobotsTurn
from companion.dialogue.flows.set_up import Guide, MarketScreen, guide_steps
from companion.dialogue.flows.turns import GameOver, Tiebreak, Turn, Winner
from companion.dialogue.instructions import FOR_CARDS, Instruction
from companion.dialogue.lock import Permission
from companion.dialogue.state import CardInput
from companion.dialogue.view import Event, View
from companion.game.moves import card_of
from companion.telling.beats import recap
from companion.telling.instructions import wording
from companion.telling.news import news
from companion.telling.prompts import prompt
from companion.telling.prompts.pieces import icon_of
from companion.words.messages import Sentence

from . import moments, pictures
from .journey import arrival_poster, market_poster
from .pictures import Row
from .question import is_second_nudge
from .wording import Json, words


def instructions(view: View) -> Json | None:
    """Return the pictures and the text that tell the players what to do now, if there are any."""
    picture = view.picture
    if isinstance(picture, Moment) and view.match and (rows := moments.rows_for_the_end(view, picture)):
        return {"pictures": rows, "text": moments.beat_text(view)}
    if isinstance(picture, Instruction):
        return _with_current(view, picture)
    if view.awaits_verdict:
        return None
    match view.shown:
        case Guide() | MarketScreen():
            return _panel(view, [], *prompt(view).lead)  # its pictures are on the poster
        case AskTile(stranger=None) if not view.fittings.moves_pieces:
            return _panel(view, pictures.for_turning_up_a_tile(view))
        case Turn() if advice_replaces_instructions(view):
            return _panel(view, pictures.for_possible_moves(view), *prompt(view).hint.sentences)
        case Tiebreak() if view.card_input is CardInput.READER:
            return _panel(view, [pictures.tapping(icon_of(view.mover))])
        case GameOver() if (gift := view.memory.new_gift) and Secret.GIFT not in view.secrets:
            return _panel(view, moments.rows_for_the_end(view, Moment(Act.GIFT)), gift.sentence)
        case Turn() | RobotsTurn() if view.is_fresh:
            return _after_last_change(view)
        case _:
            return None


def advice_replaces_instructions(view: View) -> bool:
    """Return whether the possible moves are shown in place of the last move, as they are after the second nudge."""
    return isinstance(view.shown, Turn) and not view.fittings.deals_cards and is_second_nudge(view)


def poster(view: View) -> Json | None:
    """Return the large pictures that replace the landscape, if this screen has any."""
    match view.shown:
        case Guide(step):
            steps = guide_steps(view.running_match)
            progress = {"step": steps.index(step) + 1, "steps": len(steps)}
            return {"pictures": pictures.for_guide_step(view, step), "progress": progress}
        case Album():
            return moments.album_poster(view)
        case MarketScreen(market_step):
            return market_poster(view, market_step)
        case Winner() if view.running_match.journey and not view.awaits_verdict:
            return arrival_poster(view)
        case Undo(entry) if entry and not view.allows(Permission.UNDO_WITHOUT_CARD):
            return {"pictures": [["undo"], pictures.tapping(icon_of(card_of(entry.move) or "card-back"))]}
        case _:
            return None


def _with_current(view: View, current: Instruction) -> Json | None:
    """Return the instructions of the last change with the current one marked, or that alone if it is not among them."""
    row, panel = pictures.for_instruction(view, current), _after_last_change(view)
    is_among_them = view.is_fresh and current in view.instructions and not (view.beat and view.beat.is_late)
    is_after_the_verdict = isinstance(view.shown, Tiebreak) and not view.awaits_verdict
    if is_after_the_verdict or not (panel and is_among_them):
        panel = {"pictures": [row], "text": words(view, *wording(view, current))}
    return panel | {"current": panel["pictures"].index(row)}


def _after_last_change(view: View) -> Json | None:
    """Return what the last change of the game asks the players to do."""
    if view.last_change is Event.RESUMED:
        return _panel(view, pictures.for_game_state(view), *(beat.sentence for beat in recap(view) if beat.sentence))
    told = [each for each in view.instructions if not (view.awaits_verdict and each.action in FOR_CARDS)]
    rows = [pictures.for_instruction(view, each) for each in told]
    sentences = [sentence for each in told for sentence in wording(view, each)]
    if view.last_change is Event.STARTED:
        return _panel(view, rows, *sentences)
    return _panel(view, pictures.for_last_move(view) + rows, *news(view), *sentences)


def _panel(view: View, rows: list[Row], *sentences: Sentence) -> Json | None:
    return {"pictures": rows, "text": words(view, *sentences)} if rows or sentences else None
