"""The base classes of all screens."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from dataclasses import replace
from typing import TYPE_CHECKING, ClassVar

from companion.frozen import frozen
from companion.play.stickers import TILES

from .cues import Reason

if TYPE_CHECKING:
    from .state import State
    from .state.children import Child


@frozen
class Screen(ABC):
    """One screen of the device, and what each input does on it. By default it is a question that BACK drops."""

    closes_by_itself: ClassVar[bool] = False  # when it has been left open for a while
    nudges: ClassVar[bool] = True  # it waits for somebody, who is reminded after a while

    @property
    @abstractmethod
    def name(self) -> str:
        """The name of the screen in the JSON. It never changes once it is released."""

    @property
    def closes_on_card(self) -> bool:
        """Whether a tapped card closes the screen, and goes to the home screen instead."""
        return False

    def options(self, state: State) -> tuple[str, ...]:
        """Return the options that the cursor moves between."""
        return ()

    def default_option(self, state: State) -> str | None:
        """Return the option on which the cursor starts, or None for the first."""
        return None

    def preview(self, option: str | None) -> dict[str, str]:
        """Return the settings that are tried out while the cursor is on this option."""
        return {}

    def due(self, state: State) -> float:
        """Return the time at which this screen next needs a Tick."""
        return math.inf

    def tick(self, state: State) -> State:
        """Do what was due."""
        return state

    def choose(self, state: State, option: str) -> State:
        """Handle OK on an option. OK on "cancel" goes to `back` instead."""
        return state

    def move_cursor(self, state: State, by: int) -> State:
        """Move the cursor by so many options, wrapping round at the ends."""
        return replace(state, cursor=(state.cursor + by) % len(self.options(state)))

    def press(self, state: State, button: str) -> State:
        """Handle LEFT, RIGHT or OK on a screen that has no options."""
        return self.back(state)

    def back(self, state: State) -> State:
        """Handle BACK."""
        return state.home()

    def tap(self, state: State, uid: str) -> State:
        """Handle a sticker that arrives on the reader."""
        if self.closes_on_card and state.kind_of(uid) not in TILES:
            return state.home()
        return state.notify(Reason.ANSWER_FIRST)

    def tap_own_card(self, state: State, child: Child) -> State:
        """Handle a child's own card that arrives on the reader."""
        return state.notify(Reason.GREETING, child=child.name)


class Plain(Screen):
    """A screen that needs no drawing of its own, because the icons of its prompt are its picture."""


@frozen
class Confirmation(Screen):
    """A screen that asks whether something is really to be done."""

    def options(self, state: State) -> tuple[str, ...]:
        return "cancel", "confirm"
