"""The clicks that the page can send, and the inputs of the dialogue that they stand for."""

from __future__ import annotations

from typing import Annotated, Literal

from msgspec import Meta, Struct

from companion.dialogue import inputs
from companion.dialogue.flows.card_play import TURN_UP, AskTile
from companion.dialogue.flows.children import AskName
from companion.dialogue.flows.power_off import Goodbye
from companion.dialogue.flows.robot_turn import RobotsTurn
from companion.dialogue.flows.seating import Setup
from companion.dialogue.flows.set_up import Guide, MarketScreen
from companion.dialogue.view import View
from companion.game import Fruit
from companion.play.dealer import deal
from companion.telling.prompts import Hint, prompt
from companion.telling.prompts.hands import open_hand
from companion.words.names import Name

Button = Literal["left", "right", "ok", "back"]

LONGEST_TELLING_S = 600


class _Click(Struct, frozen=True, forbid_unknown_fields=True, tag_field="do"):
    pass


class ButtonClick(_Click, tag="press", frozen=True):
    """A click on one of the device's four buttons."""

    button: Button


class OptionClick(_Click, tag="choose", frozen=True):
    """A click on an option of the named screen. On a turn or after the game, it is an option of the menu."""

    screen: str
    option: str


class CardClick(_Click, tag="tap", frozen=True):
    """A click on the card with this UID."""

    card: str


class TypedName(_Click, tag="type", frozen=True):
    """A name that was typed into the page's field."""

    text: str


class StackClick(_Click, tag="turn-up", frozen=True):
    """A click on the stack of tiles."""


class PadlockHold(_Click, tag="unlock", frozen=True):
    """A long press on the padlock, or on both arrows."""


class VoiceReport(_Click, tag="telling", frozen=True):
    """The page's report of the beat that its voice begins, and of the seconds that it still needs for this cue."""

    cue: int
    seconds: Annotated[float, Meta(ge=0, le=LONGEST_TELLING_S)]
    beat: int | None = None


Click = ButtonClick | OptionClick | CardClick | TypedName | StackClick | PadlockHold | VoiceReport


def pieces_are_clickable(view: View) -> bool:
    """Return whether cards and tiles can be clicked, which they can while somebody is to move."""
    return bool(view.game and view.game.turn)


def clickable_cards(view: View) -> list[str]:
    """Return the UIDs of the cards in the mover's hand that can be clicked now."""
    return open_hand(view) if pieces_are_clickable(view) else []


def own_cards(view: View) -> dict[str, Name]:
    """Return the name on each own card that lies ready to be clicked, by its UID."""
    if not isinstance(view.shown, Setup) or len(view.seats) == len(Fruit):
        return {}
    waiting = [child for child in view.memory.children.listed if child.name not in view.names.values()]
    return {child.card: child.name for child in waiting if child.card}


def hinted_click(view: View) -> Click | None:
    """Return the click that the golden ring marks and Enter makes, or None if the player can only wait or type."""
    match view.shown:
        case RobotsTurn() | Goodbye() | AskName():
            return None
        case Guide() | MarketScreen():
            return ButtonClick("ok")
        case _ if view.selected:
            return OptionClick(view.screen, view.selected)
        case _:
            return _for_the_hint(view, prompt(view).hint)


def _for_the_hint(view: View, hint: Hint) -> Click:
    if hint.card:
        return CardClick(hint.card)
    return OptionClick(view.screen, hint.option) if hint.option else ButtonClick("back")


def to_input(click: Click, view: View, now: float) -> inputs.Input | None:
    """Return the input that a click stands for, or None if its card or tile cannot be clicked now."""
    match click:
        case ButtonClick(button):
            return inputs.Press(button, now)
        case OptionClick(screen, option):
            return inputs.Choose(screen, option, now)
        case TypedName(text):
            return inputs.Typed(text, now)
        case CardClick(card) if card in own_cards(view):
            return inputs.Tap(frozenset([card]), now)
        case CardClick(card):
            return inputs.Tap(frozenset([card]), now) if card in clickable_cards(view) else None
        case StackClick() if isinstance(view.shown, AskTile):
            return inputs.Choose(view.screen, TURN_UP, now)
        case StackClick():  # a refusal shows the tile, and must not give the next one away
            stack = deal(view.running_match).tile_stack if pieces_are_clickable(view) else []
            return inputs.Tap(frozenset([min(stack)]), now) if stack else None
        case PadlockHold():
            return inputs.Hold(now)
        case VoiceReport(cue, seconds, beat):
            return inputs.Telling(cue, seconds, now, beat)
