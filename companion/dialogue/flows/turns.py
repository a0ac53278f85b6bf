"""The home screens of a game in which a human is to act: the turn, the tie-break and the winner."""

from __future__ import annotations

from dataclasses import replace

from companion.dialogue import hands
from companion.dialogue.cues import Event, Reason
from companion.dialogue.lock import Permission
from companion.dialogue.screen import Confirmation, Screen
from companion.dialogue.state import State
from companion.frozen import frozen
from companion.game import Card, Game, Holds, Phase

from .card_play import AskCard, play_move, tap_card
from .corrections import ask_to_undo, correct_tile, has_just_moved
from .menu import Menu


class GameScreen(Screen):
    """A screen that shows the game, on which OK opens the menu and BACK asks to undo."""

    def press(self, state: State, button: str) -> State:
        return state.open(Menu()) if button == "ok" else state

    def back(self, state: State) -> State:
        return ask_to_undo(state)


class Turn(GameScreen):
    """The screen that waits for the mover's card."""

    name = "turn"

    def press(self, state: State, button: str) -> State:
        return (
            state.open(AskCard())
            if button != "ok" and state.allows(Permission.PLAY_WITHOUT_CARD)
            else super().press(state, button)
        )

    def tap(self, state: State, uid: str) -> State:
        return correct_tile(state, uid) or tap_card(state, uid)


class Tiebreak(Screen):
    """The screen on which a tied leader counts the cards of their own fruit."""

    name = "tiebreak"

    def options(self, state: State) -> tuple[str, ...]:
        return tuple(map(str, range(state.game.hand_size + 1)))

    def default_option(self, state: State) -> str:
        return str(_cards_seen(state))

    def move_cursor(self, state: State, by: int) -> State:
        may_move = state.allows(Permission.COUNT_WITHOUT_CARD) and 0 <= state.cursor + by <= state.game.hand_size
        return super().move_cursor(state, by) if may_move else state

    def choose(self, state: State, option: str) -> State:
        """Take a count that the device has seen for itself. Any other may be a slip, so ask again."""
        count, is_dealt = int(option), state.fittings.deals_cards
        if count == _cards_seen(state) and (count or is_dealt):
            return play_move(state, Holds(state.mover, count))
        if is_dealt:
            return state.open(self).notify(Reason.WRONG_COUNT, state.mover)
        if not state.shown_in_tie and not state.allows(Permission.COUNT_WITHOUT_CARD):
            return state.notify(Reason.CARD_FIRST)
        return state.open(ConfirmCount(count))

    def back(self, state: State) -> State:
        return state.open(Menu()) if state.allows(Permission.USE_WHOLE_MENU) else ask_to_undo(state)

    def tap(self, state: State, uid: str) -> State:
        if handled := _tap_after_arrival(state, uid):
            return handled
        shown = replace(state, shown_in_tie=state.shown_in_tie | {uid}).open(self)
        if state.fittings.deals_cards or _cards_seen(shown) > _cards_seen(state):
            return shown.announce(Event.ACCEPTED)
        if not (kind := state.kind_of(uid)):
            return shown.notify(Reason.UNKNOWN_STICKER)
        if kind != state.mover:
            return shown.notify(Reason.FRUIT_CARD_NEEDED, state.mover)
        return shown.notify(Reason.ALREADY_PLAYED if state.match.was_played(uid) else Reason.ALREADY_COUNTED, kind)


def _cards_seen(state: State) -> int:
    """Return how many cards of their own fruit the player who counts has been dealt, or has shown."""
    if (hand := hands.known_hand(state)) is not None:
        return hand.count(Card(state.mover))
    own = [uid for uid in state.shown_in_tie if state.kind_of(uid) == state.mover and not state.match.was_played(uid)]
    return min(len(own), state.game.hand_size)


@frozen
class ConfirmCount(Confirmation):
    """The screen that asks whether a tied leader really holds so many cards."""

    name = "holds"
    closes_on_card = True
    count: int

    def choose(self, state: State, option: str) -> State:
        return play_move(state, Holds(state.mover, self.count))

    def back(self, state: State) -> State:
        return state.open(Tiebreak(), str(self.count))


class GameOver(GameScreen):
    """The screen on which a finished game rests."""

    nudges = False

    def tap(self, state: State, uid: str) -> State:
        return _tap_after_arrival(state, uid) or state.notify(Reason.GAME_OVER)


class Winner(GameOver):
    """The screen that shows who has won."""

    name = "winner"


class Sunset(GameOver):
    """The screen that ends a journey which did not reach the market in time."""

    name = "sunset"


def _tap_after_arrival(state: State, uid: str) -> State | None:
    """Handle a tap that belongs to the last move. A second tap of its card or tile must not interrupt the finale."""
    last = state.match.last_entry
    if has_just_moved(state) and uid in (last.sticker, last.tile_sticker):
        return state
    return correct_tile(state, uid)


HumanGameScreen = Turn | Tiebreak | ConfirmCount | Winner | Sunset


def game_screen(game: Game) -> HumanGameScreen:
    """Return the home screen for the phase that this game is in."""
    match game.phase:
        case Phase.PLAY:
            return Turn()
        case Phase.TIEBREAK:
            return Tiebreak()
        case Phase.OVER:
            return Winner() if game.winners else Sunset()
