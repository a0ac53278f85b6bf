"""Prompts for the menu, the settings, and the short questions that they lead to."""

from dataclasses import replace

from companion.dialogue.flows.album import Album
from companion.dialogue.flows.menu import (
    AskSetting,
    AwaitBigScreen,
    BigScreenAddress,
    EndGame,
    Menu,
    MenuItem,
    MenuScreen,
    SettingsMenu,
    SwitchBigScreen,
)
from companion.dialogue.flows.power_off import Goodbye, PowerOff
from companion.dialogue.lock import Permission
from companion.dialogue.settings import MENU_SETTINGS, MenuSetting, Value
from companion.dialogue.state import CardInput
from companion.dialogue.view import View
from companion.words.messages import Caption, Message, Sentence

from . import head_start, presents
from .card_play import SWAP_HAND
from .children import CHILDREN
from .model import CANCEL, LEAVE, PICK_OR_LEAVE, Choice, Hint, Prompt, ask_to_confirm, choices


def prompt(view: View, shown: MenuScreen) -> Prompt:
    """Return the prompt for the menu, or for a screen that is opened from it."""
    match shown:
        case Menu():
            return _menu(view)
        case Album():
            return presents.prompt(view)
        case EndGame() if not view.allows(Permission.END_WITHOUT_TILE):
            question = Sentence("To end this game, show me a bridge tile.")
            return Prompt(shown.then, Caption("To end it, tap a tile"), question, LEAVE, {"cancel": CANCEL})
        case EndGame():
            keep = Caption("Keep playing"), Sentence("To end this game, press the yellow right arrow.")
            return ask_to_confirm(
                view, shown.then, keep, (Caption("End this game"), Sentence("To end it, press the green tick."))
            )
        case SettingsMenu():
            settings = choices(view, lambda name: _setting(view, MENU_SETTINGS[name]))
            return Prompt("settings", Caption("Settings"), Sentence("Which setting?"), PICK_OR_LEAVE, settings)
        case AskSetting():
            return _values(view, shown.setting)
        case BigScreenAddress():
            hint = Hint(Sentence("Point a tablet's camera at the code."))
            return Prompt("big-screen", Caption("Big screen"), Sentence("Watch on a tablet or a TV."), hint)
        case SwitchBigScreen():
            return _big_screen_switch(view)
        case AwaitBigScreen(in_vain=False):
            return Prompt("big-screen", Caption("One moment"), Sentence("One moment."), Hint())
        case AwaitBigScreen():
            question, how = Sentence("The big screen did not start."), [Sentence("Switch me off and on again.")]
            return Prompt("big-screen", Caption("No luck: please restart me"), question, Hint(), how=how)
        case PowerOff():
            keep = Caption("Stay switched on"), Sentence("To switch me off, press the yellow right arrow.")
            yes = Sentence("To switch me off, press the green tick.")
            return ask_to_confirm(view, "power-off", keep, (Caption("Switch off"), yes))
        case Goodbye():
            question = Sentence("Wait twenty seconds before you pull the plug.")
            lead = [Sentence("Goodbye, and thank you for playing!")]
            return Prompt("power-off", Caption("Wait 20 s, then unplug"), question, Hint(), lead=lead)


def _menu(view: View) -> Prompt:
    items = choices(view, item)
    if MenuItem.HEAD_START in items:
        items[MenuItem.HEAD_START] = head_start.menu_item(view)
    asked = Prompt("menu", Caption("Menu"), Sentence("This is the menu."), PICK_OR_LEAVE, items)
    how = {
        "cancel": Sentence("To go back, press the green tick."),
        MenuItem.AGAIN: Sentence("To play again, press the green tick."),
        MenuItem.NEW_GAME: Sentence("For a new game, press the green tick."),
    }
    if view.selected not in how:
        return asked
    selected = replace(items[view.selected], unsaid=True)
    return replace(asked, choices=items | {view.selected: selected}, how=[how[view.selected]])


def item(option: str) -> Choice:
    """Return the choice that describes an item of the menu."""
    match MenuItem(option):
        case MenuItem.AGAIN:
            return Choice("again", Caption("Play again"), Sentence("Play again."))
        case MenuItem.HEAD_START:
            return head_start.HEAD_START
        case MenuItem.BY_HAND:
            return Choice("by-hand", Caption("Play a card by hand"), Sentence("Play a card without its sticker."))
        case MenuItem.VOLUME:
            return Choice("volume", Caption("Volume"), Sentence("The volume."))
        case MenuItem.SWAP_HAND:
            return SWAP_HAND
        case MenuItem.UNDO:
            return Choice("undo", Caption("Undo the last move"), Sentence("Take back the last move."))
        case MenuItem.FIX:
            return Choice("fix", Caption("Fix basket or turn"), Sentence("Correct the basket or the turn."))
        case MenuItem.AWAY:
            return Choice("away", Caption("A child leaves or is back"), Sentence("Somebody takes a break, or is back."))
        case MenuItem.BEDTIME:
            return Choice("bedtime", Caption("Bedtime: stop for today"), Sentence("Bedtime."))
        case MenuItem.NEW_GAME:
            return Choice("new-game", Caption("New game, new players"), Sentence("A new game with new players."))
        case MenuItem.ALBUM:
            return presents.ALBUM
        case MenuItem.CARDS:
            return Choice("cards", Caption("Teach the stickers"), Sentence("Teach me the stickers."))
        case MenuItem.CHILDREN:
            return CHILDREN
        case MenuItem.SETTINGS:
            return Choice("settings", Caption("Settings"), Sentence("Settings."))
        case MenuItem.BIG_SCREEN:
            return Choice("big-screen", Caption("Big screen"), Sentence("The big screen."))
        case MenuItem.CHECKS:
            return Choice("checks", Caption("Check the device"), Sentence("Check the device."))
        case MenuItem.POWER_OFF:
            return Choice("power-off", Caption("Switch off"), Sentence("Switch off."))


def _big_screen_switch(view: View) -> Prompt:
    is_on = view.settings_in_use.big_screen
    values = {
        "off": Choice("off", Caption("Big screen off"), Sentence("Big screen off."), current=not is_on),
        "on": Choice("big-screen", Caption("On, for all on your Wi-Fi"), Sentence("Big screen on."), current=is_on),
    }
    question = Sentence("With the big screen on, anybody on your Wi-Fi can watch the game.")
    return Prompt("big-screen", Caption("Big screen"), question, PICK_OR_LEAVE, choices(view, values.__getitem__))


def _setting(view: View, setting: MenuSetting) -> Choice:
    value = view.settings.current(setting)
    return Choice(setting.icon, _caption(view, value), value.sentence)


def _caption(view: View, value: Value) -> Message:
    has_a_padlock = value is MENU_SETTINGS["lock"].values["on"] and view.card_input is CardInput.CLICK
    return Caption("Lock: hold the padlock") if has_a_padlock else value.caption


def _values(view: View, setting: MenuSetting) -> Prompt:
    current = view.settings.current(setting)

    def describe(name: str) -> Choice:
        value = setting.values[name]
        return Choice(value.icon, _caption(view, value), value.sentence, current=value is current)

    hint = Hint(Sentence("A house rule holds from the next game on.")) if setting.is_house_rule else PICK_OR_LEAVE
    return Prompt(setting.icon, _caption(view, current), setting.question, hint, choices(view, describe))
