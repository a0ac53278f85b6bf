"""Making the device agree with the table: undo and fix."""

from __future__ import annotations

from dataclasses import dataclass, replace

from companion.dialogue.cues import Event, Reason
from companion.dialogue.orders import after_a_correction, after_an_undo, after_the_move
from companion.dialogue.state import Screen, State
from companion.game import Bridge, FixBasket, FixTurn, Fruit
from companion.game.pieces import FRUIT_ON_A_TRAY
from companion.play.match import Entry
from companion.play.stickers import TILES

from .card_play import play_move

CORRECTING_S = 10.0  # after a move is told; later, a tile is more likely the next player's, tapped too early
ORDER_S = 2.0  # about what one order takes to tell


def can_undo(state: State) -> bool:
    match = state.memory.match
    return bool(match and match.moves) or state.memory.previous is not None


def ask_to_undo(state: State) -> State:
    if not can_undo(state):
        return state.notify(Reason.NOTHING_TO_UNDO)
    match = state.memory.match
    question = Undo(match.undoable[0] if match and match.moves else None)
    if state.locked and not question.sticker:
        return state.notify(Reason.ASK_AN_ADULT)
    return state.open(question).announce(Event.QUESTION)


@dataclass(frozen=True)
class Undo(Screen):
    """Under the lock it has no options: the card that was played confirms it."""

    name = "undo"
    entry: Entry | None  # none before the first move, when it brings back the game before

    @property
    def sticker(self) -> str | None:
        return self.entry.sticker if self.entry else None

    def options(self, state: State) -> tuple[str, ...]:
        return () if state.locked else ("cancel", "confirm")

    def choose(self, state: State, option: str) -> State:
        if not self.entry:
            return replace(state, memory=state.memory.brought_back(), seats={}, head_start={}).announce_change(
                Event.RESUMED
            )
        match = state.match
        for entry in match.undoable:
            state = _unlearn(state, entry)
        return state.remember(match=match.undo()).announce_change(Event.UNDONE, after_an_undo(match))

    def tap(self, state: State, uid: str) -> State:
        if state.locked and uid == self.sticker:
            return self.choose(state, "confirm")
        return super().tap(state, uid) if state.kind(uid) in TILES and not state.locked else state.home()


def _unlearn(state: State, entry: Entry) -> State:
    """Forgets what the move taught, unless it has been taught anew since."""
    if entry.sticker and entry.taught == state.kind(entry.sticker):
        state = state.forget(entry.sticker)
    if isinstance(entry.move, Bridge) and entry.tile_sticker and entry.tile_taught:
        unchanged = TILES.get(state.kind(entry.tile_sticker)) == entry.move.tile
        state = state.forget(entry.tile_sticker) if unchanged else state
    return state


def correct_tile(state: State, uid: str) -> State | None:
    """For a tile that is tapped right after one was chosen by the buttons. None if this tap is no such thing."""
    wrong, pending, face = state.match, state.pending, TILES.get(state.kind(uid))
    just_moved = pending.last_change is Event.MOVED and state.now < pending.told_at + CORRECTING_S
    if not face or not just_moved or wrong.was_laid(uid):
        return None
    last = wrong.entries[-1]
    if not isinstance(last.move, Bridge) or not last.move.tile or last.tile_sticker:
        return None
    right = wrong.before_last_move().play(replace(last, move=replace(last.move, tile=face), tile_sticker=uid))
    state = state.remember(match=right)
    if face == last.move.tile:
        return state.notify(Reason.ALREADY_LAID, state.kind(uid))
    orders = after_the_move(wrong)
    if state.now < pending.told_at:
        orders = orders[: int((state.now - pending.since) / ORDER_S)]
    return state.announce_change(Event.MOVED, after_a_correction(orders, right), corrected=True)


class AskFix(Screen):
    name = "fix"

    def options(self, state: State) -> tuple[str, ...]:
        return "cancel", *state.game.players, *(() if state.game.arrived else ("turn",))

    def choose(self, state: State, option: str) -> State:
        return state.open(AskTurn() if option == "turn" else AskBasket(Fruit(option)))


@dataclass(frozen=True)
class AskBasket(Screen):
    name = "fix-basket"
    fruit: Fruit

    def options(self, state: State) -> tuple[str, ...]:
        """The current count comes first, so LEFT is one less, RIGHT is one more, and OK alone changes nothing."""
        counts = FRUIT_ON_A_TRAY + 1
        if state.memory.settings.surprise and not state.game.winners:  # that order would give the count away
            return "cancel", *map(str, range(counts))
        return tuple(str((state.game.basket[self.fruit] + more) % counts) for more in range(counts))

    def choose(self, state: State, option: str) -> State:
        return play_move(state, FixBasket(self.fruit, int(option))) if state.cursor else state.home()


class AskTurn(Screen):
    name = "fix-turn"

    def options(self, state: State) -> tuple[str, ...]:
        return "cancel", *(player for player in state.game.players if player != state.mover)

    def choose(self, state: State, option: str) -> State:
        return play_move(state, FixTurn(Fruit(option)))


CorrectionScreen = Undo | AskFix | AskBasket | AskTurn
