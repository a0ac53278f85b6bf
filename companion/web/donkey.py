"""The donkey's face, and its speech bubble: a notice, a nudge, or a remark about the move."""

from __future__ import annotations

from companion.dialogue.flows.turns import Sunset, Turn, Winner
from companion.dialogue.state import CardInput
from companion.dialogue.view import Event, View
from companion.game import Phase
from companion.play.character import Mood
from companion.prompts import prompt
from companion.prompts.notices import remark
from companion.prompts.pieces import icon_of
from companion.speech import moves
from companion.speech.journey.moves import asides as journey_asides

from . import question
from .journey import incident_pictures
from .orders import advice_replaces_orders
from .pictures import Row
from .wording import Json, words

GLANCE_S = 3
LETTERS_READ_A_SECOND = 10

# A face is a head in art.svg.
FACES = {Mood.DOZING: "asleep", Mood.GROANING: "groan", Mood.SULKING: "sulk", Mood.CHEERING: "cheer"}


def looks(view: View) -> Json:
    """Return the donkey's face."""
    if isinstance(view.shown, Sunset) or (isinstance(view.shown, Winner) and view.running_match.ended_by_bedtime):
        return {"face": FACES[Mood.DOZING]}
    return {"face": FACES[view.mood]} if view.mood else {}


def bubble(view: View) -> Json | None:
    """Return the speech bubble that the page shows now, if there is one."""
    if view.notice:
        said = remark(view, view.notice)
        return _bubble(said.tone.name.lower(), [[said.icon]], words(view, *said.sentences))
    if view.nudge:
        return None if advice_replaces_orders(view) else _nudge(view)
    just_moved = view.cue and view.cue.event is Event.MOVED and view.running_match.game.phase is Phase.PLAY
    if just_moved and (
        asides := journey_asides(view, journey) if (journey := view.running_match.journey) else moves.asides(view)
    ):
        return _bubble("aside", [incident_pictures(view) or ["face"]], words(view, *asides))
    return None


def _nudge(view: View) -> Json:
    asked = prompt(view)
    rows = [["reminder", question.headline(view, asked)["picture"]]]
    if isinstance(view.shown, Turn):
        rows.append(["reader" if view.card_input is CardInput.READER else "by-hand"])
    if isinstance(view.shown, Turn) and view.running_match.journey:
        rows[-1].insert(0, icon_of(view.suggested_cards[0]))
    return _bubble("nudge", rows, words(view, asked.question, *asked.nudge))


def _bubble(tone: str, rows: list[Row], text: str) -> Json:
    return {"tone": tone, "pictures": rows, "text": text, "seconds": GLANCE_S + len(text) // LETTERS_READ_A_SECOND}
