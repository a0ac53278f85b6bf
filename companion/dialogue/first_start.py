"""The first start of a device with no terminal: the language, the checks, the whole box and the lock."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from companion.play.stickers import CARDS, KINDS
from companion.words.languages import LANGUAGES

from .adjustments import Stage
from .checks import CheckButtons, CheckFrame, CheckSound, CheckSticker, CheckUpright
from .memory import Memory
from .stages import SKIP, NeverDark, Staged, go_to
from .state import State
from .teaching import Cards

if TYPE_CHECKING:
    from .view import Shown


def begun(memory: Memory, language: str) -> Memory:
    return replace(
        memory, settings=memory.settings.changed("language", language).changed("first-start", Stage.LANGUAGE)
    )


def screen_of_the_stage(state: State) -> Shown | None:
    screens: list[FirstStarting | CheckUpright | CheckFrame | CheckButtons | CheckSound | CheckSticker] = [
        FirstLanguage(),
        CheckUpright(),
        CheckFrame(),
        CheckButtons(since=state.now),
        CheckSound(),
        CheckSticker(),
        FirstBox(),
        FirstLock(),
    ]
    return next((screen for screen in screens if screen.stage is state.stage), None)


def box_is_taught(memory: Memory) -> bool:
    """The mix of the cards is not known, and the tiles can do without stickers."""
    return set(CARDS) <= set(memory.stickers.values())


class FirstLanguage(NeverDark, Staged):
    """It is shown and said in the language under the cursor."""

    name = "first-language"
    stage = Stage.LANGUAGE

    def options(self, state: State) -> tuple[str, ...]:
        return tuple(LANGUAGES)

    def starts_on(self, state: State) -> str:
        return state.memory.settings.language

    def move_cursor(self, state: State, by: int) -> State:
        moved = super().move_cursor(state, by)
        return moved.adjust("language", self.options(state)[moved.cursor])

    def choose(self, state: State, option: str) -> State:
        return self.onward(state)

    def back(self, state: State) -> State:
        return state


class FirstBox(Staged):
    """`Cards` comes back to it, however it is left."""

    name = "first-box"
    stage = Stage.BOX

    def options(self, state: State) -> tuple[str, ...]:
        return ("done", "cards", SKIP) if box_is_taught(state.memory) else ("cards", SKIP)

    def choose(self, state: State, option: str) -> State:
        if option == "cards":
            begun_with = [kind for kind in KINDS if kind in state.memory.stickers.values()]
            return state.open(Cards(), begun_with[-1] if begun_with else None)
        return go_to(state, Stage.LOCK if box_is_taught(state.memory) else Stage.DONE)


class FirstLock(Staged):
    name = "first-lock"
    stage = Stage.LOCK

    def options(self, state: State) -> tuple[str, ...]:
        return "off", "on", SKIP

    def choose(self, state: State, option: str) -> State:
        return self.onward(state if option == SKIP else state.adjust("lock", option))


FirstStarting = FirstLanguage | FirstBox | FirstLock
