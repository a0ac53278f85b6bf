"""The menu, and the short questions behind it."""

from __future__ import annotations

import math
from dataclasses import replace
from enum import StrEnum

from companion.dialogue.cues import Event, Reason
from companion.dialogue.lock import Permission
from companion.dialogue.screen import Confirmation, Screen
from companion.dialogue.settings import MENU_SETTINGS, SETTINGS, MenuSetting
from companion.dialogue.state import State
from companion.frozen import frozen
from companion.game import FixBasket, Phase, SwapHand
from companion.play.stickers import TILES

from .album import Album
from .card_play import AskCard, AskSwapHand
from .checks import Checks
from .children import ChildList
from .corrections import AskFix, ask_to_undo, can_undo
from .head_start import AskWhoStartsAhead
from .leaving import AskAway, Bedtime, may_leave_or_return
from .new_game import begin, put_away
from .power_off import Goodbye, PowerOff
from .set_up import begin_journey
from .teaching import Cards

STARTING_S = 20.0
LOUDEST_UNDER_THE_LOCK = 3


class MenuItem(StrEnum):
    """The items of the menu, in their order."""

    AGAIN = "again"
    HEAD_START = "head-start"
    BY_HAND = "by-hand"
    SWAP_HAND = "swap-hand"
    UNDO = "undo"
    FIX = "fix"
    AWAY = "away"
    BEDTIME = "bedtime"
    NEW_GAME = "new-game"
    ALBUM = "album"
    CARDS = "cards"
    CHILDREN = "children"
    SETTINGS = "settings"
    VOLUME = "volume"
    BIG_SCREEN = "big-screen"
    CHECKS = "checks"
    POWER_OFF = "power-off"


def _applies(item: MenuItem, state: State) -> bool:
    match = state.memory.match
    over = match is not None and match.game.is_over
    humans_move = match is not None and match.game.phase is Phase.PLAY and not match.robot_to_move
    for_adults = state.allows(Permission.USE_WHOLE_MENU)
    match item:
        case MenuItem.AGAIN:
            return match is not None and state.allows(Permission.PLAY_AGAIN)
        case MenuItem.HEAD_START:
            # Under the lock `setup` does not offer it, so the whole menu must.
            return for_adults and (
                (over and not state.match.journey) or (len(state.seats) > 1 and state.memory.settings.lock)
            )
        case MenuItem.BY_HAND:
            return for_adults and humans_move and state.memory.settings.lock
        case MenuItem.SWAP_HAND:
            return (
                humans_move and state.game.allows(SwapHand(state.mover)) and state.allows(Permission.PLAY_WITHOUT_CARD)
            )
        case MenuItem.UNDO:
            return for_adults and can_undo(state)
        case MenuItem.FIX:
            return for_adults and match is not None and state.game.allows(FixBasket(state.game.players[0], 0))
        case MenuItem.AWAY:
            return for_adults and match is not None and not over and bool(may_leave_or_return(state))
        case MenuItem.BEDTIME:
            return for_adults and match is not None and match.game.phase is Phase.PLAY
        case MenuItem.NEW_GAME:
            return match is not None and state.allows(Permission.START_NEW_GAME)
        case MenuItem.CARDS:
            return for_adults and not state.fittings.deals_cards
        case MenuItem.CHILDREN | MenuItem.SETTINGS:
            return for_adults
        case MenuItem.ALBUM | MenuItem.VOLUME:
            return True
        case MenuItem.BIG_SCREEN:
            return for_adults and (bool(state.fittings.big_screen) or _switches_the_big_screen(state))
        case MenuItem.CHECKS:
            return for_adults and bool(state.fittings.standalone)
        case MenuItem.POWER_OFF:
            return state.fittings.can_power_off and state.allows(Permission.POWER_OFF)


def _switches_the_big_screen(state: State) -> bool:
    return bool(state.fittings.standalone) and "big-screen" not in state.standalone.fixed


class Menu(Screen):
    """The menu, with the items that apply now."""

    name = "menu"
    closes_on_card = True
    closes_by_itself = True

    def options(self, state: State) -> tuple[str, ...]:
        return "cancel", *(item for item in MenuItem if _applies(item, state))

    def default_option(self, state: State) -> str | None:
        """Start where pressing OK twice leads to the next game, or after bedtime to switching off."""
        match = state.memory.match
        if not match or not match.game.is_over:
            return MenuItem.NEW_GAME if state.just_resumed and match and match.is_under_way else None
        goes_to_bed = match.ended_by_bedtime and not state.just_resumed
        return MenuItem.POWER_OFF if goes_to_bed and state.fittings.can_power_off else MenuItem.AGAIN

    def choose(self, state: State, option: str) -> State:
        match item := MenuItem(option):
            case MenuItem.AGAIN | MenuItem.NEW_GAME:
                return _ask_to_end(state, EndGame(item))
            case MenuItem.HEAD_START:
                return state.open(AskWhoStartsAhead())
            case MenuItem.BY_HAND:
                return state.open(AskCard())
            case MenuItem.SWAP_HAND:
                return state.open(AskSwapHand())
            case MenuItem.UNDO:
                return ask_to_undo(state)
            case MenuItem.FIX:
                return state.open(AskFix())
            case MenuItem.AWAY:
                return state.open(AskAway())
            case MenuItem.BEDTIME:
                return state.open(Bedtime())
            case MenuItem.ALBUM:
                return state.open(Album())
            case MenuItem.CARDS:
                return state.open(Cards())
            case MenuItem.CHILDREN:
                return state.open(ChildList())
            case MenuItem.SETTINGS:
                return state.open(SettingsMenu())
            case MenuItem.VOLUME:
                return state.open(AskSetting(MENU_SETTINGS["volume"], from_the_menu=True))
            case MenuItem.BIG_SCREEN:
                return state.open(SwitchBigScreen() if _switches_the_big_screen(state) else BigScreenAddress())
            case MenuItem.CHECKS:
                return state.open(Checks())
            case MenuItem.POWER_OFF:
                return state.open(PowerOff())


