"""`undo`: what to put back. Above are the card and the tiles, below is the fruit."""

from companion.game import Bridge, FixBasket, FixTurn, Game, Holds, Load, Minus, Move, Swap, SwapHand, Tile
from companion.game.moves import card_of
from companion.play.match import Match

from .canvas import SHELF, STAGE, Canvas, Part
from .compose import column, mirrored, row
from .font import number, text
from .last_move import into_basket, out_of_basket
from .pieces import small_card, small_tile
from .sprites import Picture

BESIDE_CONFIRM = SHELF._replace(x=91, width=36)


def draw_undo(canvas: Canvas, match: Match, line: Picture) -> None:
    before = match.undo().game
    top = row("undo", row(*_taken_back(match.undoable[0].move, before), gap=3), *_tiles(before, match.game), gap=4)
    canvas.centre(column(top, *_fruit(before, match.game), gap=4), STAGE._replace(height=40))
    canvas.centre(line, BESIDE_CONFIRM)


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


def _tiles(before: Game, after: Game) -> list[Part]:
    """The tiles that go back on the stack, and the one that is broken again."""
    lifted = after.tiles[len(before.tiles) :]
    parts: list[Part] = [mirrored("flip")] if before.stuck and after.tiles[len(before.tiles) - 1] != Tile.BROKEN else []
    if len(lifted) == 1:
        parts.append(row(small_tile(lifted[0] if lifted[0].fruit else "broken"), "unstack", gap=2))
    elif lifted:
        parts.append(row(number(len(lifted)), "unstack", gap=2))
    return parts


def _fruit(before: Game, after: Game) -> list[Picture]:
    changes = {fruit: change for fruit in after.players if (change := before.basket[fruit] - after.basket[fruit])}
    if not changes:
        return []
    if set(changes.values()) == {1}:
        return [into_basket(*changes)]
    if set(changes.values()) == {-1}:
        return [out_of_basket(*changes)]
    each = [row(fruit, text(f"{change:+}"), gap=1) for fruit, change in changes.items()]
    return [row(*(["basket"] if len(each) < 4 else []), *each, gap=3)]
