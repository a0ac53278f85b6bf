"""Making the device agree with the table: undo and fix."""

from __future__ import annotations

from dataclasses import replace

from companion.dialogue.cues import Correction, Event, Reason
from companion.dialogue.lock import Permission
from companion.dialogue.screen import Screen
from companion.dialogue.state import State
from companion.frozen import frozen
from companion.game import Bridge, FixBasket, FixTurn, Fruit, Phase, Snack
from companion.game.moves import Fix, tile_of
from companion.play.match import Entry
from companion.play.stickers import TILES

from .missed_card import ask_for_forgotten_card

MISSED = "missed"
CORRECTING_S = 10.0  # after a move is told; later, a tile is more likely the next player's, tapped too early


def play_fix(state: State, fix: Fix) -> State:
    """Make a correction from the menu, and say how the table should be."""
    match = state.match.play(Entry(fix))
    return state.remember(match=match).announce_correction(Correction.FIX, made=match.last_positions)


def can_undo(state: State) -> bool:
    """Return whether there is a move to take back, or an ended game to bring back."""
    match = state.memory.match
    return bool(match and match.moves) or state.memory.previous is not None


def ask_to_undo(state: State) -> State:
    """Open the undo question, or say why there is nothing that can be undone."""
    if not can_undo(state) and not ask_for_forgotten_card(state):
        return state.notify(Reason.NOTHING_TO_UNDO)
    match = state.memory.match
    question = Undo(match.undoable[0] if match and match.moves else None)
    card_can_confirm = question.sticker and state.allows(Permission.UNDO_WITH_CARD)
    if not state.allows(Permission.UNDO_WITHOUT_CARD) and not card_can_confirm:
        return state.notify(Reason.ASK_AN_ADULT)
    return state.open(question).announce(Event.QUESTION)


@frozen
class Undo(Screen):
    """The screen that asks whether to take back the last move. Under the lock, only the played card confirms it."""

    name = "undo"
    closes_on_card = True
    closes_by_itself = True
    entry: Entry | None  # none before the first move, when it brings back the game before

    @property
    def sticker(self) -> str | None:
        """The sticker of the card that made the move, if it had one."""
        return self.entry.sticker if self.entry else None

    def options(self, state: State) -> tuple[str, ...]:
        answers = ["confirm"] if can_undo(state) and state.allows(Permission.UNDO_WITHOUT_CARD) else []
        if ask_for_forgotten_card(state):
            answers.append(MISSED)
        return ("cancel", *answers) if answers else ()

    def choose(self, state: State, option: str) -> State:
        if option == MISSED and (question := ask_for_forgotten_card(state)):
            return state.open(question)
        if not self.entry:
            brought_back = replace(state, memory=state.memory.brought_back(), seats={}, head_start={})
            return replace(brought_back, just_resumed=True).announce_change(Event.RESUMED)
        match = state.match
        for entry in match.undoable:
            state = _unlearn(state, entry)
        taken_back = match.game.history[-len(match.undoable) :]
        return state.remember(match=match.undo()).announce_correction(Correction.UNDO, taken_back)

    def tap(self, state: State, uid: str) -> State:
        if uid == self.sticker and not state.allows(Permission.UNDO_WITHOUT_CARD):
            return self.choose(state, "confirm")
        return super().tap(state, uid)


def _unlearn(state: State, entry: Entry) -> State:
    """Forget what the move taught, unless the sticker has been taught anew since."""
    if entry.sticker and entry.taught == state.kind_of(entry.sticker):
        state = state.forget(entry.sticker)
    if entry.tile_sticker and entry.tile_taught:
        unchanged = TILES.get(state.kind_of(entry.tile_sticker)) == tile_of(entry.move)
        state = state.forget(entry.tile_sticker) if unchanged else state
    return state


def has_just_moved(state: State) -> bool:
    """Return whether the last move is still being told, or was told only a moment ago."""
    return state.pending.last_change is Event.MOVED and state.now < state.pending.told_at + CORRECTING_S


def correct_tile(state: State, uid: str) -> State | None:
    """Replace a tile that was just chosen with the buttons by the tapped one. Return None for any other tap."""
    wrong, face = state.match, TILES.get(state.kind_of(uid))
    if not face or not has_just_moved(state) or wrong.was_laid(uid):
        return None
    last = wrong.last_entry
    if not isinstance(last.move, Bridge | Snack) or not last.move.tile or last.tile_sticker:
        return None
    right = wrong.before_last_move().play(replace(last, move=replace(last.move, tile=face), tile_sticker=uid))
    state = state.remember(match=right)
    if face != last.move.tile:
        return state.announce_correction(Correction.TILE, wrong.last_positions, right.last_positions)
    return state.notify(Reason.ALREADY_LAID, state.kind_of(uid)) if right.game.phase is Phase.PLAY else state


class AskFix(Screen):
    """The screen that asks what to correct: a count in the basket, or the turn."""

    name = "fix"

    def options(self, state: State) -> tuple[str, ...]:
        return (
            "cancel",
            *(fruit for fruit in state.game.fruits if _pieces_in_play(state, fruit)),
            *(("turn",) if _could_be_the_mover(state) else ()),
        )

    def choose(self, state: State, option: str) -> State:
        return state.open(AskTurn() if option == "turn" else AskBasket(Fruit(option)))


@frozen
class AskBasket(Screen):
    """The screen that asks how much of one fruit is in the basket."""

    name = "fix-basket"
    fruit: Fruit

    def options(self, state: State) -> tuple[str, ...]:
        """Return the counts with the current one first, so that OK alone changes nothing."""
        counts = _pieces_in_play(state, self.fruit) + 1
        if state.memory.counts_hidden:  # that order would give the count away
            return "cancel", *map(str, range(counts))
        return tuple(str((state.game.basket[self.fruit] + more) % counts) for more in range(counts))

    def choose(self, state: State, option: str) -> State:
        return play_fix(state, FixBasket(self.fruit, int(option))) if state.cursor else state.home()


class AskTurn(Screen):
    """The screen that asks whose turn it is."""

    name = "fix-turn"

    def options(self, state: State) -> tuple[str, ...]:
        return "cancel", *_could_be_the_mover(state)

    def choose(self, state: State, option: str) -> State:
        return play_fix(state, FixTurn(Fruit(option)))


def _pieces_in_play(state: State, fruit: Fruit) -> int:
    return state.game.basket[fruit] + state.game.trays[fruit]


def _could_be_the_mover(state: State) -> list[Fruit]:
    game = state.game
    return [player for player in game.players if player != game.turn and not game.refusal(FixTurn(player))]


CorrectionScreen = Undo | AskFix | AskBasket | AskTurn
