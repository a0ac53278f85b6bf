"""Making the device agree with the table: undo and fix."""

from __future__ import annotations

from dataclasses import dataclass

from companion.game import FixBasket, FixTurn, Fruit
from companion.game.pieces import FRUIT_ON_A_TRAY

from .cues import Event, Reason
from .moving import make
from .state import Confirmation, Screen, State


def ask_to_undo(state: State) -> State:
    return state.open(Undo()).cued(Event.QUESTION) if state.match.undoable else state.notify(Reason.NOTHING_TO_UNDO)


class Undo(Confirmation):
    name = "undo"
    yields_to_a_card = True

    def choose(self, state: State, option: str) -> State:
        for entry in state.match.undoable:
            if entry.sticker and entry.taught == state.kind(entry.sticker):
                state = state.forget(entry.sticker)
        return state.remember(match=state.match.undo()).home().cued(Event.UNDONE)


class AskFix(Screen):
    name = "fix"

    def options(self, state: State) -> tuple[str, ...]:
        return "cancel", *state.game.players, *(() if state.game.arrived else ("turn",))

    def choose(self, state: State, option: str) -> State:
        return state.open(AskTurn() if option == "turn" else AskBasket(Fruit(option)))


@dataclass(frozen=True)
class AskBasket(Screen):
    name = "fix-basket"
    fruit: Fruit

    def options(self, state: State) -> tuple[str, ...]:
        """The current count comes first, so LEFT is one less, RIGHT is one more, and OK alone changes nothing."""
        counts = FRUIT_ON_A_TRAY + 1
        return tuple(str((state.game.basket[self.fruit] + more) % counts) for more in range(counts))

    def choose(self, state: State, option: str) -> State:
        return make(state, FixBasket(self.fruit, int(option))) if state.cursor else state.home()


class AskTurn(Screen):
    name = "fix-turn"

    def options(self, state: State) -> tuple[str, ...]:
        return "cancel", *(player for player in state.game.players if player != state.mover)

    def choose(self, state: State, option: str) -> State:
        return make(state, FixTurn(Fruit(option)))


Correcting = Undo | AskFix | AskBasket | AskTurn
