"""Draws the questions that are asked while a card is played. No piece is to be moved yet."""

from companion.dialogue.flows.card_play import (
    A_TILE,
    TURN_UP,
    WHO,
    AskCard,
    AskJoker,
    AskSwap,
    AskSwapHand,
    AskTile,
    AskVictim,
    AskWhose,
    CardQuestion,
    JokerUse,
)
from companion.dialogue.state import CardInput
from companion.dialogue.view import View
from companion.game import Card, Fruit
from companion.play.stickers import TILES

from .canvas import STAGE, WIDTH, Canvas, Part
from .compose import column, row
from .font import number
from .pieces import card, is_robot, player, tile, with_cross, with_tick
from .signs import PRESS, draw_press, onto_the_reader, press_an_arrow
from .sprites import Picture

MOVER = STAGE._replace(width=19)
ANSWER = STAGE._replace(x=MOVER.width + 2, width=WIDTH - MOVER.width - 2)
BESIDE_THE_BUTTON = ANSWER._replace(width=PRESS.x - 2 - ANSWER.x)


def draw_question(canvas: Canvas, view: View, shown: CardQuestion) -> None:
    """Draw the current player, the selected answer, and the button to press next."""
    asked = number("?") if isinstance(shown, AskWhose) else player(view.mover, is_robot(view, view.mover))
    canvas.centre(asked, MOVER)
    option = view.selected or "cancel"
    button = _button(shown, option)
    canvas.centre(_answer(view, shown, option), BESIDE_THE_BUTTON if button else ANSWER)
    if button:
        draw_press(canvas, button)


def turning_up(view: View, shown: AskTile) -> Picture:
    """Return a picture of how to turn up the top tile and tell the device what it shows."""
    if view.card_input is CardInput.CLICK:
        return row("turn", "turn-up", tile("?"))
    if shown.stranger:
        return row("sticker", tile("?"), press_an_arrow())
    if view.card_input is CardInput.BUTTONS:
        return row("turn-up", tile("?"), press_an_arrow())
    if TILES.keys() & view.memory.stickers.values():
        return row("turn-up", onto_the_reader(tile("?")))
    return row("turn-up", tile("?"), "arrow", column("reader", "buttons", gap=3), gap=3)


def _button(shown: CardQuestion, option: str) -> str | None:
    """Return the button to press next, or None to show no button. On "cancel" it is never the tick."""
    if option in (TURN_UP, WHO) or (option == "cancel" and isinstance(shown, AskSwap)):
        return None
    if isinstance(shown, AskSwap) and shown.suspects_forgotten_tap and option == "swap":
        return None
    if isinstance(shown, AskSwapHand) and shown.playable:
        return None
    return "right" if option == "cancel" else "ok"


def _answer(view: View, shown: CardQuestion, option: str) -> Picture:
    match shown:
        case AskTile() if option == TURN_UP:
            if view.running_match.game.can_play(shown.offer.card):
                return turning_up(view, shown)
            return row("snack", turning_up(view, shown), gap=2)
        case AskTile():
            return row(tile("?"), "equals", tile(option))
        case AskVictim():
            return row(card("minus"), f"big-{option}", gap=8)
        case AskJoker() if option == JokerUse.MINUS and view.running_match.journey:
            return row(card("joker"), "equals", card(option), "crow", gap=3)
        case AskJoker():
            fruit = view.running_match.game.bonus_fruit
            return row(card("joker"), "equals", card(fruit if option == JokerUse.LOAD else option))
        case AskWhose(uid=uid) if option == WHO:
            return row(card(view.memory.stickers.get(uid, "?")), press_an_arrow(), gap=8)
        case AskWhose(uid=uid):
            return row(card(view.memory.stickers.get(uid, "?")), "arrow", player(Fruit(option)), gap=6)
        case AskSwap(offer, suspects_forgotten_tap=True) if option == "swap":
            return row(onto_the_reader(card("?")), row(card(offer.card), column("swap", "ok-button"), gap=2), gap=10)
        case AskSwap(offer) if option == "cancel":
            return _kept(offer.card)
        case AskSwap(offer) if option == "swap":
            return row(card(offer.card), "swap", "one-card")
        case AskSwapHand(playable=Card() as playable):
            return row(with_cross("swap-hand"), with_tick(card(playable)), gap=8)
        case AskSwapHand() if option == "cancel":
            return row("big-hand", with_cross("swap"), gap=6)
        case AskSwap() | AskSwapHand():
            return row("big-hand", "swap", "big-hand", gap=2)
        case AskCard(sticker):
            known: list[Part] = [] if option == "cancel" else ["equals", "a-tile" if option == A_TILE else card(option)]
            unknown: list[Part] = ["sticker", card("?")] if sticker else [card("?")]
            return row(*unknown, *known, gap=3)


def _kept(offered: Card) -> Picture:
    """Return a picture of why the card is not played, and of the swap that the right arrow leads to."""
    way_out = column("swap" if offered.fruit else "swap-hand", "right-button")
    if not offered.fruit:
        return row(with_cross(card(offered)), row("basket", number(0), gap=2), way_out, gap=8)
    return row(with_cross(card(offered)), way_out, gap=18)
