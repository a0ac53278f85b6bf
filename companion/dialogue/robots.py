"""A robot's turn: it waits, shows its card, and moves."""

from __future__ import annotations

from dataclasses import dataclass

from companion.game import Bridge, Holds, Loaded, Move, Swap, SwapHand, Unloaded
from companion.game.moves import card_of
from companion.play import robot

from .cues import Reason
from .moving import Offer, build, make
from .playing import Resting
from .state import State

PAUSE_S = 1.5
FETCH_S = 1.5  # more, while a child moves the real fruit that the last move asks for
SHOW_S = 1.5


def robots_turn(state: State) -> RobotsTurn:
    fetching = not state.match.virtual and any(isinstance(effect, Loaded | Unloaded) for effect in state.game.effects)
    return RobotsTurn(state.game.arrived, state.now + PAUSE_S + FETCH_S * fetching)


@dataclass(frozen=True)
class RobotsTurn(Resting):
    tiebreak: bool
    acts_at: float
    chosen: Move | None = None

    @property
    def name(self) -> str:
        return "tiebreak" if self.tiebreak else "turn"

    def due(self) -> float:
        return self.acts_at

    def tick(self, state: State) -> State:
        move = self.chosen or robot.next_move(state.match)
        card = card_of(move)
        if not self.chosen and not isinstance(move, Holds):
            reason = Reason.ROBOT_SWAPS if isinstance(move, Swap | SwapHand) else Reason.ROBOT_PLAYS
            return state.open(RobotsTurn(self.tiebreak, state.now + SHOW_S, move)).notify(reason, card)
        return build(state, Offer(card)) if card and isinstance(move, Bridge) else make(state, move)

    def press(self, state: State, button: str) -> State:
        return super().press(state, button) if button == "ok" else state.notify(Reason.ROBOTS_TURN)

    def tap(self, state: State, uid: str) -> State:
        return state.notify(Reason.ROBOTS_TURN)
