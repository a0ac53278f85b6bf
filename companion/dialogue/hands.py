"""The hands and the stack of the virtual table. At a real table the device sees neither."""

from companion.game import Card
from companion.play.dealer import BOX, deal

from .state import State


def open_hand(state: State) -> list[Card] | None:
    """The mover's cards, where the device has dealt them."""
    if not state.capabilities.virtual:
        return None
    return [Card(BOX[uid]) for uid in deal(state.match).hands[state.mover]]


def playable_card(state: State) -> Card | None:
    return next((card for card in open_hand(state) or () if state.game.can_play(card)), None)


def hand_is_dead(state: State) -> bool:
    """It is known that no card can be played."""
    return state.capabilities.virtual and not playable_card(state)


def was_played(state: State, uid: str) -> bool:
    """A dealt card that is back in the mover's hand was shuffled back in, however lately it was played."""
    return state.match.was_played(uid) and not (
        state.capabilities.virtual and uid in deal(state.match).hands[state.mover]
    )


def top_tile(state: State) -> str:
    return deal(state.match).tile_stack[-1]
