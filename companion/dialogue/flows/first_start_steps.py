"""What the screens of the first start have in common."""

from __future__ import annotations

from typing import ClassVar

from companion.dialogue.cues import Event
from companion.dialogue.screen import Screen
from companion.dialogue.settings import FirstStartStep
from companion.dialogue.state import State

SKIP = "skip"


def go_to(state: State, first_start_step: FirstStartStep) -> State:
    """Make this step of the first start the home screen. After the last step, the donkey greets the children."""
    state = state.adjust("first-start", first_start_step).home()
    return state.announce(Event.RESUMED) if first_start_step is FirstStartStep.DONE else state


def step_after(first_start_step: FirstStartStep, by: int) -> FirstStartStep:
    """Return the step that comes so many places after this one."""
    stages = list(FirstStartStep)
    return stages[stages.index(first_start_step) + by]


class FirstStartPage(Screen):
    """A screen that is one step of the first start."""

    first_start_step: ClassVar[FirstStartStep]

    def next_step(self, state: State) -> State:
        """Go on to the next step."""
        return go_to(state, step_after(self.first_start_step, 1))

    def back(self, state: State) -> State:
        return go_to(state, step_after(self.first_start_step, -1))
