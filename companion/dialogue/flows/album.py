"""The album, in which a child looks at the donkey's gifts and chooses one for it to wear."""

from __future__ import annotations

from companion.dialogue.cues import Event
from companion.dialogue.screen import Screen
from companion.dialogue.state import State
from companion.dialogue.state.album import unwrapped_gifts, worn_gift
from companion.play.gifts import GIFTS, Gift

WRAPPED = "wrapped"  # the one option for all the gifts that are still to come


class Album(Screen):
    """The screen that shows the gifts. OK puts one on the donkey, or takes it off again."""

    name = "album"
    closes_on_card = True

    def options(self, state: State) -> tuple[str, ...]:
        gifts = unwrapped_gifts(state.memory)
        return ("cancel", *gifts) if gifts == GIFTS else ("cancel", *gifts, WRAPPED)

    def choose(self, state: State, option: str) -> State:
        if option != WRAPPED:
            state = state.adjust("wears", "nothing" if option == worn_gift(state.memory) else option)
        return state.announce(Event.ACCEPTED)


def gift_of(option: str | None) -> Gift | None:
    """Return the gift that an option of the album stands for, if it stands for one."""
    return Gift(option) if option in GIFTS else None
