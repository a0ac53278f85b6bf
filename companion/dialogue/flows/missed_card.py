"""A child has played without a tap, so the cards after it were counted for the wrong children.

The donkey asks for the forgotten card. The wrong moves are held back in `State.missed` while that card is played with
its usual questions. Then their cards are played again, each for the next child.
"""

from __future__ import annotations

from dataclasses import replace

from companion.dialogue.cues import Correction, Event
from companion.dialogue.instructions import Action, Instruction
from companion.dialogue.lock import Permission
from companion.dialogue.screen import Screen
from companion.dialogue.state import State
from companion.frozen import frozen
from companion.game import Bridge, Card, Fruit, Game, Load, Minus, Phase, Shoo, Snack, Swap
from companion.game.moves import card_of
from companion.play.match import Entry, Match

from .card_play import (
    AskCard,
    AskJoker,
    CardQuestion,
    JokerUse,
    OfferedCard,
    play_card,
    play_move,
    refuse_sticker,
    tap_card,
)


@frozen
class AskForgottenCard(Screen):
    """The screen that waits for the card that was played without a tap.

    A child who has forgotten none shows the last card that they played. That tells whom to ask instead.
    Under the lock, presses alone may have opened it. So any card is played as usual, until the last one has been shown.
    """

    name = "missed"
    closes_by_itself = True
    before: Match  # the match as it was when the card was forgotten
    is_meant: bool = True  # it is known that somebody wants to show a forgotten card

    @property
    def child(self) -> Fruit:
        """The child who is asked."""
        assert self.before.game.turn
        return self.before.game.turn

    def card_to_show_first(self, match: Match) -> Card | None:
        """Return the kind of the card that was played last, while the screen waits for it."""
        return None if self.is_meant or match == self.before else card_of(match.last_entry.move)

    def tap(self, state: State, uid: str) -> State:
        wrong = state.match.entries[len(self.before.entries) :]
        is_first_wrong_card = bool(wrong) and uid == wrong[0].sticker
        if not self.is_meant:
            return _ask_at(state, self.before) if is_first_wrong_card else state.home()
        if is_first_wrong_card:  # it was counted for the right child, so a later one forgot
            return _ask_at(state, self.before.play(wrong[0]))
        if _last_card_could_be_the_next_childs(self.before) and uid == self.before.last_entry.sticker:
            return _ask_at(state, self.before.before_last_move())
        return refuse_sticker(state, uid) or tap_card(self._hold_back_wrong_moves(state), uid)

    def press(self, state: State, button: str) -> State:
        if button != "ok" and state.allows(Permission.PLAY_WITHOUT_CARD):
            return self._hold_back_wrong_moves(state).open(AskCard())
        return state

    def _hold_back_wrong_moves(self, state: State) -> State:
        return replace(state, missed=state.memory).remember(match=self.before)


def ask_for_forgotten_card(state: State) -> AskForgottenCard | None:
    """Return the question for a card that was played without a tap, or None if nobody can have forgotten one."""
    match = state.memory.match
    if not match or state.fittings.deals_cards:
        return None
    before = before_forgotten_card(match)
    return AskForgottenCard(before, is_meant=state.allows(Permission.PLAY_WITHOUT_CARD)) if before else None


def before_forgotten_card(match: Match) -> Match | None:
    """Return the match as it most likely was when a tap was forgotten, or None if no child would have played on."""
    if _last_card_could_be_the_next_childs(match):
        return match.before_last_move()
    return match if _is_childs_turn(match) and match.next_child else None


def _last_card_could_be_the_next_childs(match: Match) -> bool:
    if not match.moves:
        return False
    move = match.last_entry.move
    return bool(card_of(move) and not match.by_robot(move) and match.before_last_move().next_child)


def _is_childs_turn(match: Match) -> bool:
    return match.game.phase is Phase.PLAY and not match.robot_to_move


def _ask_at(state: State, before: Match) -> State:
    if not _is_childs_turn(before):
        return state.home().announce(Event.OPENED)
    return state.open(AskForgottenCard(before)).announce(Event.QUESTION)


def continue_missed_move(state: State) -> State:
    """Play the held back cards once the forgotten move is made, or put them back if that move has been given up."""
    if not (wrong := state.missed and state.missed.match):
        return state
    if not state.opened and state.cue.event is Event.MOVED:
        return _make_all_moves(replace(state, missed=None), wrong)
    if isinstance(state.opened, CardQuestion):
        return state
    question = AskForgottenCard(state.match)
    state = replace(state, missed=None).remember(match=wrong)
    return state.open(question) if state.cue.event is Event.NOTICE else state


def _make_all_moves(state: State, wrong: Match) -> State:
    """Play the held back cards again, until one cannot be played or needs an answer. The rest go back in the hands."""
    forgotten, kept = state.match.last_positions, len(state.match.before_last_move().entries)
    played = state
    for entry in (entry for entry in wrong.entries[kept:] if card_of(entry.move)):
        before = played.match
        if _is_childs_turn(before):
            played = _play_again(played, entry)
        if played.match is before:
            break
    made, held_back = played.game.history[kept:], wrong.game.history[kept:]
    # The pieces of the forgotten move have been moved, so it stands on both sides.
    on_the_table = (*forgotten, *map(_with_its_true_player, held_back))
    correction = Correction.MISSED if held_back else Correction.FORGOTTEN
    corrected = replace(played, pending=state.pending).announce_correction(correction, on_the_table, made)
    if not played.opened:
        return corrected
    asked = Instruction(Action.TAKE_BACK, played.mover)  # that card is being played
    instructions = tuple(instruction for instruction in corrected.pending.instructions if instruction != asked)
    return replace(corrected, pending=replace(corrected.pending, instructions=instructions)).open(played.opened)


def _with_its_true_player(game: Game) -> Game:
    """Return the position after a held back move, with its card counted as the next child's."""
    if not isinstance(game.last_move, Load | Bridge | Minus | Swap | Snack | Shoo):
        return game
    return replace(game, last_move=replace(game.last_move, player=game.undo().next_player))


def _play_again(state: State, entry: Entry) -> State:
    """Play the card of a held back move for the mover, with the answers that were given for it."""
    move, card = entry.move, card_of(entry.move)
    assert card
    offer = OfferedCard(card, entry.sticker)
    if isinstance(move, Bridge) and move.tile and state.game.lays_tile(offer.joker):
        return play_move(state, replace(move, player=state.mover), offer, entry.tile_sticker)
    if state.game.allows(Swap(state.mover, card)):
        return play_move(state, Swap(state.mover, card), offer)
    if card is Card.JOKER:
        use = {Load: JokerUse.LOAD, Bridge: JokerUse.BRIDGE}.get(type(move), JokerUse.MINUS)
        if use in AskJoker(offer).options(state):
            return AskJoker(offer).choose(state, use)
    return play_card(state, offer)
