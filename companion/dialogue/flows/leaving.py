"""A child leaves the table, or everybody must go to bed."""

from __future__ import annotations

from companion.dialogue import waiting
from companion.dialogue.cues import Reason
from companion.dialogue.screen import Confirmation, Screen
from companion.dialogue.state import State
from companion.game import FixArrive, FixAway, FixBack, Fruit

from .card_play import play_move
from .corrections import play_fix
from .power_off import PowerOff


def may_leave_or_return(state: State) -> list[Fruit]:
    """Return the children who can be marked as away, or as back. The last child at the table must stay."""
    children = [player for player, robot in state.match.seats.items() if not robot]
    present = [child for child in children if child not in state.game.away]
    return [child for child in children if [child] != present]


class AskAway(Screen):
    """The screen that asks who leaves the table, or comes back to it."""

    name = "away"

    def options(self, state: State) -> tuple[str, ...]:
        return "cancel", *may_leave_or_return(state)

    def choose(self, state: State, option: str) -> State:
        child = Fruit(option)
        return play_fix(state, FixBack(child) if child in state.game.away else FixAway(child))


class Bedtime(Confirmation):
    """The screen that asks whether to end the game now, with a winner."""

    name = "bedtime"
    closes_on_card = True
    closes_by_itself = True

    def choose(self, state: State, option: str) -> State:
        if state.game.allows(FixArrive()):
            return play_move(state, FixArrive()).add_to_cue(ended_a_game=True)
        state = state.open(PowerOff()) if state.fittings.can_power_off else state.home()
        return waiting.fall_silent(state.notify(Reason.GOOD_NIGHT))  # the journey waits until tomorrow


LeavingScreen = AskAway | Bedtime
