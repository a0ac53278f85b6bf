"""The last card was the next child's, because the mover forgot to tap. The donkey asks for the forgotten card.

The last move is held back in `State.missed` while the forgotten card is played with its usual questions. Then the held
back card is played again, for the next child.
"""

from __future__ import annotations

from dataclasses import replace

from companion.dialogue.cues import Correction, Event
from companion.dialogue.lock import Permission
from companion.dialogue.orders import Action
from companion.dialogue.screen import Screen
from companion.dialogue.state import State
from companion.game import Bridge, Card, Game, Load, Minus, Phase, Swap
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


def may_have_missed_a_card(state: State) -> bool:
    """Return whether the last move was a child's card that could have been the next child's."""
    match = state.memory.match
    if not match or not match.moves or state.capabilities.deals_cards:
        return False
    move = match.last_entry.move
    return bool(card_of(move) and not match.by_robot(move) and match.before_last_move().next_child)


class AskForgottenCard(Screen):
    """The screen that waits for the card that was played without a tap."""

    name = "missed"

    def tap(self, state: State, uid: str) -> State:
        return refuse_sticker(state, uid) or tap_card(_hold_back_last_move(state), uid)

    def press(self, state: State, button: str) -> State:
        if button != "ok" and state.allows(Permission.PLAY_WITHOUT_CARD):
            return _hold_back_last_move(state).open(AskCard())
        return state


def continue_missed_move(state: State) -> State:
    """Play the held back card once the forgotten move is made, or put it back if that move has been given up."""
    if not (wrong := state.missed):
        return state
    if len(state.match.entries) > len(wrong.before_last_move().entries):
        return _make_both_moves(replace(state, missed=None), wrong)
    if isinstance(state.opened, CardQuestion):
        return state
    state = replace(state, missed=None).remember(match=wrong)
    return state.open(AskForgottenCard()) if state.cue.event is Event.NOTICE else state


def _hold_back_last_move(state: State) -> State:
    return replace(state, missed=state.match).remember(match=state.match.before_last_move())


def _make_both_moves(state: State, wrong: Match) -> State:
    forgotten = state.match.last_positions
    played = _play_again(state, wrong.last_entry) if state.game.phase is Phase.PLAY else state
    made = forgotten if played.match is state.match else forgotten + played.match.last_positions
    # The pieces of the forgotten move have been moved, so it stands on both sides.
    on_the_table = forgotten + _with_its_true_player(wrong)
    corrected = played.announce_correction(Correction.MISSED, taken_back=on_the_table, made=made)
    if not played.opened:
        return corrected
    orders = tuple(order for order in corrected.pending.orders if order.action is not Action.TAKE_BACK)
    return replace(corrected, pending=replace(corrected.pending, orders=orders)).open(played.opened)


def _with_its_true_player(wrong: Match) -> tuple[Game, ...]:
    """Return the positions of the held back move, with its card counted as the next child's."""
    first, *others = wrong.last_positions
    assert isinstance(first.last_move, Load | Bridge | Minus | Swap)
    return replace(first, last_move=replace(first.last_move, player=first.undo().next_player)), *others


def _play_again(state: State, entry: Entry) -> State:
    """Play the card of a held back move for the mover, with the answers that were given for it."""
    move, card = entry.move, card_of(entry.move)
    assert card
    offer = OfferedCard(card, entry.sticker)
    if isinstance(move, Bridge) and move.tile and state.game.lays_tile(offer.joker):
        return play_move(state, replace(move, player=state.mover), offer, entry.tile_sticker)
    if card.fruit and not state.game.can_play(card):
        return play_move(state, Swap(state.mover, card), offer)
    if card is Card.JOKER:
        use = {Load: JokerUse.LOAD, Bridge: JokerUse.BRIDGE, Minus: JokerUse.MINUS}[type(move)]
        if use in AskJoker(offer).options(state):
            return AskJoker(offer).choose(state, use)
    return play_card(state, offer)
