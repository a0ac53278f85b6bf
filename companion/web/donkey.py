"""The donkey's face, and its speech bubble: a notice, a nudge, or a remark about the move."""

from __future__ import annotations

from companion.dialogue.beats import Act
from companion.dialogue.flows.turns import Sunset, Turn, Winner
from companion.dialogue.state import CardInput
from companion.dialogue.view import View
from companion.play.character import Mood
from companion.telling.prompts import prompt
from companion.telling.prompts.notices import remark
from companion.telling.prompts.pieces import icon_of

from . import question
from .instructions import advice_replaces_instructions
from .moments import beat_text, moment
from .pictures import Row
from .wording import Json, words

GLANCE_S = 3
LETTERS_READ_A_SECOND = 10

# A face is a head in art.svg.
FACES = {Mood.DOZING: "asleep", Mood.GROANING: "groan", Mood.SULKING: "sulk", Mood.CHEERING: "cheer"}


def looks(view: View) -> Json:
    """Return the donkey's face."""
    is_night = isinstance(view.shown, Sunset) or (
        isinstance(view.shown, Winner) and view.running_match.ended_by_bedtime
    )
    if is_night and not view.awaits_verdict:
        return {"face": FACES[Mood.DOZING]}
    return {"face": FACES[view.mood]} if view.mood else {}


def bubble(view: View) -> Json | None:
    """Return the speech bubble that the page shows now, if there is one."""
    if view.notice:
        said = remark(view, view.notice)
        return _bubble(said.tone.name.lower(), [[said.icon]], words(view, *said.sentences))
    if view.nudge:
        return None if advice_replaces_instructions(view) else _nudge(view)
    if view.beat and view.beat.is_aside:  # it has no seconds of its own, since it ends with its beat
        shown = moment(view, Act.INCIDENT, Act.RECALLING)
        row = [*filter(None, [shown.player]), shown.name] if shown else ["face"]
        if moment(view, Act.CARDS):
            row = [*map(icon_of, view.suggested_cards)]
        return {"tone": "aside", "pictures": [row], "text": beat_text(view)}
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
