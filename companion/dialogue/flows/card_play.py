"""From a card to a move, with the questions on the way."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum

from companion.dialogue import hands
from companion.dialogue.cues import Event, Reason
from companion.dialogue.orders import after_the_move
from companion.dialogue.state import Confirmation, Screen, State
from companion.game import Bridge, Card, Fruit, Load, Minus, Move, Swap, SwapHand, Tile
from companion.game.pieces import FACES
from companion.play.dealer import STACK
from companion.play.match import Entry
from companion.play.stickers import CARDS, TILES

TURN_UP = "turn-up"
A_TILE = "tile"


@dataclass(frozen=True)
class OfferedCard:
    """The card that a player holds out."""

    card: Card
    sticker: str | None = None

    @property
    def joker(self) -> bool:
        return self.card is Card.JOKER


def play_move(state: State, move: Move, offer: OfferedCard | None = None, tile_sticker: str | None = None) -> State:
    """A sticker that was unknown is learned with the move."""
    entry = Entry(move, offer.sticker if offer else None, tile_sticker)
    if offer and offer.sticker and not state.kind(offer.sticker):
        state, entry = state.teach(offer.sticker, offer.card), replace(entry, taught=offer.card)
    if isinstance(move, Bridge) and tile_sticker and not state.kind(tile_sticker):
        state, entry = state.teach(tile_sticker, f"tile-{move.tile}"), replace(entry, tile_taught=True)
    match = state.match.play(entry)
    return state.remember(match=match).announce_change(Event.MOVED, after_the_move(match))


def tap_card(state: State, uid: str) -> State:
    kind = state.kind(uid)
    if not kind:
        return state.notify(Reason.UNKNOWN_STICKER) if state.locked else _ask(state, AskCard(uid))
    if kind in TILES:
        return state.notify(Reason.ALREADY_LAID if _is_laid(state, uid) else Reason.BRIDGE_CARD_FIRST, kind)
    if hands.was_played(state, uid):
        return state.notify(Reason.ALREADY_PLAYED, kind)
    return _play(state, OfferedCard(CARDS[kind], uid))


def _is_laid(state: State, uid: str) -> bool:
    """Or most likely so, since the last tile has its face and was chosen by the buttons."""
    builds = [entry for entry in state.match.entries if isinstance(entry.move, Bridge) and entry.move.tile]
    by_button = bool(builds) and not builds[-1].tile_sticker
    return state.match.was_laid(uid) or (by_button and state.game.tiles[-1] == TILES[state.kind(uid)])


def play_bridge(state: State, offer: OfferedCard) -> State:
    if state.game.lays_tile(offer.joker):
        return state.open(AskTile(offer)).announce(Event.QUESTION)
    return play_move(state, Bridge(state.mover, None, offer.joker), offer)


def _play(state: State, offer: OfferedCard) -> State:
    hand = hands.open_hand(state)
    if hand is not None and offer.card not in hand:
        return state.home().notify(Reason.NOT_IN_THE_HAND, offer.card)
    playable = state.game.can_play(offer.card)
    match offer.card:
        case Card.BRIDGE:
            return play_bridge(state, offer)
        case Card.JOKER:
            return _ask(state, AskJoker(offer))
        case Card.MINUS if playable:
            return _ask(state, AskVictim(offer))
        case Card.MINUS if not state.locked:  # under the lock it must lead to swapping the hand, as the menu does not
            return state.home().notify(Reason.NOTHING_TO_TAKE, offer.card)
    return _load(state, offer) if playable else _ask(state, AskSwap(offer))


def _load(state: State, offer: OfferedCard) -> State:
    return play_move(state, Load(state.mover, state.mover, offer.joker), offer)


def _ask(state: State, question: CardQuestion) -> State:
    only, *others = question.options(state)
    return state.open(question).announce(Event.QUESTION) if others else question.choose(state, only)


@dataclass(frozen=True)
class AboutACard(Screen):
    offer: OfferedCard


@dataclass(frozen=True)
class AskTile(AboutACard):
    name = "tile"
    stranger: str | None = None  # an unknown sticker that was tapped here, to be learned as the face that is chosen

    def options(self, state: State) -> tuple[str, ...]:
        return (TURN_UP,) if state.capabilities.virtual else (TURN_UP, *FACES)

    def choose(self, state: State, option: str) -> State:
        if option != TURN_UP:
            return self._lay(state, Tile(option), self.stranger)
        if not state.capabilities.virtual:
            return state
        top = hands.top_tile(state)
        return self._lay(state, TILES[STACK[top]], top)

    def back(self, state: State) -> State:
        return state.home().announce(Event.DROPPED)

    def tap(self, state: State, uid: str) -> State:
        kind = state.kind(uid)
        if kind in CARDS or uid == self.offer.sticker:
            return super().tap(state, uid)
        if not kind and state.locked:
            return state.notify(Reason.UNKNOWN_STICKER)
        if not kind:
            return state.open(AskTile(self.offer, uid)).announce(Event.QUESTION)
        if state.capabilities.virtual:
            return self.choose(state, TURN_UP)
        if state.match.was_laid(uid):
            return state.notify(Reason.ALREADY_LAID, kind)
        return self._lay(state, TILES[kind], uid)

    def _lay(self, state: State, tile: Tile, sticker: str | None) -> State:
        return play_move(state, Bridge(state.mover, tile, self.offer.joker), self.offer, sticker)


class AskVictim(AboutACard):
    name = "victim"

    def options(self, state: State) -> tuple[str, ...]:
        return state.game.victims

    def choose(self, state: State, option: str) -> State:
        return play_move(state, Minus(state.mover, Fruit(option), self.offer.joker), self.offer)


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
        return _load(state, self.offer) if option == JokerUse.LOAD else play_bridge(state, self.offer)


class AskSwap(AboutACard):
    name = "swap"
    yields_to_a_card = True

    def options(self, state: State) -> tuple[str, ...]:
        return ("cancel", "swap", "swap-hand") if self.offer.card.fruit else ("cancel", "swap-hand")

    def starts_on(self, state: State) -> str:
        """Another player's fruit is most often that player's card, tapped out of turn."""
        if hands.hand_is_dead(state):
            return "swap-hand"
        fruit = self.offer.card.fruit
        return "swap" if fruit and (fruit == state.mover or fruit not in state.game.players) else "cancel"

    def choose(self, state: State, option: str) -> State:
        if option == "swap-hand":
            return state.open(AskSwapHand(self.offer))
        return play_move(state, Swap(state.mover, self.offer.card), self.offer)


@dataclass(frozen=True)
class AskSwapHand(Confirmation):
    name = "swap-hand"
    offer: OfferedCard | None = None
    playable: Card | None = None  # it was shown here

    def starts_on(self, state: State) -> str:
        return "confirm" if hands.hand_is_dead(state) else "cancel"

    def choose(self, state: State, option: str) -> State:
        if playable := self.playable or hands.playable_card(state):
            return state.home().notify(Reason.HAND_CAN_PLAY, playable)
        return play_move(state, SwapHand(state.mover), self.offer)

    def tap(self, state: State, uid: str) -> State:
        if not (card := CARDS.get(state.kind(uid))):
            return super().tap(state, uid) if state.kind(uid) else state.notify(Reason.UNKNOWN_STICKER)
        if hands.was_played(state, uid):
            return state.notify(Reason.ALREADY_PLAYED, card)
        if not state.game.can_play(card):
            return state.notify(Reason.NOT_PLAYABLE, card)
        return state.open(AskSwapHand(self.offer, card)).notify(Reason.PLAYABLE, card)


@dataclass(frozen=True)
class AskCard(Screen):
    """The sticker is learned with the move, so that whatever drops or undoes the move also forgets a wrong answer."""

    name = "which-card"
    yields_to_a_card = True
    sticker: str | None = None

    def options(self, state: State) -> tuple[str, ...]:
        return ("cancel", *CARDS, A_TILE) if self.sticker else ("cancel", *CARDS)

    def choose(self, state: State, option: str) -> State:
        if option == A_TILE:
            return state.home().notify(Reason.BRIDGE_CARD_FIRST)
        return _play(state, OfferedCard(CARDS[option], self.sticker))


CardQuestion = AskTile | AskVictim | AskJoker | AskSwap | AskSwapHand | AskCard
