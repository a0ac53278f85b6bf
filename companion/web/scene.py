"""Turns a view into the JSON that both pages draw: words, and ids of pictures. It holds no UID and no hand."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping

from companion.dialogue.beats import Act, Moment, Secret
from companion.dialogue.flows.children import AskName
from companion.dialogue.flows.set_up import Guide, MarketScreen
from companion.dialogue.flows.turns import Turn, Winner
from companion.dialogue.instructions import Action
from companion.dialogue.view import Event, View
from companion.game import Fruit, Journey
from companion.game.pieces import BRIDGE_LENGTH, FRUIT_ON_A_TRAY
from companion.play.praise import praise
from companion.story.incidents import FRIEND
from companion.telling.beats import recap
from companion.telling.finale import is_a_party
from companion.telling.kind_words import kind_word
from companion.telling.prompts import Choice, Prompt, prompt, seating
from companion.telling.prompts.notices import FAULTS
from companion.telling.prompts.turns import how_to_play
from companion.words.messages import Label, Sentence
from companion.words.speech import speech
from companion.words.vocabulary import PLAYERS

from . import donkey, labels, moments, pictures, question
from .instructions import instructions, poster
from .journey import journey_state
from .wording import Json, spoken_line, words

FAULT_PICTURES = {"reader": "reader", "display": "display"}
LAYOUTS = {"market": "guide", "sunset": "winner"}  # these screens are laid out like another


def scene(view: View, more_text: Mapping[str, Label]) -> Json:
    """Return all that both pages draw of a view. `more_text` has the labels that only one page needs."""
    game, asked = view.game, prompt(view)
    shown = {
        "language": view.settings.language,
        "text": {key: words(view, label) for key, label in {**labels.TEXT, **more_text}.items()},
        "screen": view.screen,
        "layout": LAYOUTS.get(view.screen, view.screen),
        "cue": view.cue.number if view.cue else 0,
        "headline": question.headline(view, asked),
        "hint": question.help_line(view, asked),
        "how": question.how_to_answer(view, asked),
        "options": _options(view, asked),
        "faults": [
            {"text": words(view, FAULTS[part]), "picture": FAULT_PICTURES.get(part, "adult")} for part in view.faults
        ],
        "bridge": _bridge(view),
        "journey": journey_state(view, game) if isinstance(game, Journey) else None,
        "seating": not game,
        "secret": view.counts_hidden,
        "seats": [_seat(view, fruit) for fruit in (game.players if game else Fruit)],
        "poster": poster(view),
        "looks": donkey.looks(view),
        "wears": moments.gift_on_the_face(view),
        "locked": view.locked,
        "nudged": view.nudge,
        "greeting": [spoken_line(speech(each, view.settings.language, view.names)) for each in _greeting(view, asked)],
        "volume": 1,
        "flights": _flights(view),
        "confetti": isinstance(view.shown, Winner) and not isinstance(game, Journey) and is_a_party(view),
    }
    return shown | of_the_beat(view) | (_before_verdict(view) if view.awaits_verdict else {})


def of_the_beat(view: View) -> Json:
    """Return the part of a scene that depends on the beat that is on. The rest changes only with the secrets."""
    return {
        "instructions": instructions(view),
        "notice": donkey.bubble(view),
        "antic": moments.antic(view),
        "friend": view.picture == Moment(Act.INCIDENT, FRIEND.picture),
        "rows": _rows(view),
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
    """Return what a page says when it starts to speak. It gives no instruction that may have been carried out."""
    sentences = [FAULTS[part] for part in view.faults]
    if isinstance(view.shown, Guide | MarketScreen):
        sentences += asked.lead
    elif view.last_change is Event.RESUMED:
        sentences += (beat.sentence for beat in recap(view) if beat.sentence)
    sentences += [asked.question, *asked.how]
    if isinstance(view.shown, Turn):
        sentences.append(how_to_play(view))
    return sentences


def _before_verdict(view: View) -> Json:
    """Return what replaces the screen until the result has been told. A tie looks like a win until then."""
    label, picture = (
        (labels.AT_THE_MARKET, "market") if view.running_match.game.arrived else (labels.LAST_CARD, "sunset")
    )
    return {
        "layout": "winner",
        "headline": {"text": words(view, label), "picture": picture},
        "hint": "",
        "how": [],
        "options": [],
        "greeting": [],
        "confetti": False,
    }


def _rows(view: View) -> dict[Fruit, int] | None:
    """Return how many pieces lie in each player's row in the finale, or None while there are no rows."""
    if counting := moments.moment(view, Act.COUNTING):
        return {fruit: min(count, counting.count) for fruit, count in view.running_match.game.basket.items()}
    if not (isinstance(view.shown, Winner) or view.awaits_verdict) or view.running_match.journey:
        return None
    return None if Secret.COUNTS in view.secrets else view.running_match.game.basket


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
    is_decided = Secret.VERDICT not in view.secrets
    return {
        "fruit": fruit,
        "name": words(view, PLAYERS[fruit]),
        "number": list(view.seats).index(fruit) + 1 if fruit in view.seats else None,
        "robot": level and {"picture": level, "label": words(view, seating.level(level).caption)},
        "basket": None if view.counts_hidden else basket,
        "tray": None if view.counts_hidden else FRUIT_ON_A_TRAY - basket,
        "away": bool(game and fruit in game.away and not game.arrived),
        "mover": bool(game and game.turn == fruit and is_decided),
        "held": game.held.get(fruit) if game else None,
        "winner": bool(game and fruit in game.winners and is_decided),
        "praise": _praise(view, fruit) if isinstance(view.shown, Winner) and is_decided else None,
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
    moved = (instruction for instruction in view.instructions if instruction.action in (Action.LOAD, Action.UNLOAD))
    return [{"fruit": instruction.fruit, "loaded": instruction.action is Action.LOAD} for instruction in moved]
