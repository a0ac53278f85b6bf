"""Teaching stickers, a pile at a time."""

from __future__ import annotations

from dataclasses import replace

from companion.dialogue.cues import Event, Reason
from companion.dialogue.screen import Screen
from companion.dialogue.settings import FirstStartStep
from companion.dialogue.state import State
from companion.frozen import frozen
from companion.play.stickers import KINDS


@frozen
class Cards(Screen):
    """The screen that learns each tapped sticker as the kind under the cursor."""

    name = "cards"
    taught: frozenset[str] = frozenset()  # since the screen was opened
    just_counted: bool = False  # the last sticker was added to the pile under the cursor

    def options(self, state: State) -> tuple[str, ...]:
        return KINDS

    def choose(self, state: State, option: str) -> State:
        return self.back(state) if option == KINDS[-1] else self.move_cursor(state, 1)

    def back(self, state: State) -> State:
        """Leave, and tell what is missing. The first start tells that itself, and a dealt table lacks nothing."""
        if state.first_start_step is FirstStartStep.BOX or state.fittings.deals_cards:
            return state.home()
        return state.home().notify(Reason.TEACHING_ENDED)

    def tap(self, state: State, uid: str) -> State:
        pile = KINDS[state.cursor]
        if not state.kind_of(uid):
            return self.add_to_pile(state, uid, pile)
        if uid in self.taught and state.kind_of(uid) == pile:
            return state.notify(Reason.ALREADY_COUNTED, pile)
        return state.open(KnownSticker(uid, state.kind_of(uid), self, pile)).announce(Event.QUESTION)

    def add_to_pile(self, state: State, uid: str, pile: str) -> State:
        """Learn a sticker as this kind, and go on with the same pile."""
        counted = Cards(self.taught | {uid}, just_counted=True)
        return state.teach(uid, pile).open(counted, pile).announce(Event.ACCEPTED)


@frozen
class KnownSticker(Screen):
    """The screen that asks what to do with a sticker that is known already. A tap alone never changes one."""

    name = "sticker"
    uid: str
    kind: str
    cards: Cards
    pile: str

    def options(self, state: State) -> tuple[str, ...]:
        others = [kind for kind in KINDS if kind != self.kind]
        return "cancel", *sorted(others, key=lambda kind: kind != self.pile), "forget"

    def choose(self, state: State, option: str) -> State:
        if option == self.pile:
            return self.cards.add_to_pile(state, self.uid, self.pile)
        state = state.forget(self.uid) if option == "forget" else state.teach(self.uid, option)
        return self.back(state).announce(Event.ACCEPTED)

    def back(self, state: State) -> State:
        return state.open(replace(self.cards, just_counted=False), self.pile)

    def tap(self, state: State, uid: str) -> State:
        return self.cards.tap(self.back(state), uid)


TeachingScreen = Cards | KnownSticker
