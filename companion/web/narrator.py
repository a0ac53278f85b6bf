"""What the pages read aloud."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable

from companion.device.bugs import catch_bugs
from companion.dialogue.view import Cue, Event, View
from companion.speech.events import said

from .wording import Json

MOST_KEPT = 4  # a slow page skips scenes, and still hears what they told

# What a telling does to the sentences that are still unheard; shared/voice.js acts on it.
MANNERS = {
    Event.STARTED: "afresh",
    Event.UNDONE: "afresh",
    Event.RESUMED: "afresh",
    Event.MOVED: "move",
    Event.CURSOR: "at-once",
    Event.OPENED: "at-once",
    Event.DROPPED: "at-once",
}


class SceneFeed:
    """A function that draws the newest of some views, and adds the sentences of the latest cues."""

    def __init__(self, draw: Callable[[View], Json]) -> None:
        self._draw = draw
        self._told: Cue | None = None
        self._tellings: deque[Json] = deque(maxlen=MOST_KEPT)

    def __call__(self, views: list[View]) -> Json:
        for view in views:
            if view.cue and view.cue != self._told:
                with catch_bugs("composing a sentence"):
                    self._note(view, view.cue)
            self._told = view.cue
        return self._draw(views[-1]) | {"tellings": list(self._tellings)}

    def _note(self, view: View, cue: Cue) -> None:
        if sentences := [{"text": sentence.text, "lasting": sentence.lasting} for sentence in said(view)]:
            manner = MANNERS.get(cue.event, "in-turn")
            self._tellings.append({"cue": cue.number, "manner": manner, "sentences": sentences})
