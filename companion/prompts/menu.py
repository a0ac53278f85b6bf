"""The menu, the settings, and the short questions behind them."""

from companion.dialogue.menu import (
    AskSetting,
    BigScreen,
    EndGame,
    Goodbye,
    InTheMenu,
    Menu,
    MenuItem,
    PowerOff,
    SettingsMenu,
)
from companion.dialogue.settings import HOUSE_RULE_SETTINGS, SETTINGS, Setting
from companion.dialogue.view import View
from companion.words.messages import Caption, Sentence

from .moving import SWAP_HAND
from .parts import PICK, YES_OR_NO, Choice, Hint, Prompt, choices


def prompt(view: View, shown: InTheMenu) -> Prompt:
    match shown:
        case Menu():
            return Prompt("menu", Caption("Menu"), Sentence("What would you like to do?"), PICK, choices(view, item))
        case EndGame():
            return Prompt(shown.then, Caption("End this game?"), Sentence("End this game?"), PICK, YES_OR_NO)
        case SettingsMenu():
            settings = choices(view, lambda name: _setting(view, SETTINGS[name]))
            return Prompt("settings", Caption("Settings"), Sentence("Which setting?"), PICK, settings)
        case AskSetting():
            return _values(view, shown.setting)
        case BigScreen():
            hint = Hint(Sentence("Point a tablet's camera at the code."))
            return Prompt("big-screen", Caption("Big screen"), Sentence("Watch on a tablet or a TV."), hint)
        case PowerOff():
            return Prompt("power-off", Caption("Switch off?"), Sentence("Switch off?"), PICK, YES_OR_NO)
        case Goodbye():
            return Prompt("power-off", Caption("Wait 20 s, then unplug"), Sentence("Goodbye!"), Hint())


def item(option: str) -> Choice:
    match MenuItem(option):
        case MenuItem.AGAIN:
            return Choice("again", Caption("Play again"), Sentence("Play again."))
        case MenuItem.SWAP_HAND:
            return SWAP_HAND
        case MenuItem.UNDO:
            return Choice("undo", Caption("Undo the last move"), Sentence("Take back the last move."))
        case MenuItem.FIX:
            return Choice("fix", Caption("Fix basket or turn"), Sentence("Correct the basket or the turn."))
        case MenuItem.NEW_GAME:
            return Choice("new-game", Caption("New game, new players"), Sentence("A new game with new players."))
        case MenuItem.CARDS:
            return Choice("cards", Caption("Teach the stickers"), Sentence("Teach me the stickers."))
        case MenuItem.SETTINGS:
            return Choice("settings", Caption("Settings"), Sentence("Settings."))
        case MenuItem.BIG_SCREEN:
            return Choice("big-screen", Caption("Big screen"), Sentence("The big screen."))
        case MenuItem.POWER_OFF:
            return Choice("power-off", Caption("Switch off"), Sentence("Switch off."))


def _setting(view: View, setting: Setting) -> Choice:
    value = view.settings.current(setting)
    return Choice(setting.icon, value.caption, value.sentence)


def _values(view: View, setting: Setting) -> Prompt:
    current = view.settings.current(setting)

    def describe(name: str) -> Choice:
        value = setting.value(name)
        return Choice(value.icon, value.caption, value.sentence, current=value is current)

    hint = Hint(Sentence("A house rule holds from the next game on.")) if setting in HOUSE_RULE_SETTINGS else PICK
    return Prompt(setting.icon, current.caption, setting.question, hint, choices(view, describe))
