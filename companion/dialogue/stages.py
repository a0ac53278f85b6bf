"""What the screens of the first start have in common."""

from __future__ import annotations

from dataclasses import replace
from typing import ClassVar

from .adjustments import Stage
from .cues import Event
from .state import Screen, State
from .waiting import DARK_S, DIM_S

SKIP = "skip"


def go_to(state: State, stage: Stage) -> State:
    """Until the first start is done, its stage is the device's home. Then the donkey greets the children."""
    state = state.adjust("first-start", stage).home()
    return state.cued(Event.RESUMED) if stage is Stage.DONE else state


def beside(stage: Stage, by: int) -> Stage:
    stages = list(Stage)
    return stages[stages.index(stage) + by]


class Staged(Screen):
    stage: ClassVar[Stage]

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
