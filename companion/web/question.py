"""What a page shows of the open question: its headline, a line of help, and pictures of how to answer."""

from __future__ import annotations

from companion.dialogue.flows.card_play import AskSwap, AskTile
from companion.dialogue.flows.menu import EndGame
from companion.dialogue.flows.missed_card import AskForgottenCard
from companion.dialogue.flows.set_up import Guide, MarketScreen
from companion.dialogue.flows.turns import Sunset, Tiebreak, Turn, Winner
from companion.dialogue.lock import Permission
from companion.dialogue.state import CardInput
from companion.dialogue.view import Event, View
from companion.telling.prompts import Prompt
from companion.telling.prompts.pieces import icon_of
from companion.telling.prompts.turns import how_to_play
from companion.words.messages import Message

from . import labels, pictures
from .pictures import Row
from .wording import Json, words

BUTTONS = ("back", "left", "right", "ok")
CHOOSING = ["button-left", "button-right", "button-ok"]


def headline(view: View, asked: Prompt) -> Json:
    """Return the question, with a picture of who must act or of what it is about."""
    lead = asked.lead if _asks_for_a_real_tile(view) else ()  # it has the instruction to turn the tile up
    return {"text": words(view, *lead, asked.question), "picture": _headline_picture(view, asked)}


def help_line(view: View, asked: Prompt) -> str:
    """Return the words under the headline. After the second nudge they have all of its advice."""
    messages: list[Message] = [labels.TIE] if isinstance(view.shown, Tiebreak) else []
    if not (isinstance(view.shown, Guide | MarketScreen) or _asks_for_a_real_tile(view)):
        messages += asked.lead
    messages += asked.how
    if isinstance(view.shown, Turn):
        messages.append(how_to_play(view))
    elif is_second_nudge(view):
        messages += asked.hint.sentences
    return words(view, *dict.fromkeys(messages))


def how_to_answer(view: View, asked: Prompt) -> list[Row]:
    """Return the rows of pictures that show a child at a real table what to tap or press."""
    by_reader = view.card_input is CardInput.READER
    match view.shown:
        case Turn():
            return [pictures.tapping("card-back") if by_reader else CHOOSING]
        case Winner() | Sunset():
            return [["button-ok", "arrow", "again"]]
        case Tiebreak() if by_reader:
            return [["button-ok"]]
        case AskTile(stranger=None) if by_reader:
            return []  # the instructions show it
        case AskForgottenCard():
            last = view.shown.card_to_show_first(view.running_match)
            return [pictures.tapping(icon_of(last or "card-back")) if by_reader else CHOOSING]
        case EndGame() if not view.allows(Permission.END_WITHOUT_TILE):
            return [pictures.tapping("a-tile")]
        case AskSwap() if asked.question.player:
            return [[icon_of(view.shown.offer.card)], CHOOSING]
        case _:
            return [CHOOSING] if view.options else []


def is_second_nudge(view: View) -> bool:
    """Return whether the last thing that happened is the second nudge, which gives advice."""
    return view.cue is not None and view.cue.event is Event.HINT


def _asks_for_a_real_tile(view: View) -> bool:
    return isinstance(view.shown, AskTile) and not view.fittings.deals_cards


def _headline_picture(view: View, asked: Prompt) -> str:
    match view.shown:
        case Guide() | MarketScreen():
            return "button-ok"
        case AskTile() if view.running_match.robot_to_move:
            return "hand"  # a child must turn the robot's tile up
        case AskSwap() if not asked.question.player:
            return icon_of(view.shown.offer.card)
        case _:
            return f"button-{asked.icon}" if asked.icon in BUTTONS else asked.icon
