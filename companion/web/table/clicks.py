"""What the page can ask for, as inputs of the dialogue."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

from companion.dialogue import inputs
from companion.dialogue.correcting import AskBasket
from companion.dialogue.menu import Goodbye
from companion.dialogue.moving import AskTile
from companion.dialogue.robots import RobotsTurn
from companion.dialogue.teaching import Cards
from companion.dialogue.view import Event, View
from companion.play.dealer import STACK, deal
from companion.prompts import prompt
from companion.prompts.hands import open_hand

Button = Literal["left", "right", "ok", "back"]

ANY_TILE = min(STACK)  # a refusal shows the tile, and must not give the next one away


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


Click = Press | Choose | Tap | TurnUp


def in_play(view: View) -> bool:
    """Cards and tiles are kept from the `cards` screen, where their stickers could be forgotten."""
    return bool(view.game and view.game.turn) and not isinstance(view.shown, Cards)


def may_tap(view: View) -> list[str]:
    return open_hand(view) if in_play(view) else []


def hinted(view: View) -> Click | None:
    """The click that the golden ring marks and Enter makes. None while there is nothing to do but wait."""
    hint = prompt(view).hint
    if isinstance(view.shown, AskTile):
        return TurnUp()
    if isinstance(view.shown, AskBasket) and view.counts_hidden:
        return Press("ok")
    cursor_moved = view.cue and view.cue.event is Event.CURSOR
    if view.selected and (cursor_moved or not hint.option):
        return Choose(view.screen, view.selected)
    if hint.card:
        return Tap(hint.card)
    if hint.option:
        return Choose(view.screen, hint.option)
    return None if isinstance(view.shown, RobotsTurn | Goodbye) else Press("back")


def meaning(click: Click, view: View, now: float) -> inputs.Input | None:
    """None for a card or a tile that is not there to be clicked."""
    match click:
        case Press(button):
            return inputs.Press(button, now)
        case Choose(screen, option):
            return inputs.Choose(screen, option, now)
        case Tap(card):
            return inputs.Tap(frozenset([card]), now) if card in may_tap(view) else None
        case TurnUp() if in_play(view):
            tile = deal(view.running).tile_stack[-1] if isinstance(view.shown, AskTile) else ANY_TILE
            return inputs.Tap(frozenset([tile]), now)
        case TurnUp():
            return None
