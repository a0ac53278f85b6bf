"""A view as what both pages draw: words, and the names of pictures in art.svg. It holds no UID and no hand."""

from __future__ import annotations

from collections.abc import Mapping

from companion.dialogue.correcting import AskBasket
from companion.dialogue.playing import Winner
from companion.dialogue.view import Event, Notice, View
from companion.game import Fruit, Game, Loaded, Unloaded
from companion.game.pieces import BRIDGE_LENGTH, FRUIT_ON_A_TRAY
from companion.prompts import Choice, prompt, seating
from companion.prompts.notices import FAULTS, remark
from companion.words.messages import Label
from companion.words.vocabulary import PLAYERS

from . import labels
from .orders import orders
from .wording import Json, words

FAULT_PICTURES = {"reader": "reader", "display": "big-screen"}
GLANCE_S = 3
LETTERS_READ_A_SECOND = 10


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
        "faults": [
            {"text": words(view, FAULTS[part]), "picture": FAULT_PICTURES.get(part, "adult")} for part in view.faults
        ],
        "bridge": _bridge(view),
        "seating": not game,
        "secret": view.counts_hidden,
        "seats": [_seat(view, fruit) for fruit in (game.players if game else Fruit)],
        "orders": orders(view),
        "poster": None,
        "locked": False,
        "nudged": False,
        "volume": 1,
        "flights": _flights(game) if game and view.cue and view.cue.event is Event.MOVED else [],
    }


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
    text = words(view, *said.sentences)
    seconds = GLANCE_S + len(text) // LETTERS_READ_A_SECOND
    return {"text": text, "pictures": [[said.icon]], "tone": said.tone.name.lower(), "seconds": seconds}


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


def _flights(game: Game) -> list[Json]:
    moved = (effect for effect in game.effects if isinstance(effect, Loaded | Unloaded))
    return [{"fruit": effect.fruit, "loaded": isinstance(effect, Loaded)} for effect in moved]
