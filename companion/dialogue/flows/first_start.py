"""The first start of a device with no terminal: the language, the checks, the whole box and the lock."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from companion.dialogue.state import State
from companion.memory.adjustments import FirstStartStep
from companion.memory.memory import Memory
from companion.play.stickers import CARDS, KINDS
from companion.words.languages import LANGUAGES

from .checks import CheckButtons, CheckFrame, CheckSound, CheckSticker, CheckUpright
from .first_start_steps import SKIP, FirstStartPage, NeverDark, go_to
from .teaching import Cards

if TYPE_CHECKING:
    from companion.dialogue.view import AnyScreen


def begun(memory: Memory, language: str) -> Memory:
    return replace(
        memory, settings=memory.settings.changed("language", language).changed("first-start", FirstStartStep.LANGUAGE)
    )


def screen_of_the_stage(state: State) -> AnyScreen | None:
    screens: list[FirstStartScreen | CheckUpright | CheckFrame | CheckButtons | CheckSound | CheckSticker] = [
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


class FirstLanguage(NeverDark, FirstStartPage):
    """It is shown and said in the language under the cursor."""

    name = "first-language"
    stage = FirstStartStep.LANGUAGE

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


class FirstBox(FirstStartPage):
    """`Cards` comes back to it, however it is left."""

    name = "first-box"
    stage = FirstStartStep.BOX

    def options(self, state: State) -> tuple[str, ...]:
        return ("done", "cards", SKIP) if box_is_taught(state.memory) else ("cards", SKIP)

    def choose(self, state: State, option: str) -> State:
        if option == "cards":
            begun_with = [kind for kind in KINDS if kind in state.memory.stickers.values()]
            return state.open(Cards(), begun_with[-1] if begun_with else None)
        return go_to(state, FirstStartStep.LOCK if box_is_taught(state.memory) else FirstStartStep.DONE)


class FirstLock(FirstStartPage):
    name = "first-lock"
    stage = FirstStartStep.LOCK

    def options(self, state: State) -> tuple[str, ...]:
        return "off", "on", SKIP

    def choose(self, state: State, option: str) -> State:
        return self.onward(state if option == SKIP else state.adjust("lock", option))


FirstStartScreen = FirstLanguage | FirstBox | FirstLock
