"""The album, in which a child looks at the donkey's gifts and chooses one for it to wear."""

from __future__ import annotations

from companion.dialogue.cues import Event
from companion.dialogue.screen import Screen
from companion.dialogue.state import State
from companion.story.gifts import GIFTS, GIFTS_BY_NAME, Gift

WRAPPED = "wrapped"  # the one option for all the gifts that are still to come


class Album(Screen):
    """The screen that shows the gifts. OK puts one on the donkey, or takes it off again."""

    name = "album"
    closes_on_card = True

    def options(self, state: State) -> tuple[str, ...]:
        names = [gift.name for gift in state.memory.gifts]
        return ("cancel", *names) if len(names) == len(GIFTS) else ("cancel", *names, WRAPPED)

    def choose(self, state: State, option: str) -> State:
        if option != WRAPPED:
            state = state.adjust("wears", "nothing" if GIFTS_BY_NAME[option] is state.memory.worn_gift else option)
        return state.announce(Event.ACCEPTED)


def gift_of(option: str | None) -> Gift | None:
    """Return the gift that an option of the album stands for, if it stands for one."""
    return GIFTS_BY_NAME.get(option or "")
