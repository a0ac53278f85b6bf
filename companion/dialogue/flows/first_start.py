"""The first start of a device with no terminal: the language, the checks, the whole box and the lock."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from companion.dialogue.settings import FirstStartStep
from companion.dialogue.state import Memory, State
from companion.play.stickers import CARDS, KINDS, count_missing
from companion.words.languages import LANGUAGES

from .checks import CheckButtons, CheckFrame, CheckSound, CheckSticker, CheckUpright
from .first_start_steps import SKIP, FirstStartPage, go_to
from .teaching import Cards

if TYPE_CHECKING:
    from companion.dialogue.view import AnyScreen


def begin_first_start(memory: Memory, language: str) -> Memory:
    """Return the memory of a new device whose first start begins in this language."""
    return replace(
        memory, settings=memory.settings.changed("language", language).changed("first-start", FirstStartStep.LANGUAGE)
    )


def first_start_screen(state: State) -> AnyScreen | None:
    """Return the screen of the step that the first start has reached, or None once it is done."""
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
    return next((screen for screen in screens if screen.first_start_step is state.first_start_step), None)


def knows_every_kind_of_card(memory: Memory) -> bool:
    """Return whether a sticker of each kind of card is known. The tiles can do without stickers."""
    return set(CARDS) <= set(memory.stickers.values())


class FirstLanguage(FirstStartPage):
    """The step that asks for the language. It is shown and said in the language under the cursor."""

    name = "first-language"
    first_start_step = FirstStartStep.LANGUAGE

    def options(self, state: State) -> tuple[str, ...]:
        return tuple(LANGUAGES)

    def default_option(self, state: State) -> str:
        return state.memory.settings.language

    def move_cursor(self, state: State, by: int) -> State:
        moved = super().move_cursor(state, by)
        return moved.adjust("language", self.options(state)[moved.cursor])

    def choose(self, state: State, option: str) -> State:
        return self.next_step(state)

    def back(self, state: State) -> State:
        return state


class FirstBox(FirstStartPage):
    """The step that offers to teach the stickers. `Cards` always leads back to it."""

    name = "first-box"
    first_start_step = FirstStartStep.BOX

    def options(self, state: State) -> tuple[str, ...]:
        return ("done", "cards", SKIP) if knows_every_kind_of_card(state.memory) else ("cards", SKIP)

    def default_option(self, state: State) -> str:
        return "cards" if any(count_missing(state.memory.stickers)) or "done" not in self.options(state) else "done"

    def choose(self, state: State, option: str) -> State:
        if option == "cards":
            begun_with = [kind for kind in KINDS if kind in state.memory.stickers.values()]
            return state.open(Cards(), begun_with[-1] if begun_with else None)
        return go_to(state, FirstStartStep.LOCK if knows_every_kind_of_card(state.memory) else FirstStartStep.DONE)


class FirstLock(FirstStartPage):
    """The step that offers to turn the lock on."""

    name = "first-lock"
    first_start_step = FirstStartStep.LOCK

    def options(self, state: State) -> tuple[str, ...]:
        return "off", "on", SKIP

    def choose(self, state: State, option: str) -> State:
        return self.next_step(state if option == SKIP else state.adjust("lock", option))


FirstStartScreen = FirstLanguage | FirstBox | FirstLock
