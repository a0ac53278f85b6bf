"""The orders for the real pieces that are up, as rows of pictures."""

from __future__ import annotations

from companion.dialogue.correcting import Undo
from companion.dialogue.view import View
from companion.game import Arrived, Effect, Flipped, Game, Laid, Loaded, Swap, SwapHand, Unloaded
from companion.game.moves import Fix, card_of
from companion.prompts.pieces import icon_of
from companion.prompts.telling import last_move, put_back

from .wording import Json, words


def orders(view: View) -> Json | None:
    """The last move, or on `undo` what to put back."""
    match = view.match
    if not match or not match.game.last_move:
        return None
    if isinstance(view.shown, Undo):
        return {
            "text": words(view, *put_back(view)),
            "pictures": [*filter(None, map(_reversal_pictures, match.undoable_effects))],
        }
    if view.options and view.screen != "tiebreak":
        return None
    return {"text": words(view, *last_move(view)), "pictures": _move_pictures(match.game)}


def _reversal_pictures(effect: Effect) -> list[str]:
    match effect:
        case Loaded(fruit):
            return _effect_pictures(Unloaded(fruit))
        case Unloaded(fruit):
            return _effect_pictures(Loaded(fruit))
        case Flipped():
            return ["tile-broken"]
        case Laid(tile):
            return [f"tile-{tile}", "arrow", "tile-back"]
        case Arrived():
            return []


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
