"""`undo`: whose move would be taken back, and its card."""

from companion.dialogue.correcting import Undo
from companion.dialogue.view import View
from companion.game import Bridge, FixBasket, FixTurn, Game, Holds, Load, Minus, Move, Swap, SwapHand
from companion.game.moves import card_of

from .canvas import CAPTION, STAGE, Canvas, Part
from .compose import row
from .font import number
from .pieces import small_card
from .sprites import Picture


def draw_undo(canvas: Canvas, view: View, shown: Undo, line: Picture) -> None:
    what = _taken_back(shown.entry.move, view.running.undo().game) if shown.entry else ["donkey"]
    canvas.centre(row("undo", *what, *["arrow", "reader"] * view.locked), STAGE)
    canvas.centre(line, CAPTION)


def _taken_back(move: Move, before: Game) -> list[Part]:
    """Whose move it was, and its card."""
    match move:
        case FixBasket():
            return ["fix"]
        case FixTurn():
            return ["fix", "turn", str(before.turn)]
        case Holds(player, count):
            return [player, "hand", number(count)]
        case SwapHand(player):
            return [player, "hand"]
        case Load() | Bridge() | Minus() | Swap():
            return [move.player, small_card(str(card_of(move)))]
