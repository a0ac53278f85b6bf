"""The orders for the real pieces that are up, as rows of pictures."""

from __future__ import annotations

from companion.dialogue.view import Event, View
from companion.game import Arrived, Effect, Flipped, Game, Laid, Loaded, Swap, SwapHand, Unloaded
from companion.game.moves import Fix, card_of
from companion.prompts.orders import told
from companion.prompts.pieces import icon_of

from .wording import Json, words


def orders(view: View) -> Json | None:
    if not view.orders or (view.options and view.screen != "tiebreak"):
        return None
    pictures = _move_pictures(view.running.game) if view.occasion is Event.MOVED else []
    return {"text": words(view, *told(view)), "pictures": pictures}


def _move_pictures(game: Game) -> list[list[str]]:
    """A group for the move, then one for each thing that it asks of the pieces."""
    assert game.last_move
    move, card = game.last_move, card_of(game.last_move)
    if card:
        made = [icon_of(card), "swap"] if isinstance(move, Swap) else [icon_of(card)]
    elif isinstance(move, Fix):
        made = ["fix", move.player]
    else:
        made = ["swap-hand"] if isinstance(move, SwapHand) else [icon_of(move.player), str(game.held[move.player])]
    return [made, *map(_effect_pictures, game.effects)]


def _effect_pictures(effect: Effect) -> list[str]:
    match effect:
        case Loaded(fruit):
            return [fruit, "arrow", "basket"]
        case Unloaded(fruit):
            return [fruit, "arrow", "tray"]
        case Flipped():
            return ["tile-repaired"]
        case Laid(tile):
            return [f"tile-{tile}"]
        case Arrived():
            return ["market"]
