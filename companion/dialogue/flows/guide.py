"""Setting the table up, a step at a time."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum, auto

from companion.dialogue.screen import Screen
from companion.dialogue.state import State

from .new_game import begin


class Step(StrEnum):
    """The steps of the guide, in their order."""

    BRIDGE = auto()
    TILES = auto()
    TRAYS = auto()
    DONKEY = auto()
    DEAL = auto()
    STORY = auto()


STEPS = tuple(Step)


@dataclass(frozen=True)
class Guide(Screen):
    """The screen that explains one step of setting the table up. LEFT and RIGHT tell the step again."""

    name = "guide"
    step: Step = STEPS[0]

    def press(self, state: State, button: str) -> State:
        if button != "ok":
            return state.open(Guide(self.step))
        if self.step is STEPS[-1]:
            return begin(state, guided=True)
        return state.open(Guide(STEPS[STEPS.index(self.step) + 1]))

    def back(self, state: State) -> State:
        return state.home() if self.step is STEPS[0] else state.open(Guide(STEPS[STEPS.index(self.step) - 1]))
