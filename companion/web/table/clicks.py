"""What the page can ask for, as inputs of the dialogue."""

from __future__ import annotations

from typing import Annotated, Literal

from msgspec import Meta, Struct

from companion.dialogue import inputs
from companion.dialogue.flows.card_play import TURN_UP, AskTile
from companion.dialogue.flows.corrections import Undo
from companion.dialogue.flows.guide import Guide
from companion.dialogue.flows.menu import Goodbye
from companion.dialogue.flows.robot_turn import RobotsTurn
from companion.dialogue.flows.teaching import Cards
from companion.dialogue.flows.turns import Tiebreak
from companion.dialogue.lock import Permission
from companion.dialogue.view import View
from companion.play.dealer import BOX, STACK
from companion.prompts import Hint, prompt
from companion.prompts.hands import open_hand

Button = Literal["left", "right", "ok", "back"]

ANY_TILE = min(STACK)  # a refusal shows the tile, and must not give the next one away
LONGEST_TELLING_S = 600


class _Click(Struct, frozen=True, forbid_unknown_fields=True, tag_field="do"):
    pass


class Press(_Click, tag="press", frozen=True):
    button: Button


class Choose(_Click, tag="choose", frozen=True):
    """An option of that screen; on a resting screen, an option of its menu."""

    screen: str
    option: str


class Tap(_Click, tag="tap", frozen=True):
    card: str


class TurnUp(_Click, tag="turn-up", frozen=True):
    pass


class Unlock(_Click, tag="unlock", frozen=True):
    """The padlock, or both arrow keys, were held."""


class Telling(_Click, tag="telling", frozen=True):
    """The page's voice needs so much longer for this cue."""

    cue: int
    seconds: Annotated[float, Meta(ge=0, le=LONGEST_TELLING_S)]


Click = Press | Choose | Tap | TurnUp | Unlock | Telling


def in_play(view: View) -> bool:
    """Cards and tiles are kept from the `cards` screen, where their stickers could be forgotten."""
    return bool(view.game and view.game.turn) and not isinstance(view.shown, Cards)


def may_tap(view: View) -> list[str]:
    return open_hand(view) if in_play(view) else []


def confirming_card(view: View) -> str | None:
    """Under the lock, the card that was played confirms its undo."""
    return (
        view.shown.sticker if isinstance(view.shown, Undo) and not view.allows(Permission.UNDO_WITHOUT_CARD) else None
    )


def hinted(view: View) -> Click | None:
    """The click that the golden ring marks and Enter makes. None while there is nothing to do but wait."""
    match view.shown:
        case RobotsTurn() | Goodbye():
            return None
        case Tiebreak(tapped=False) if not view.allows(Permission.COUNT_WITHOUT_CARD):
            return Tap(min(open_hand(view), key=lambda uid: BOX[uid] != view.mover))
        case Guide():
            return Press("ok")
        case _ if view.selected:
            return Choose(view.screen, view.selected)
        case _:
            return _for_the_hint(view, prompt(view).hint)


def _for_the_hint(view: View, hint: Hint) -> Click:
    if hint.card:
        return Tap(hint.card)
    return Choose(view.screen, hint.option) if hint.option else Press("back")


def meaning(click: Click, view: View, now: float) -> inputs.Input | None:
    """None for a card or a tile that is not there to be clicked."""
    match click:
        case Press(button):
            return inputs.Press(button, now)
        case Choose(screen, option):
            return inputs.Choose(screen, option, now)
        case Tap(card):
            return inputs.Tap(frozenset([card]), now) if card in (*may_tap(view), confirming_card(view)) else None
        case TurnUp() if isinstance(view.shown, AskTile):
            return inputs.Choose(view.screen, TURN_UP, now)
        case TurnUp():
            return inputs.Tap(frozenset([ANY_TILE]), now) if in_play(view) else None
        case Unlock():
            return inputs.Hold(now)
        case Telling(cue, seconds):
            return inputs.Telling(cue, seconds, now)
