"""A view as what both pages draw: words, and the names of pictures in art.svg. It holds no UID and no hand."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from companion.dialogue.correcting import AskBasket, Undo
from companion.dialogue.playing import Winner
from companion.dialogue.view import Event, Notice, View
from companion.game import Arrived, Effect, Flipped, Fruit, Game, Laid, Loaded, Swap, SwapHand, Unloaded
from companion.game.moves import Fix, card_of
from companion.game.pieces import BRIDGE_LENGTH, FRUIT_ON_A_TRAY
from companion.prompts import Choice, prompt, seating
from companion.prompts.notices import FAULTS, Tone, remark
from companion.prompts.pieces import icon_of
from companion.prompts.telling import last_move, put_back
from companion.words.catalogue import translate
from companion.words.messages import Label, Message
from companion.words.vocabulary import PLAYERS

from . import labels

Json = dict[str, Any]


def scene(view: View, more_text: Mapping[str, Label]) -> Json:
    game, asked = view.game, prompt(view)
    # The first of these options is the current count.
    choices = {} if isinstance(view.shown, AskBasket) and view.counts_hidden else asked.choices
    return {
        "language": view.settings.language,
        "text": {key: words(view, label) for key, label in {**labels.TEXT, **more_text}.items()},
        "screen": view.screen,
        "cue": view.cue.number if view.cue else 0,
        "headline": {"text": words(view, asked.question), "picture": asked.icon},
        "options": [option(view, value, choice) for value, choice in choices.items()],
        "notice": view.notice and _notice(view, view.notice),
        "faults": [words(view, FAULTS[part]) for part in view.faults],
        "bridge": _bridge(view),
        "seating": not game,
        "secret": view.counts_hidden,
        "seats": [_seat(view, fruit) for fruit in (game.players if game else Fruit)],
        "move": _move(view),
        "flights": _flights(game) if game and view.cue and view.cue.event is Event.MOVED else [],
    }


def words(view: View, *messages: Message) -> str:
    return " ".join(translate(message, view.settings.language) for message in messages)


def option(view: View, value: str, choice: Choice) -> Json:
    return {
        "value": value,
        "picture": choice.icon,
        "label": words(view, choice.caption),
        "selected": value == view.selected,
        "current": choice.current,
    }


def _notice(view: View, notice: Notice) -> Json:
    said = remark(view, notice)
    return {"text": words(view, *said.sentences), "picture": said.icon, "refusal": said.tone is Tone.REFUSAL}


def _bridge(view: View) -> Json:
    """The donkey's place is 0 before the bridge, then a tile's number, and one past the last at the market."""
    game = view.game
    tiles, stuck = (game.tiles, game.stuck) if game else ((), False)
    label = words(view, labels.BRIDGE).format(laid=len(tiles), length=BRIDGE_LENGTH)
    return {
        "tiles": [*(f"tile-{tile}" for tile in tiles), *[None] * (BRIDGE_LENGTH - len(tiles))],
        "donkey": BRIDGE_LENGTH + 1 if game and game.arrived else len(tiles),
        "stuck": stuck,
        "label": f"{label} {words(view, labels.STUCK)}" if stuck else label,
    }


def _seat(view: View, fruit: Fruit) -> Json:
    game, level = view.game, view.seats.get(fruit)
    basket = game.basket[fruit] if game else 0
    return {
        "fruit": fruit,
        "name": words(view, PLAYERS[fruit]),
        "number": list(view.seats).index(fruit) + 1 if fruit in view.seats else None,
        "robot": level and {"picture": level, "label": words(view, seating.level(level).caption)},
        "basket": None if view.counts_hidden else basket,
        "tray": None if view.counts_hidden else FRUIT_ON_A_TRAY - basket,
        "mover": bool(game and game.turn == fruit),
        "held": game.held.get(fruit) if game else None,
        "winner": bool(game and fruit in game.winners),
        "wins": view.memory.wins_so_far[fruit] if isinstance(view.shown, Winner) else None,
    }


def _move(view: View) -> Json | None:
    """The last move, or on `undo` what to put back."""
    match = view.match
    if not match or not match.game.last_move:
        return None
    if isinstance(view.shown, Undo):
        return {
            "text": words(view, *put_back(view)),
            "pictures": [*filter(None, map(_reversal_pictures, match.undoable_effects))],
        }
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


def _flights(game: Game) -> list[Json]:
    moved = (effect for effect in game.effects if isinstance(effect, Loaded | Unloaded))
    return [{"fruit": effect.fruit, "loaded": isinstance(effect, Loaded)} for effect in moved]
