"""The lock, which keeps buttons alone from changing a game. Only this module decides what it forbids."""

from __future__ import annotations

from enum import Enum, auto
from typing import TYPE_CHECKING

from companion.play.stickers import TILES

if TYPE_CHECKING:
    from .state import State


class Permission(Enum):
    """Something that the lock can forbid."""

    LEARN_STICKER = auto()
    PLAY_WITHOUT_CARD = auto()  # name a card with the buttons, or swap the hand from the menu
    UNDO_WITHOUT_CARD = auto()
    UNDO_WITH_CARD = auto()  # by showing the card that was played
    COUNT_WITHOUT_CARD = auto()  # in the tie-break
    USE_WHOLE_MENU = auto()
    PLAY_AGAIN = auto()
    START_NEW_GAME = auto()
    END_WITHOUT_TILE = auto()  # an unfinished game
    END_WITH_TILE = auto()  # by showing any tile, which is never a move by itself
    CHOOSE_ANY_TILE = auto()  # also a face that cannot be in the stack any more
    POWER_OFF = auto()


def is_in_force(state: State) -> bool:
    """Return whether the lock is on and the reader works. With a dead reader, the buttons must do everything."""
    return state.memory.settings.lock and "reader" not in state.faults


def is_closed(state: State) -> bool:
    """Return whether the lock is in force and no adult has opened it."""
    return is_in_force(state) and not state.opened_by_adult


def permissions(state: State) -> frozenset[Permission]:
    """Return all that whoever is at the device may do now."""
    if not is_closed(state):
        return frozenset(Permission)
    match, allowed = state.memory.match, set()
    if not match or match.game.is_over:
        allowed |= {Permission.PLAY_AGAIN, Permission.START_NEW_GAME, Permission.POWER_OFF}
    if not match or not match.moves:  # undo can then only bring the last game back
        allowed |= {Permission.UNDO_WITHOUT_CARD, Permission.START_NEW_GAME}
    if state.fittings.deals_cards:  # only the right count is taken, and a card or a tile is just one more click
        allowed.add(Permission.COUNT_WITHOUT_CARD)
    else:
        allowed.add(Permission.UNDO_WITH_CARD)
        if TILES.keys() & state.memory.stickers.values():
            allowed.add(Permission.END_WITH_TILE)
    if state.just_resumed:
        allowed.add(Permission.START_NEW_GAME)
    return frozenset(allowed)
