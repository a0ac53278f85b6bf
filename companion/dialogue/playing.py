"""The screens on which a game rests."""

from __future__ import annotations

from dataclasses import dataclass

from companion.game import Game, Holds, Phase

from .correcting import ask_to_undo
from .cues import Event, Reason
from .menu import Menu
from .moving import AskCard, make, tap_card
from .state import Screen, State


class Resting(Screen):
    def press(self, state: State, button: str) -> State:
        return state.open(Menu()) if button == "ok" else state

    def back(self, state: State) -> State:
        return ask_to_undo(state)


class Turn(Resting):
    name = "turn"

    def press(self, state: State, button: str) -> State:
        return super().press(state, button) if button == "ok" else state.open(AskCard())

    def tap(self, state: State, uid: str) -> State:
        return tap_card(state, uid)


@dataclass(frozen=True)
class Tiebreak(Screen):
    name = "tiebreak"
    counted: frozenset[str] = frozenset()

    def options(self, state: State) -> tuple[str, ...]:
        return tuple(map(str, range(state.game.hand_size + 1)))

    def choose(self, state: State, option: str) -> State:
        return make(state, Holds(state.mover, int(option)))

    def back(self, state: State) -> State:
        return state.open(Menu())

    def tap(self, state: State, uid: str) -> State:
        if not (kind := state.kind(uid)):
            return state.notify(Reason.UNKNOWN_STICKER)
        if kind != state.mover:
            return state.notify(Reason.FRUIT_CARD_NEEDED, state.mover)
        if state.match.was_played(uid):
            return state.notify(Reason.ALREADY_PLAYED, kind)
        if uid in self.counted or state.cursor == state.game.hand_size:
            return state.notify(Reason.ALREADY_COUNTED, kind)
        return state.open(Tiebreak(self.counted | {uid}), state.cursor + 1).cued(Event.ACCEPTED)


class Winner(Resting):
    name = "winner"

    def tap(self, state: State, uid: str) -> State:
        return state.notify(Reason.GAME_OVER)


Playing = Turn | Tiebreak | Winner


def resting_screen(game: Game) -> Playing:
    match game.phase:
        case Phase.PLAY:
            return Turn()
        case Phase.TIEBREAK:
            return Tiebreak()
        case Phase.OVER:
            return Winner()
