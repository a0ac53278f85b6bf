"""The screens on which a game rests."""

from __future__ import annotations

from dataclasses import dataclass, replace

from companion.dialogue import hands
from companion.dialogue.cues import Event, Reason
from companion.dialogue.state import Screen, State
from companion.game import Card, Game, Holds, Phase

from .card_play import AskCard, play_move, tap_card
from .corrections import ask_to_undo, correct_tile
from .menu import Menu


class GameScreen(Screen):
    def press(self, state: State, button: str) -> State:
        return state.open(Menu()) if button == "ok" else state

    def back(self, state: State) -> State:
        return ask_to_undo(state)


class Turn(GameScreen):
    name = "turn"

    def press(self, state: State, button: str) -> State:
        return super().press(state, button) if button == "ok" or state.locked else state.open(AskCard())

    def tap(self, state: State, uid: str) -> State:
        return correct_tile(state, uid) or tap_card(state, uid)


@dataclass(frozen=True)
class Tiebreak(Screen):
    name = "tiebreak"
    counted: frozenset[str] = frozenset()
    tapped: bool = False  # a card of any kind, which shows that the player is there

    def options(self, state: State) -> tuple[str, ...]:
        return tuple(map(str, range(state.game.hand_size + 1)))

    def starts_on(self, state: State) -> str | None:
        hand = hands.open_hand(state)
        return None if hand is None else str(hand.count(Card(state.mover)))

    def move_cursor(self, state: State, by: int) -> State:
        return state if state.locked else super().move_cursor(state, by)

    def choose(self, state: State, option: str) -> State:
        if state.locked and not self.tapped:
            return state.notify(Reason.CARD_FIRST)
        if self.starts_on(state) not in (None, option):
            return state.open(self).notify(Reason.WRONG_COUNT, state.mover)
        return play_move(state, Holds(state.mover, int(option)))

    def back(self, state: State) -> State:
        return ask_to_undo(state) if state.locked else state.open(Menu())

    def tap(self, state: State, uid: str) -> State:
        if corrected := correct_tile(state, uid):
            return corrected
        state = replace(state, opened=replace(self, tapped=True))
        if state.capabilities.virtual:  # the cursor is on the count already
            return state.announce(Event.ACCEPTED)
        if not (kind := state.kind(uid)):
            return state.notify(Reason.UNKNOWN_STICKER)
        if kind != state.mover:
            return state.notify(Reason.FRUIT_CARD_NEEDED, state.mover)
        if state.match.was_played(uid):
            return state.notify(Reason.ALREADY_PLAYED, kind)
        if uid in self.counted or state.cursor == state.game.hand_size:
            return state.notify(Reason.ALREADY_COUNTED, kind)
        return state.open(Tiebreak(self.counted | {uid}, tapped=True), str(state.cursor + 1)).announce(Event.ACCEPTED)


class Winner(GameScreen):
    name = "winner"
    nudges = False

    def tap(self, state: State, uid: str) -> State:
        return correct_tile(state, uid) or state.notify(Reason.GAME_OVER)


HumanGameScreen = Turn | Tiebreak | Winner


def resting_screen(game: Game) -> HumanGameScreen:
    match game.phase:
        case Phase.PLAY:
            return Turn()
        case Phase.TIEBREAK:
            return Tiebreak()
        case Phase.OVER:
            return Winner()
