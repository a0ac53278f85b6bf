"""From a card to a move, with the questions on the way."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from companion.game import Bridge, Card, Fruit, Load, Minus, Move, Swap, SwapHand, Tile
from companion.game.pieces import FACES
from companion.play.match import Entry
from companion.play.stickers import CARDS, TILES

from .cues import Event, Reason
from .state import Confirmation, Screen, State


@dataclass(frozen=True)
class Offer:
    """The card that a player holds out."""

    card: Card
    sticker: str | None = None

    @property
    def joker(self) -> bool:
        return self.card is Card.JOKER


def make(state: State, move: Move, offer: Offer | None = None, tile_sticker: str | None = None) -> State:
    sticker, taught = offer.sticker if offer else None, None
    if offer and sticker and not state.kind(sticker):
        state, taught = state.teach(sticker, offer.card), offer.card
    match = state.match.play(Entry(move, sticker, tile_sticker, taught))
    return state.remember(match=match).home().cued(Event.MOVED)


def tap_card(state: State, uid: str) -> State:
    kind = state.kind(uid)
    if not kind:
        return _ask(state, AskCard(uid))
    if kind in TILES:
        return state.notify(Reason.BRIDGE_CARD_FIRST, kind)
    if state.match.was_played(uid):
        return state.notify(Reason.ALREADY_PLAYED, kind)
    return _play(state, Offer(CARDS[kind], uid))


def build(state: State, offer: Offer) -> State:
    if state.game.lays_tile(offer.joker):
        return _ask(state, AskTile(offer))
    return make(state, Bridge(state.mover, None, offer.joker), offer)


def _play(state: State, offer: Offer) -> State:
    playable = state.game.can_play(offer.card)
    match offer.card:
        case Card.BRIDGE:
            return build(state, offer)
        case Card.JOKER:
            return _ask(state, AskJoker(offer))
        case Card.MINUS if playable:
            return _ask(state, AskVictim(offer))
        case Card.MINUS:
            return state.home().notify(Reason.NOTHING_TO_TAKE, offer.card)
    return _load(state, offer) if playable else _ask(state, AskSwap(offer))


def _load(state: State, offer: Offer) -> State:
    return make(state, Load(state.mover, state.mover, offer.joker), offer)


def _ask(state: State, question: Moving) -> State:
    only, *others = question.options(state)
    return state.open(question).cued(Event.QUESTION) if others else question.choose(state, only)


@dataclass(frozen=True)
class AboutACard(Screen):
    offer: Offer


class AskTile(AboutACard):
    name = "tile"

    def options(self, state: State) -> tuple[str, ...]:
        return FACES

    def choose(self, state: State, option: str) -> State:
        return self._lay(state, Tile(option))

    def tap(self, state: State, uid: str) -> State:
        if (kind := state.kind(uid)) not in TILES:
            return super().tap(state, uid)
        if state.match.was_laid(uid):
            return state.notify(Reason.ALREADY_LAID, kind)
        return self._lay(state, TILES[kind], uid)

    def _lay(self, state: State, tile: Tile, sticker: str | None = None) -> State:
        return make(state, Bridge(state.mover, tile, self.offer.joker), self.offer, sticker)


class AskVictim(AboutACard):
    name = "victim"

    def options(self, state: State) -> tuple[str, ...]:
        return state.game.victims

    def choose(self, state: State, option: str) -> State:
        return make(state, Minus(state.mover, Fruit(option), self.offer.joker), self.offer)


class JokerUse(StrEnum):
    LOAD = "load"
    BRIDGE = "bridge"
    MINUS = "minus"


class AskJoker(AboutACard):
    name = "joker"

    def options(self, state: State) -> tuple[str, ...]:
        stands_for = {JokerUse.LOAD: Card(state.mover), JokerUse.BRIDGE: Card.BRIDGE, JokerUse.MINUS: Card.MINUS}
        return tuple(option for option, card in stands_for.items() if state.game.can_play(card))

    def choose(self, state: State, option: str) -> State:
        if option == JokerUse.MINUS:
            return _ask(state, AskVictim(self.offer))
        return _load(state, self.offer) if option == JokerUse.LOAD else build(state, self.offer)


class AskSwap(AboutACard):
    name = "swap"
    yields_to_a_card = True

    def options(self, state: State) -> tuple[str, ...]:
        return "cancel", "swap", "swap-hand"

    def choose(self, state: State, option: str) -> State:
        if option == "swap-hand":
            return state.open(AskSwapHand(self.offer))
        return make(state, Swap(state.mover, self.offer.card), self.offer)


@dataclass(frozen=True)
class AskSwapHand(Confirmation):
    name = "swap-hand"
    offer: Offer | None = None

    def choose(self, state: State, option: str) -> State:
        return make(state, SwapHand(state.mover), self.offer)

    def tap(self, state: State, uid: str) -> State:
        if card := CARDS.get(state.kind(uid)):
            return state.notify(Reason.PLAYABLE if state.game.can_play(card) else Reason.NOT_PLAYABLE, card)
        return super().tap(state, uid) if state.kind(uid) else state.notify(Reason.UNKNOWN_STICKER)


@dataclass(frozen=True)
class AskCard(Screen):
    """The sticker is learned with the move, so that whatever drops or undoes the move also forgets a wrong answer."""

    name = "which-card"
    yields_to_a_card = True
    sticker: str | None = None

    def options(self, state: State) -> tuple[str, ...]:
        return "cancel", *CARDS

    def choose(self, state: State, option: str) -> State:
        return _play(state, Offer(CARDS[option], self.sticker))


Moving = AskTile | AskVictim | AskJoker | AskSwap | AskSwapHand | AskCard
