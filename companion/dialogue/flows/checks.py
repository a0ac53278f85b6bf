"""The checks of the parts, which the first start goes through and the menu offers."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TYPE_CHECKING, ClassVar

from companion.dialogue.cues import Event
from companion.dialogue.inputs import Reception
from companion.dialogue.state import Screen, State
from companion.memory.adjustments import ADJUSTMENTS, FirstStartStep

from .first_start_steps import SKIP, FirstStartPage

if TYPE_CHECKING:
    from companion.dialogue.view import AnyScreen

BUTTONS = ("left", "right", "ok", "back")
PATIENCE_S = 20.0


class Checked(StrEnum):
    DISPLAY = "display"
    BUTTONS = "buttons"
    SOUND = "sound"
    READER = "reader"


class Checks(Screen):
    name = "checks"

    def options(self, state: State) -> tuple[str, ...]:
        return "cancel", *Checked

    def choose(self, state: State, option: str) -> State:
        screens: dict[str, AnyScreen] = {
            Checked.DISPLAY: CheckUpright(),
            Checked.BUTTONS: CheckButtons(since=state.now),
            Checked.SOUND: CheckSound(),
            Checked.READER: CheckSticker(),
        }
        return state.open(screens[option])


class Check(FirstStartPage):
    """Outside the first start it leads back to `Checks`."""

    def is_a_stage(self, state: State) -> bool:
        return state.stage is self.stage

    def onward(self, state: State) -> State:
        return super().onward(state) if self.is_a_stage(state) else state.open(Checks())

    def back(self, state: State) -> State:
        return super().back(state) if self.is_a_stage(state) else state.open(Checks())


class Adjusting(Check):
    """The value under the cursor is tried at once, and stored only by OK. A key in the config leaves no choice."""

    adjusts: ClassVar[str]

    def options(self, state: State) -> tuple[str, ...]:
        fixed = state.standalone.fixed.get(self.adjusts)
        return *([fixed] if fixed else ADJUSTMENTS[self.adjusts]), SKIP

    def starts_on(self, state: State) -> str:
        return state.standalone.fixed.get(self.adjusts) or state.memory.settings.named()[self.adjusts]

    def choose(self, state: State, option: str) -> State:
        stays = option == SKIP or self.adjusts in state.standalone.fixed
        return self.onward(state if stays else state.adjust(self.adjusts, option))


class CheckUpright(Adjusting):
    name = "check-upright"
    stage = FirstStartStep.UPRIGHT
    adjusts = "upside-down"

    def onward(self, state: State) -> State:
        return super().onward(state) if self.is_a_stage(state) else state.open(CheckFrame())


class CheckFrame(Adjusting):
    name = "check-frame"
    stage = FirstStartStep.FRAME
    adjusts = "controller"


@dataclass(frozen=True)
class CheckButtons(Check):
    """One after the other, so that crossed wires show too."""

    name = "check-buttons"
    stage = FirstStartStep.BUTTONS
    nudges = False
    since: float  # the wanted one was asked for
    wanted: str = BUTTONS[0]
    instead: str | None = None  # the last one pressed, if that was another

    def press(self, state: State, button: str) -> State:
        if button != self.wanted:
            return state.open(replace(self, instead=button))
        if button == BUTTONS[-1]:
            return self.onward(state)
        return state.open(CheckButtons(state.now, BUTTONS[BUTTONS.index(button) + 1]))

    def back(self, state: State) -> State:
        return self.press(state, "back")

    def due(self, state: State) -> float:
        return self.since + PATIENCE_S

    def tick(self, state: State) -> State:
        return state.open(NoPress(self.wanted)).announce(Event.OPENED)


@dataclass(frozen=True)
class NoPress(Check):
    name = "no-press"
    stage = FirstStartStep.BUTTONS
    button: str

    def options(self, state: State) -> tuple[str, ...]:
        return "again", SKIP

    def choose(self, state: State, option: str) -> State:
        return self.onward(state) if option == SKIP else state.open(CheckButtons(since=state.now))


class CheckSound(Check):
    name = "check-sound"
    stage = FirstStartStep.SOUND

    def options(self, state: State) -> tuple[str, ...]:
        return "heard", "again", "silent", SKIP

    def choose(self, state: State, option: str) -> State:
        if option == "again":
            return state
        return state.open(NoSound()) if option == "silent" else self.onward(state)


class NoSound(Check):
    name = "no-sound"
    stage = FirstStartStep.SOUND

    def options(self, state: State) -> tuple[str, ...]:
        return "again", SKIP

    def choose(self, state: State, option: str) -> State:
        return self.onward(state) if option == SKIP else self.back(state)

    def back(self, state: State) -> State:
        return state.open(CheckSound())


@dataclass(frozen=True)
class CheckSticker(Adjusting):
    """While it is open, the device tries each sticker that lies on the reader, and again at each other gain."""

    name = "check-sticker"
    stage = FirstStartStep.STICKER
    adjusts = "gain"
    reception: Reception | None = None  # at the gain that was last under the cursor

    def starts_on(self, state: State) -> str:
        return SKIP if "reader" in state.faults else super().starts_on(state)

    def move_cursor(self, state: State, by: int) -> State:
        moved = super().move_cursor(state, by)
        option = self.options(state)[moved.cursor]
        if option == SKIP or (self.reception and option == self.reception.gain):
            return moved
        return moved.open(CheckSticker(), option).announce(Event.CURSOR)

    def choose(self, state: State, option: str) -> State:
        """A gain at which nothing was read would leave the reader deaf, so it is not taken."""
        has_read = self.reception and self.reception.percent
        return super().choose(state, option) if has_read or option == SKIP else state

    def tap(self, state: State, uid: str) -> State:
        return state

    def receive(self, state: State, reception: Reception) -> State:
        if self.options(state)[state.cursor] not in (SKIP, reception.gain):
            return state
        return replace(state, opened=CheckSticker(reception), touched_at=state.now, nudges=0).announce(Event.OPENED)


CheckScreen = Checks | CheckUpright | CheckFrame | CheckButtons | NoPress | CheckSound | NoSound | CheckSticker
