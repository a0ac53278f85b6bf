"""The printed steps that name buttons, as data. The pages draw their buttons from it, and tests follow it."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from companion.words.messages import Printed

from . import texts

# The actions that are not a press of one button.
PLAYED_CARD = "played-card"  # show the card that made the last move
FORGOTTEN_CARD = "forgotten-card"  # show the card that the donkey asks for, which was played without being shown
HOLD_ARROWS = "hold-arrows"  # hold both arrows down for 3 seconds


class Promise(Enum):
    """What a step must lead to."""

    FRUIT_IS_SEATED = auto()  # on `setup`: the next fruit in the row joins the game
    MOVE_IS_UNDONE = auto()  # after a move: it is taken back
    BOTH_MOVES_ARE_MADE = auto()  # after a card was counted for the child before: each gets their own move
    NEW_GAME_BEGINS = auto()  # after a game's end: the same players begin another
    WHOLE_MENU_OPENS = auto()  # during a game: the menu opens with all of its options


@dataclass(frozen=True)
class ButtonStep:
    """A printed instruction: its words, the actions that they name in order, and what they promise."""

    words: Printed
    actions: tuple[str, ...]  # the name of a button, or one of the three actions above
    promise: Promise
    locks: tuple[bool, ...] = (False, True)  # whether the lock is on, for each case in which the promise holds


SEAT = ButtonStep(texts.SEATS, ("right", "ok"), Promise.FRUIT_IS_SEATED)
AGAIN = ButtonStep(texts.AGAIN, ("ok", "ok"), Promise.NEW_GAME_BEGINS)
OPEN_MENU = ButtonStep(texts.LOCK, (HOLD_ARROWS,), Promise.WHOLE_MENU_OPENS, locks=(True,))
UNDO = ButtonStep(texts.UNDO, ("back", "right", "ok"), Promise.MOVE_IS_UNDONE, locks=(False,))
UNDO_LOCKED = ButtonStep(texts.UNDO_LOCKED, ("back", PLAYED_CARD), Promise.MOVE_IS_UNDONE, locks=(True,))
MISSED = ButtonStep(texts.MISSED, ("back", "left", "ok", FORGOTTEN_CARD), Promise.BOTH_MOVES_ARE_MADE, locks=(False,))
MISSED_LOCKED = replace(MISSED, actions=("back", "left", "ok", PLAYED_CARD, FORGOTTEN_CARD), locks=(True,))

BUTTON_STEPS = SEAT, AGAIN, OPEN_MENU, UNDO, UNDO_LOCKED, MISSED, MISSED_LOCKED
