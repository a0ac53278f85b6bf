"""Draws the undo question. The pieces to put back are shown only after it has been confirmed."""

from companion.dialogue.flows.corrections import MISSED, Undo
from companion.dialogue.flows.missed_card import AskForgottenCard, before_forgotten_card
from companion.dialogue.lock import Permission
from companion.dialogue.view import View
from companion.game import (
    Bridge,
    Crow,
    FixArrive,
    FixAway,
    FixBack,
    FixBasket,
    FixTurn,
    FruitFromAFriend,
    Holds,
    LateOrder,
    Load,
    Minus,
    Move,
    Shoo,
    Snack,
    Sneeze,
    Swap,
    SwapHand,
)
from companion.game.moves import card_of

from .canvas import STAGE, Canvas, Part
from .compose import mirrored, row
from .font import number
from .pieces import card, game_on_the_bridge, player
from .signs import PRESS, draw_press, onto_the_reader, press
from .sprites import Picture


def draw_undo(canvas: Canvas, view: View, shown: Undo) -> None:
    """Draw the move or the game that undo would bring back, and how to confirm that."""
    if view.selected == MISSED:
        canvas.centre(_missed(view), STAGE._replace(width=PRESS.x - 2))
        draw_press(canvas)
        return
    if not shown.entry and "confirm" not in view.options:
        canvas.centre(row(_missed(view), mirrored(press("right")), gap=12), STAGE)
        return
    *whose, what = _taken_back(shown.entry.move) if shown.entry else [game_on_the_bridge()]
    if not view.allows(Permission.UNDO_WITHOUT_CARD):
        canvas.centre(row("undo", *whose, onto_the_reader(_card_played(view, shown) or what), gap=6), STAGE)
    else:
        canvas.centre(row("undo", *whose, what, gap=6), STAGE._replace(width=PRESS.x - 2))
        draw_press(canvas, "ok" if view.selected == "confirm" else "right")


def draw_forgotten_card(canvas: Canvas, view: View, shown: AskForgottenCard) -> None:
    """Draw the way of the wanted card from the discard pile to the reader, and the child who forgot it."""
    if last := shown.card_to_show_first(view.running_match):
        canvas.centre(row("lock", "discards", "arrow", onto_the_reader(card(last)), gap=4), STAGE)
    else:
        canvas.centre(row(player(shown.child), "discards", "arrow", onto_the_reader(card("?")), gap=4), STAGE)


def _missed(view: View) -> Picture:
    """Return the child who forgot with an unknown card, and the next player with any card that was tapped since."""
    match = view.running_match
    before = before_forgotten_card(match)
    assert before
    assert before.game.turn
    forgotten = row(player(before.game.turn), card("?"), gap=2)
    if before is match:
        return forgotten
    tapped = card(str(card_of(match.last_entry.move)))
    return row(forgotten, row(player(before.game.next_player), tapped, gap=2), gap=12)


def _card_played(view: View, shown: Undo) -> Part | None:
    """Return a picture of the card that was tapped for the move, if any. A swap of the whole hand has one too."""
    kind = view.memory.stickers.get(shown.sticker or "")
    return card(kind) if kind and not kind.startswith("tile-") else None


def _taken_back(move: Move) -> list[Part]:
    match move:
        case FixBasket(fruit):
            return ["fix", "basket", fruit]
        case FixTurn():
            return ["fix", "turn"]
        case FixAway(fruit) | FixBack(fruit):
            return [player(fruit), "away"]
        case FixArrive():
            return ["bedtime"]
        case Holds(fruit, count):
            return [player(fruit), row("hand", number(count), gap=2)]
        case SwapHand(fruit):
            return [player(fruit), "big-hand"]
        case Crow() | Sneeze() | LateOrder() | FruitFromAFriend():
            return ["journey"]
        case Load() | Bridge() | Minus() | Swap() | Snack() | Shoo():
            return [player(move.player), card(str(card_of(move)))]
