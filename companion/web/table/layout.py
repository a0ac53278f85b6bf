"""Adds the virtual table's own things to a scene: hands, piles, the hint, and the click that each one sends."""

from __future__ import annotations

from collections.abc import Sequence

import msgspec

from companion.dialogue.flows.card_play import CardQuestion
from companion.dialogue.flows.children import AskName
from companion.dialogue.flows.seating import RobotFruit, Setup, SetupItem
from companion.dialogue.flows.set_up import Guide, MarketScreen
from companion.dialogue.flows.turns import GameOver, Tiebreak, Turn
from companion.dialogue.lock import Permission
from companion.dialogue.settings import SETTINGS
from companion.dialogue.view import Light, View
from companion.game import Card, Fruit, Journey
from companion.play.dealer import ASSUMED_CARDS, BOX, DECK, STACK, Deal, deal
from companion.telling.prompts import menu, prompt, seating
from companion.telling.prompts.pieces import icon_of, piece
from companion.web import labels
from companion.web.scene import option, scene
from companion.web.wording import Json, words
from companion.words.messages import Message

from .clicks import (
    Button,
    ButtonClick,
    CardClick,
    Click,
    OptionClick,
    StackClick,
    clickable_cards,
    hinted_click,
    own_cards,
    pieces_are_clickable,
)
from .tools import tools

LOUDEST = len(SETTINGS["volume"].meanings)


def layout(view: View) -> Json:
    """Return all that the virtual table draws of a view."""
    return _Layout(view).to_json()


class _Layout:
    def __init__(self, view: View) -> None:
        self._view, self._hinted, self._clickable = view, hinted_click(view), clickable_cards(view)
        self._deal: Deal | None = deal(view.match) if view.match else None

    def to_json(self) -> Json:
        shown = scene(self._view, labels.TABLE_TEXT)
        mix = self._words(labels.MIX).format(fruit=ASSUMED_CARDS["apple"], **ASSUMED_CARDS)
        return shown | {
            "hint": "" if self._view.awaits_verdict else self._hint(),
            "hinted": msgspec.to_builtins(self._hinted),
            "tools": msgspec.to_builtins(tools(self._view)),
            "volume": self._view.volume / LOUDEST if self._view.settings.sound else 0,
            "dark": self._view.light is Light.DARK,
            "options": self._options(shown["options"]),
            "seats": [seat | self._hand_or_seat(seat["fruit"]) for seat in shown["seats"]],
            "ownCards": [self._own_card(uid, name.written) for uid, name in own_cards(self._view).items()],
            "spelled": self._view.shown.spelled if isinstance(self._view.shown, AskName) else None,
            "piles": self._piles(),
            "rules": self._rules(),
            "mix": mix,
            "display": {"headline": shown["headline"]["text"], "selected": _selected(shown["options"])},
        }

    def _hint(self) -> str:
        asked = prompt(self._view)
        shown = self._view.shown
        lead: Sequence[Message] = asked.lead if isinstance(shown, CardQuestion) else ()
        if isinstance(shown, Tiebreak):
            lead = [labels.TIE]
        return "" if isinstance(shown, Guide | MarketScreen) else self._words(*lead, *asked.hint.sentences)

    def _rules(self) -> list[Json]:
        game = self._view.game
        is_journey = isinstance(game, Journey)
        rules = labels.JOURNEY_RULES if is_journey else labels.RULES | {"journey": labels.OUR_OWN_GAME}
        texts = {picture: self._words(rule) for picture, rule in rules.items()}
        for value in (game.rules if game else self._view.settings.rules).named().values():
            if value in labels.HOUSE_RULES and not is_journey:
                picture, rule = labels.HOUSE_RULES[value]
                texts[picture] += f" {self._words(rule)}"
        return [{"picture": picture, "text": text} for picture, text in texts.items()]

    def _options(self, offered: list[Json]) -> list[Json]:
        """Return the options to click. If the device shows none, they are the clicks that answer the screen."""
        view, click = self._view, self._hinted
        if isinstance(view.shown, AskName) or view.awaits_verdict:  # a name is typed into a field
            return []
        if isinstance(click, ButtonClick):
            return [self._button("back"), *([self._button("ok")] if click.button == "ok" else [])]
        if isinstance(view.shown, GameOver):
            others = ["new-game"] if view.running_match.journey else ["new-game", "head-start"]
            items = ["again", *others] if view.allows(Permission.USE_WHOLE_MENU) else ["again"]
            offered = [option(view, item, menu.item(item)) for item in items]
        elif isinstance(view.shown, Turn) and isinstance(click, OptionClick):
            offered = [option(view, click.option, menu.item(click.option))]
        options = [one | self._on_choosing(one["value"]) for one in offered]
        if isinstance(view.shown, Setup) and view.seats:
            options.append(self._button("back"))  # it frees the last seat
        elif isinstance(view.shown, Setup):
            options.insert(len(Fruit), self._journey_alone())
        return options

    def _own_card(self, uid: str, name: str) -> Json:
        return {"label": name} | self._on_click(CardClick(uid))

    def _journey_alone(self) -> Json:
        """Return the option that seats one player and sets out, since the device offers a journey only after a seat."""
        seat, journey = OptionClick("setup", Fruit.APPLE), OptionClick("setup", SetupItem.JOURNEY)
        clicks = {"click": msgspec.to_builtins(seat), "nextClick": msgspec.to_builtins(journey)}
        return option(self._view, SetupItem.JOURNEY, seating.JOURNEY) | clicks

    def _button(self, name: Button) -> Json:
        label = self._words(labels.TABLE_TEXT[name])
        return {"picture": f"button-{name}", "label": label} | self._on_click(ButtonClick(name))

    def _hand_or_seat(self, fruit: Fruit) -> Json:
        if not self._deal:
            free = isinstance(self._view.shown, Setup | RobotFruit) and fruit in self._view.options
            return {"hand": []} | (self._on_choosing(fruit) if free else {})
        hand = self._deal.hands[fruit]
        if self._view.seats[fruit]:
            return {
                "hand": [{"picture": "card-back", "label": self._words(labels.TABLE_TEXT["face-down"])}] * len(hand)
            }
        return {"hand": [self._card(uid) for uid in hand]}

    def _card(self, uid: str) -> Json:
        game, kind = self._view.game, BOX[uid]
        card: Json = {"picture": icon_of(kind), "label": self._words(piece(kind).caption)}
        if not game or uid not in self._clickable or self._view.awaits_verdict:
            return card
        playable = kind == game.turn if game.arrived else game.can_play(Card(kind))
        return card | self._on_click(CardClick(uid)) | {"playable": playable}

    def _piles(self) -> Json:
        table = self._deal
        stack, draw, discards = (table.tile_stack, table.draw_pile, table.discards) if table else (STACK, DECK, [])
        return {
            "stack": {"count": len(stack), "picture": "tile-back"}
            | (self._on_click(StackClick()) if stack and pieces_are_clickable(self._view) else {}),
            "draw-pile": {"count": len(draw), "picture": "card-back"},
            "discards": {"count": len(discards), "picture": icon_of(BOX[discards[-1]]) if discards else "card-back"},
        }

    def _on_choosing(self, value: str) -> Json:
        return self._on_click(OptionClick(self._view.screen, value))

    def _on_click(self, click: Click) -> Json:
        return {"click": msgspec.to_builtins(click), "hinted": click == self._hinted}

    def _words(self, *messages: Message) -> str:
        return words(self._view, *messages)


def _selected(options: list[Json]) -> str:
    return next((one["label"] or one["value"] for one in options if one["selected"]), "")
