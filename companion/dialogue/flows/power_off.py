"""Switching the device off."""

import math
from dataclasses import replace

from companion.dialogue.screen import Confirmation, Screen
from companion.dialogue.state import State
from companion.frozen import frozen

GOODBYE_S = 4.0


class PowerOff(Confirmation):
    """The screen that asks before the device is switched off."""

    name = "power-off"
    closes_on_card = True
    closes_by_itself = True

    def choose(self, state: State, option: str) -> State:
        return state.open(Goodbye(since=state.now))


@frozen
class Goodbye(Screen):
    """The last screen, which takes no input. The machine may be shut down once it is `over`."""

    name = "goodbye"
    nudges = False
    since: float
    over: bool = False

    def due(self, state: State) -> float:
        return math.inf if self.over else max(self.since + GOODBYE_S, state.quiet_at + 1)

    def tick(self, state: State) -> State:
        return state.open(replace(self, over=True))
