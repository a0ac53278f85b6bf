"""Turns a view into the JSON that both pages draw: words, and ids of pictures. It holds no UID and no hand."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping

from companion.dialogue.flows.card_play import CardQuestion
from companion.dialogue.flows.children import AskName
from companion.dialogue.flows.set_up import Guide, MarketScreen
from companion.dialogue.flows.turns import GameOver, Turn, Winner
from companion.dialogue.orders import Action
from companion.dialogue.view import Event, View
from companion.game import Fruit, Journey
from companion.game.pieces import BRIDGE_LENGTH, FRUIT_ON_A_TRAY
from companion.play.praise import praise
from companion.prompts import Choice, Prompt, prompt, seating
from companion.prompts.notices import FAULTS
from companion.prompts.turns import how_to_play
from companion.speech.events import recap
from companion.speech.finale import COUNT_WITH_ME, TIP_OUT, is_a_party
from companion.speech.kind_words import kind_word
from companion.words.messages import Label, Sentence
from companion.words.speech import speech
from companion.words.vocabulary import PLAYERS

from . import donkey, labels, pictures, question
from .album import before_the_gift, gift_on_the_face
from .journey import journey_state
from .orders import advice_replaces_orders, after_last_change, last_move_comes_first, orders, poster
from .wording import Json, spoken_line, words

FAULT_PICTURES = {"reader": "reader", "display": "display"}
LAYOUTS = {"market": "guide", "sunset": "winner"}  # these screens are laid out like another


def scene(view: View, more_text: Mapping[str, Label]) -> Json:
    """Return all that both pages draw of a view. `more_text` has the labels that only one page needs."""
    game, asked = view.game, prompt(view)
    return {
        "language": view.settings.language,
        "text": {key: words(view, label) for key, label in {**labels.TEXT, **more_text}.items()},
        "screen": view.screen,
        "layout": LAYOUTS.get(view.screen, view.screen),
        "cue": view.cue.number if view.cue else 0,
        "headline": question.headline(view, asked),
        "hint": question.help_line(view, asked),
        "how": [] if last_move_comes_first(view) else question.how_to_answer(view, asked),
        "options": [] if last_move_comes_first(view) else _options(view, asked),
        "isAboutACard": isinstance(view.shown, CardQuestion),
        "notice": donkey.bubble(view),
        "faults": [
            {"text": words(view, FAULTS[part]), "picture": FAULT_PICTURES.get(part, "adult")} for part in view.faults
        ],
        "bridge": _bridge(view),
        "journey": journey_state(view, game) if isinstance(game, Journey) else None,
        "seating": not game,
        "secret": view.counts_hidden,
        "seats": [_seat(view, fruit) for fruit in (game.players if game else Fruit)],
        "orders": orders(view),
        "change": f"{view.last_change.name}-{len(view.match.entries)}" if view.match else None,
        "advises": advice_replaces_orders(view),
        "poster": poster(view),
        "looks": donkey.looks(view),
        "wears": gift_on_the_face(view),
        "locked": view.locked,
        "nudged": view.nudge,
        "greeting": [spoken_line(speech(each, view.settings.language, view.names)) for each in _greeting(view, asked)],
        "volume": 1,
        "flights": _flights(view),
        "beforeVerdict": _before_verdict(view) if isinstance(view.shown, GameOver) else None,
        "beforeGift": None if isinstance(game, Journey) else before_the_gift(view),
        "confetti": isinstance(view.shown, Winner) and not isinstance(game, Journey) and is_a_party(view),
    }


def option(view: View, value: str, choice: Choice) -> Json:
    """Return what a page draws for one option of the open screen."""
    return {
        "value": value,
        "picture": choice.icon,
        "label": words(view, choice.caption),
        "selected": value == view.selected,
        "current": choice.current,
        "suggested": choice.suggested,
    }


def _options(view: View, asked: Prompt) -> list[Json]:
    """Return the screen's options. If several share a caption, only the selected one is labelled, by its sentence."""
    if isinstance(view.shown, AskName):  # there are too many letters to show, and the name matters more
        return [
            option(view, str(view.selected), asked.choices[str(view.selected)]) | {"label": f"{view.shown.spelled}_"}
        ]
    captions = Counter(choice.caption for choice in asked.choices.values() if choice.caption.text)
    options = []
    for value, choice in asked.choices.items():
        options.append(option(view, value, choice))
        if captions[choice.caption] > 1:
            options[-1]["label"] = words(view, choice.sentence) if value == view.selected else ""
    return options


def _greeting(view: View, asked: Prompt) -> list[Sentence]:
    """Return what a page says when it starts to speak. It gives no order that may have been carried out."""
    sentences = [FAULTS[part] for part in view.faults]
    if isinstance(view.shown, Guide | MarketScreen):
        sentences += asked.lead
    elif view.last_change is Event.RESUMED:
        sentences += recap(view)
    sentences += [asked.question, *asked.how]
    if isinstance(view.shown, Turn):
        sentences.append(how_to_play(view))
    return sentences


def _before_verdict(view: View) -> Json:
    """Return the parts of the winner's scene that are drawn differently until the winner has been named."""
    headline = {"text": words(view, labels.AT_THE_MARKET), "picture": "market"}
    if not view.running_match.game.arrived:
        headline = {"text": words(view, labels.LAST_CARD), "picture": "sunset"}
    return {
        "headline": headline,
        "hint": "",
        "how": [],
        "options": [],
        "orders": after_last_change(view),
        "looks": {},
        "poster": None,
        "tippingOut": _tipping_out(view),
        "confetti": False,
        "secret": view.settings.surprise and not view.running_match.journey,
    }


def _tipping_out(view: View) -> Json:
    """Return the order to lay the fruit in rows, in the form of a scene's `orders`."""
    first_player = view.running_match.game.players[0]
    text = words(view, COUNT_WITH_ME if view.fittings.moves_pieces else TIP_OUT)
    return {"pictures": [["full-basket", "arrow", *[first_player] * 3]], "text": text}


def _bridge(view: View) -> Json:
    """Return the tiles and the donkey's place: 0 at the start, a tile's number, or one more at the market."""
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
    is_ranked = isinstance(view.shown, Winner) and not isinstance(game, Journey)
    return {
        "fruit": fruit,
        "name": words(view, PLAYERS[fruit]),
        "number": list(view.seats).index(fruit) + 1 if fruit in view.seats else None,
        "robot": level and {"picture": level, "label": words(view, seating.level(level).caption)},
        "basket": None if view.counts_hidden else basket,
        "tray": None if view.counts_hidden else FRUIT_ON_A_TRAY - basket,
        "away": bool(game and fruit in game.away and not game.is_over),
        "mover": bool(game and game.turn == fruit),
        "held": game.held.get(fruit) if game else None,
        "winner": bool(game and fruit in game.winners),
        "praise": _praise(view, fruit) if is_ranked else None,
        "headStart": 0 if game else view.head_start.get(fruit, 0),
    }


def _praise(view: View, fruit: Fruit) -> Json | None:
    match = view.running_match
    kind = praise(match).get(fruit)
    if not kind:
        return None
    return {"picture": pictures.for_praise(fruit, kind), "text": words(view, kind_word(match, fruit, kind))}


def _flights(view: View) -> list[Json]:
    if not view.cue or view.cue.event not in (Event.MOVED, Event.UNDONE):
        return []
    moved = (order for order in view.orders if order.action in (Action.LOAD, Action.UNLOAD))
    return [{"fruit": order.fruit, "loaded": order.action is Action.LOAD} for order in moved]
