"""The checks of the parts, which the first start goes through and the menu offers."""

from __future__ import annotations

from dataclasses import replace
from enum import StrEnum
from typing import TYPE_CHECKING, ClassVar

from companion.dialogue.cues import Event
from companion.dialogue.inputs import Reception
from companion.dialogue.screen import Screen
from companion.dialogue.settings import SETTINGS, FirstStartStep
from companion.dialogue.state import State
from companion.frozen import frozen

from .first_start_steps import SKIP, FirstStartPage

if TYPE_CHECKING:
    from companion.dialogue.view import AnyScreen

BUTTONS = ("left", "right", "ok", "back")
PATIENCE_S = 20.0


class CheckedPart(StrEnum):
    """The parts that can be checked from the menu."""

    DISPLAY = "display"
    BUTTONS = "buttons"
    SOUND = "sound"
    READER = "reader"


class Checks(Screen):
    """The screen that asks which part to check."""

    name = "checks"

    def options(self, state: State) -> tuple[str, ...]:
        return "cancel", *CheckedPart

    def choose(self, state: State, option: str) -> State:
        screens: dict[str, AnyScreen] = {
            CheckedPart.DISPLAY: CheckUpright(),
            CheckedPart.BUTTONS: CheckButtons(since=state.now),
            CheckedPart.SOUND: CheckSound(),
            CheckedPart.READER: CheckSticker(),
        }
        return state.open(screens[option])


class Check(FirstStartPage):
    """A screen that checks one part. Outside the first start it leads back to `Checks`."""

    def is_in_first_start(self, state: State) -> bool:
        """Return whether this check is open as a step of the first start."""
        return state.first_start_step is self.first_start_step

    def next_step(self, state: State) -> State:
        return super().next_step(state) if self.is_in_first_start(state) else state.open(Checks())

    def back(self, state: State) -> State:
        return super().back(state) if self.is_in_first_start(state) else state.open(Checks())


class Adjusting(Check):
    """A check that chooses a setting.

    The value under the cursor is tried at once, and only OK stores it. A value in the config leaves no choice.
    """

    adjusts: ClassVar[str]

    def options(self, state: State) -> tuple[str, ...]:
        fixed = state.standalone.fixed.get(self.adjusts)
        return *([fixed] if fixed else SETTINGS[self.adjusts].meanings), SKIP

    def default_option(self, state: State) -> str:
        return state.standalone.fixed.get(self.adjusts) or state.memory.settings.value_name(self.adjusts)

    def preview(self, option: str | None) -> dict[str, str]:
        return {self.adjusts: option} if option and option != SKIP else {}

    def choose(self, state: State, option: str) -> State:
        stays = option == SKIP or self.adjusts in state.standalone.fixed
        return self.next_step(state if stays else state.adjust(self.adjusts, option))


class CheckUpright(Adjusting):
    """The check that asks which way up the display is."""

    name = "check-upright"
    first_start_step = FirstStartStep.UPRIGHT
    adjusts = "upside-down"

    def next_step(self, state: State) -> State:
        return super().next_step(state) if self.is_in_first_start(state) else state.open(CheckFrame())


class CheckFrame(Adjusting):
    """The check that finds the display's controller, by asking which picture has a whole frame."""

    name = "check-frame"
    first_start_step = FirstStartStep.FRAME
    adjusts = "controller"


@frozen
class CheckButtons(Check):
    """The check that asks for each button in turn, so that crossed wires show too."""

    name = "check-buttons"
    first_start_step = FirstStartStep.BUTTONS
    nudges = False
    since: float  # when the wanted button was asked for
    wanted: str = BUTTONS[0]
    instead: str | None = None  # the last one pressed, if that was another

    def press(self, state: State, button: str) -> State:
        if button != self.wanted:
            return state.open(replace(self, instead=button))
        if button == BUTTONS[-1]:
            return self.next_step(state)
        return state.open(CheckButtons(state.now, BUTTONS[BUTTONS.index(button) + 1]))

    def back(self, state: State) -> State:
        return self.press(state, "back")

    def due(self, state: State) -> float:
        return self.since + PATIENCE_S

    def tick(self, state: State) -> State:
        return state.open(NoPress(self.wanted)).announce(Event.OPENED)


