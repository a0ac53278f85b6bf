"""The questions in a move. The mover stands on the left; beside them is what the selected option would do."""

from companion.dialogue.moving import AskCard, AskJoker, AskSwap, AskSwapHand, AskTile, AskVictim, Moving
from companion.dialogue.view import View

from .canvas import STAGE, Box, Canvas, Part
from .compose import column, mirrored, row
from .last_move import into_basket
from .pieces import TAG_WIDTH, card, is_robot, tag, tile
from .sprites import Picture

MOVER = STAGE._replace(width=TAG_WIDTH)
ANSWER = Box(TAG_WIDTH + 3, 0, 88, STAGE.height)


def draw_question(canvas: Canvas, view: View, shown: Moving) -> None:
    canvas.centre(tag(view.mover, "?", is_robot(view, view.mover), moves=True), MOVER)
    canvas.centre(_answer(view, shown, view.selected or "cancel"), ANSWER)


def _answer(view: View, shown: Moving, option: str) -> Picture:
    match shown:
        case AskTile():
            flip = ["flip"] if view.running.game.stuck else []
            your_hand = ["turn"] if is_robot(view, view.mover) else []
            return row(*flip, *your_hand, "stack", tile(option), gap=3 if flip and your_hand else 6)
        case AskVictim():
            return row("minus", column(option, "tray", gap=0), mirrored("arrow"), "basket", gap=2)
        case AskJoker() if option == "load":
            return row(card("joker"), into_basket(view.mover))
        case AskJoker():
            return row(card("joker"), "equals", card(option))
        case AskSwap(offer) if option == "cancel":
            return row(card(offer.card), "cancel")
        case AskSwap(offer) if option == "swap":
            return row(card(offer.card), "swap", card("?"))
        case AskSwap() | AskSwapHand():
            return row("big-hand", "swap", "big-hand", gap=3)
        case AskCard(sticker):
            known: list[Part] = [] if option == "cancel" else ["equals", card("a-tile" if option == "tile" else option)]
            return row("sticker" if sticker else "turn", card("?"), *known, gap=3)
