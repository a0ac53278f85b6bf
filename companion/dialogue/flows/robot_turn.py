"""A robot's turn: it waits until all is told and done, shows its card, and moves."""

from __future__ import annotations

from companion.dialogue.cues import Reason
from companion.dialogue.state import State
from companion.frozen import frozen
from companion.game import Bridge, Holds, Move, Swap, SwapHand
from companion.game.moves import card_of
from companion.play import robot

from .card_play import OfferedCard, play_bridge, play_move
from .corrections import correct_tile
from .turns import GameScreen

PAUSE_S = 1.5
BREATH_S = 0.5


@frozen
class RobotsTurn(GameScreen):
    """The screen on which a robot waits for the children, shows its card, and then moves."""

    nudges = False
    tiebreak: bool
    since: float
    chosen: Move | None = None  # and shown

    @property
    def name(self) -> str:
        return "tiebreak" if self.tiebreak else "turn"

    def due(self, state: State) -> float:
        return max(self.since + PAUSE_S, state.done_at + PAUSE_S, state.quiet_at + BREATH_S)

    def tick(self, state: State) -> State:
        move = self.chosen or robot.next_move(state.match)
        card = card_of(move)
        if not self.chosen and not isinstance(move, Holds):
            reason = Reason.ROBOT_SWAPS if isinstance(move, Swap | SwapHand) else Reason.ROBOT_PLAYS
            return state.open(RobotsTurn(self.tiebreak, state.now, move)).notify(reason, card)
        return play_bridge(state, OfferedCard(card)) if card and isinstance(move, Bridge) else play_move(state, move)

    def press(self, state: State, button: str) -> State:
        return super().press(state, button) if button == "ok" else state.notify(Reason.ROBOTS_TURN)

    def tap(self, state: State, uid: str) -> State:
        return correct_tile(state, uid) or state.notify(Reason.ROBOTS_TURN)
