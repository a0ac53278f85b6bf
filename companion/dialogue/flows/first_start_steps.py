"""What the screens of the first start have in common."""

from __future__ import annotations

from dataclasses import replace
from typing import ClassVar

from companion.dialogue.cues import Event
from companion.dialogue.state import Screen, State
from companion.dialogue.waiting import DARK_S, DIM_S
from companion.memory.adjustments import FirstStartStep

SKIP = "skip"


def go_to(state: State, stage: FirstStartStep) -> State:
    """Until the first start is done, its stage is the device's home. Then the donkey greets the children."""
    state = state.adjust("first-start", stage).home()
    return state.announce(Event.RESUMED) if stage is FirstStartStep.DONE else state


def beside(stage: FirstStartStep, by: int) -> FirstStartStep:
    stages = list(FirstStartStep)
    return stages[stages.index(stage) + by]


class FirstStartPage(Screen):
    stage: ClassVar[FirstStartStep]

    def onward(self, state: State) -> State:
        return go_to(state, beside(self.stage, 1))

    def back(self, state: State) -> State:
        return go_to(state, beside(self.stage, -1))


class NeverDark(Screen):
    """It dims and drifts, but stays in sight for an adult who comes hours later."""

    def due(self, state: State) -> float:
        return state.touched_at + DARK_S - 1

    def tick(self, state: State) -> State:
        return replace(state, touched_at=state.now - DIM_S)