def _ask_to_end(state: State, question: EndGame) -> State:
    if state.game.is_over:
        return question.choose(state, "confirm")
    if not state.allows(Permission.END_WITH_TILE):
        return state.home().notify(Reason.ASK_AN_ADULT)
    return state.open(question)


@frozen
class EndGame(Confirmation):
    """The screen that asks before an unfinished game is left. Under the lock, only a tapped tile confirms it."""

    name = "end-game"
    closes_on_card = True
    closes_by_itself = True
    then: MenuItem

    def options(self, state: State) -> tuple[str, ...]:
        return super().options(state) if state.allows(Permission.END_WITHOUT_TILE) else ("cancel",)

    def tap(self, state: State, uid: str) -> State:
        if state.kind_of(uid) in TILES and not state.allows(Permission.END_WITHOUT_TILE):
            return self.choose(state, "confirm")
        return super().tap(state, uid)

    def choose(self, state: State, option: str) -> State:
        if self.then is MenuItem.NEW_GAME:
            ended = put_away(state).announce(Event.OPENED)
        else:
            ended = begin_journey(state) if state.match.journey else begin(state)
        if state.game.is_over:
            return ended.add_to_cue(plays_again=self.then is MenuItem.AGAIN)
        return ended.add_to_cue(ended_a_game=bool(state.match.moves))


class SettingsMenu(Screen):
    """The screen that lists the settings."""

    name = "settings"

    def options(self, state: State) -> tuple[str, ...]:
        return "cancel", *MENU_SETTINGS

    def choose(self, state: State, option: str) -> State:
        return state.open(AskSetting(MENU_SETTINGS[option]))


@frozen
class AskSetting(Screen):
    """The screen that asks for the value of one setting."""

    setting: MenuSetting
    from_the_menu: bool = False

    @property
    def name(self) -> str:
        return self.setting.name

    @property
    def closes_on_card(self) -> bool:
        return self.from_the_menu

    def options(self, state: State) -> tuple[str, ...]:
        if state.allows(Permission.USE_WHOLE_MENU):
            return "cancel", *self.setting.values
        loudest = max(LOUDEST_UNDER_THE_LOCK, state.memory.settings.volume)  # no other setting is offered then
        return "cancel", *list(self.setting.values)[:loudest]

    def preview(self, option: str | None) -> dict[str, str]:
        is_heard_at_once = self.setting is MENU_SETTINGS["volume"]
        return {self.name: option} if is_heard_at_once and option in self.setting.values else {}

    def choose(self, state: State, option: str) -> State:
        return self.back(state.adjust(self.name, option)).announce(Event.ACCEPTED)

    def back(self, state: State) -> State:
        return state.home() if self.from_the_menu else state.open(SettingsMenu())


class BigScreenAddress(Screen):
    """The screen that shows the address of the big screen."""

    name = "big-screen"


class SwitchBigScreen(Screen):
    """The screen that turns the big screen on or off."""

    name = "switch-big-screen"

    def options(self, state: State) -> tuple[str, ...]:
        return "cancel", *SETTINGS["big-screen"].meanings

    def default_option(self, state: State) -> str:
        return state.memory.settings.value_name("big-screen")

    def choose(self, state: State, option: str) -> State:
        state = state.adjust("big-screen", option)
        if option == "off":
            return state.home().announce(Event.ACCEPTED)
        return state.open(BigScreenAddress() if state.fittings.big_screen else AwaitBigScreen(since=state.now))


@frozen
class AwaitBigScreen(Screen):
    """The screen that waits until the big screen has an address."""

    name = "await-big-screen"
    nudges = False
    since: float
    in_vain: bool = False

    def due(self, state: State) -> float:
        return math.inf if self.in_vain else self.since + STARTING_S

    def tick(self, state: State) -> State:
        return state.open(replace(self, in_vain=True)).announce(Event.OPENED)


MenuScreen = (
    Menu
    | Album
    | EndGame
    | SettingsMenu
    | AskSetting
    | BigScreenAddress
    | SwitchBigScreen
    | AwaitBigScreen
    | PowerOff
    | Goodbye
)
