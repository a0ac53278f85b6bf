"""The menu, and the short questions behind it."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from companion.game import Phase

from .correcting import AskFix, ask_to_undo
from .cues import Event
from .matches import begin, put_away, seats_of
from .moving import AskSwapHand
from .settings import SETTINGS, Setting
from .state import Confirmation, Screen, State
from .teaching import Cards


class MenuItem(StrEnum):
    AGAIN = "again"
    SWAP_HAND = "swap-hand"
    UNDO = "undo"
    FIX = "fix"
    NEW_GAME = "new-game"
    CARDS = "cards"
    SETTINGS = "settings"
    BIG_SCREEN = "big-screen"
    POWER_OFF = "power-off"


def _applies(item: MenuItem, state: State) -> bool:
    match = state.memory.match
    match item:
        case MenuItem.AGAIN | MenuItem.FIX | MenuItem.NEW_GAME:
            return match is not None
        case MenuItem.SWAP_HAND:
            return match is not None and not match.game.arrived and not match.robot_to_move
        case MenuItem.UNDO:
            return match is not None and bool(match.undoable)
        case MenuItem.CARDS | MenuItem.SETTINGS:
            return True
        case MenuItem.BIG_SCREEN:
            return bool(state.fittings.big_screen)
        case MenuItem.POWER_OFF:
            return state.fittings.can_power_off


class Menu(Screen):
    name = "menu"
    yields_to_a_card = True

    def options(self, state: State) -> tuple[str, ...]:
        return "cancel", *(item for item in MenuItem if _applies(item, state))

    def choose(self, state: State, option: str) -> State:
        match item := MenuItem(option):
            case MenuItem.AGAIN | MenuItem.NEW_GAME:
                question = EndGame(item)
                return question.choose(state, "confirm") if state.game.phase is Phase.OVER else state.open(question)
            case MenuItem.SWAP_HAND:
                return state.open(AskSwapHand())
            case MenuItem.UNDO:
                return ask_to_undo(state)
            case MenuItem.FIX:
                return state.open(AskFix())
            case MenuItem.CARDS:
                return state.open(Cards())
            case MenuItem.SETTINGS:
                return state.open(SettingsMenu())
            case MenuItem.BIG_SCREEN:
                return state.open(BigScreen())
            case MenuItem.POWER_OFF:
                return state.open(PowerOff())


@dataclass(frozen=True)
class EndGame(Confirmation):
    name = "end-game"
    then: MenuItem

    def choose(self, state: State, option: str) -> State:
        return begin(state, seats_of(state.match)) if self.then is MenuItem.AGAIN else put_away(state)


class SettingsMenu(Screen):
    name = "settings"

    def options(self, state: State) -> tuple[str, ...]:
        return "cancel", *SETTINGS

    def choose(self, state: State, option: str) -> State:
        return state.open(AskSetting(SETTINGS[option]))


@dataclass(frozen=True)
class AskSetting(Screen):
    setting: Setting

    @property
    def name(self) -> str:
        return self.setting.name

    def options(self, state: State) -> tuple[str, ...]:
        return "cancel", *(value.name for value in self.setting.values)

    def choose(self, state: State, option: str) -> State:
        state = state.remember(settings=state.memory.settings.changed(self.name, option))
        return self.back(state).cued(Event.ACCEPTED)

    def back(self, state: State) -> State:
        return state.open(SettingsMenu())


class BigScreen(Screen):
    name = "big-screen"


class PowerOff(Confirmation):
    name = "power-off"

    def choose(self, state: State, option: str) -> State:
        return state.open(Goodbye())


class Goodbye(Screen):
    """Whoever runs the device shuts the machine down on seeing this screen."""

    name = "goodbye"


InTheMenu = Menu | EndGame | SettingsMenu | AskSetting | BigScreen | PowerOff | Goodbye