class ButtonTrouble(Check):
    """A screen that says what is wrong with a button, and offers to check the buttons again."""

    first_start_step = FirstStartStep.BUTTONS

    def options(self, state: State) -> tuple[str, ...]:
        return "again", SKIP

    def choose(self, state: State, option: str) -> State:
        return self.next_step(state) if option == SKIP else state.open(CheckButtons(since=state.now))


@frozen
class NoPress(ButtonTrouble):
    """The screen that names the pin of a button that was not pressed in time."""

    name = "no-press"
    button: str


@frozen
class WrongLeg(ButtonTrouble):
    """The screen that names the buttons whose lines are closed while nobody presses them."""

    name = "wrong-leg"
    buttons: tuple[str, ...]


def show_stuck_buttons(state: State) -> State:
    """Open `WrongLeg` in place of the buttons' check if a button is stuck. Such a button would pass that check."""
    if not state.stuck_buttons or not isinstance(state.shown, CheckButtons | NoPress):
        return state
    stuck = tuple(button for button in BUTTONS if button in state.stuck_buttons)
    return state.open(WrongLeg(stuck)).announce(Event.OPENED)


class CheckSound(Check):
    """The check that plays a tune and asks whether it was heard."""

    name = "check-sound"
    first_start_step = FirstStartStep.SOUND

    def options(self, state: State) -> tuple[str, ...]:
        return "heard", "again", "silent", SKIP

    def choose(self, state: State, option: str) -> State:
        if option == "again":
            return state
        return state.open(NoSound()) if option == "silent" else self.next_step(state)


class NoSound(Check):
    """The screen that says what to look at when no tune was heard."""

    name = "no-sound"
    first_start_step = FirstStartStep.SOUND

    def options(self, state: State) -> tuple[str, ...]:
        return "again", SKIP

    def choose(self, state: State, option: str) -> State:
        return self.next_step(state) if option == SKIP else self.back(state)

    def back(self, state: State) -> State:
        return state.open(CheckSound())


@frozen
class CheckSticker(Adjusting):
    """The check that tries a sticker on the reader, and tries it again at each gain that is chosen."""

    name = "check-sticker"
    first_start_step = FirstStartStep.STICKER
    adjusts = "gain"
    reception: Reception | None = None  # at the gain that was last under the cursor

    def default_option(self, state: State) -> str:
        return SKIP if "reader" in state.faults else super().default_option(state)

    def move_cursor(self, state: State, by: int) -> State:
        moved = super().move_cursor(state, by)
        option = self.options(state)[moved.cursor]
        if option == SKIP or (self.reception and option == self.reception.gain):
            return moved
        return moved.open(CheckSticker(), option).announce(Event.CURSOR)

    def choose(self, state: State, option: str) -> State:
        """Store the gain, unless nothing was read at it, since the reader would then stay deaf."""
        has_read = self.reception and self.reception.percent
        return super().choose(state, option) if has_read or option == SKIP else state

    def tap(self, state: State, uid: str) -> State:
        return state

    def receive(self, state: State, reception: Reception) -> State:
        """Show the result of trying a sticker, unless the cursor has moved to another gain since."""
        if self.options(state)[state.cursor] not in (SKIP, reception.gain):
            return state
        return replace(state, opened=CheckSticker(reception), touched_at=state.now, nudges=0).announce(Event.OPENED)


CheckScreen = (
    Checks | CheckUpright | CheckFrame | CheckButtons | NoPress | WrongLeg | CheckSound | NoSound | CheckSticker
)
