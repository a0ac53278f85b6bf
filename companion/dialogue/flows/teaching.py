"""Teaching stickers, a pile at a time."""

from __future__ import annotations

from dataclasses import dataclass

from companion.dialogue.cues import Event, Reason
from companion.dialogue.screen import Screen
from companion.dialogue.state import State
from companion.play.stickers import KINDS


@dataclass(frozen=True)
class Cards(Screen):
    """The screen that learns each tapped sticker as the kind under the cursor."""

    name = "cards"
    taught: frozenset[str] = frozenset()  # since the screen was opened

    def options(self, state: State) -> tuple[str, ...]:
        return KINDS

    def choose(self, state: State, option: str) -> State:
        return state.home() if option == KINDS[-1] else self.move_cursor(state, 1)

    def tap(self, state: State, uid: str) -> State:
        pile = KINDS[state.cursor]
        if not state.kind_of(uid):
            return state.teach(uid, pile).open(Cards(self.taught | {uid}), pile).announce(Event.ACCEPTED)
        if uid in self.taught and state.kind_of(uid) == pile:
            return state.notify(Reason.ALREADY_COUNTED, pile)
        return state.open(KnownSticker(uid, state.kind_of(uid), self, pile)).announce(Event.QUESTION)


@dataclass(frozen=True)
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
        state = state.forget(self.uid) if option == "forget" else state.teach(self.uid, option)
        return self.back(state).announce(Event.ACCEPTED)

    def back(self, state: State) -> State:
        return state.open(self.cards, self.pile)

    def tap(self, state: State, uid: str) -> State:
        return self.cards.tap(self.back(state), uid)


TeachingScreen = Cards | KnownSticker
