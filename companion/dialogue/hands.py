"""The hands and the stack, where the device has dealt them. At a real table it sees neither."""

from companion.game import Card
from companion.play.dealer import BOX, deal

from .state import State


def known_hand(state: State) -> list[Card] | None:
    """Return the mover's cards, or None if the device has not dealt them."""
    if not state.fittings.deals_cards:
        return None
    return [Card(BOX[uid]) for uid in deal(state.match).hands[state.mover]]


def playable_card(state: State) -> Card | None:
    """Return a card that the mover is known to hold and could play."""
    return next((card for card in known_hand(state) or () if state.game.can_play(card)), None)


def cannot_play_any_card(state: State) -> bool:
    """Return whether it is known that none of the mover's cards can be played."""
    return known_hand(state) is not None and not playable_card(state)


def was_played(state: State, uid: str) -> bool:
    """Return whether this card must be lying on the discard pile."""
    if state.fittings.deals_cards and uid in deal(state.match).hands[state.mover]:
        return False  # it has been shuffled in and drawn again
    return state.match.was_played(uid)


def top_tile(state: State) -> str:
    """Return the sticker of the top tile of the dealt stack."""
    return deal(state.match).tile_stack[-1]
