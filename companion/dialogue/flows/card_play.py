"""The way from a tapped card to a move, with the questions in between."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from enum import StrEnum

from companion.dialogue import hands
from companion.dialogue.cues import Correction, Event, Reason
from companion.dialogue.instructions import after_the_move
from companion.dialogue.lock import Permission
from companion.dialogue.screen import Confirmation, Screen
from companion.dialogue.state import State
from companion.dialogue.state.children import Child
from companion.frozen import frozen
from companion.game import Bridge, Card, Fruit, Journey, Load, Minus, Move, Shoo, Snack, Swap, SwapHand, Tile
from companion.game.moves import tile_of
from companion.game.pieces import BRIDGE_LENGTH, FACES
from companion.play.dealer import STACK
from companion.play.match import Entry
from companion.play.stickers import CARDS, TILES

TURN_UP = "turn-up"
A_TILE = "tile"
WHO = "who"


@frozen
class OfferedCard:
    """The card that a player wants to play, with its sticker if it was tapped."""

    card: Card
    sticker: str | None = None
    was_forgotten: bool = False  # the player may have moved the pieces for it already

    @property
    def joker(self) -> bool:
        """Whether the card is a joker."""
        return self.card is Card.JOKER


def play_move(state: State, move: Move, offer: OfferedCard | None = None, tile_sticker: str | None = None) -> State:
    """Return the state after a move, with its instructions announced and any new card or tile sticker learned."""
    entry = Entry(move, offer.sticker if offer else None, tile_sticker)
    if offer and offer.sticker and not state.kind_of(offer.sticker):
        state, entry = state.teach(offer.sticker, offer.card), replace(entry, taught=offer.card)
    if tile_of(move) and tile_sticker and not state.kind_of(tile_sticker):
        state, entry = state.teach(tile_sticker, f"tile-{tile_of(move)}"), replace(entry, tile_taught=True)
    match = state.match.play(entry)
    state = replace(state, just_resumed=state.just_resumed and match.by_robot(move)).remember(match=match)
    if state.missed:  # `missed_card` adds the instructions, once all the moves are made
        return state.announce_correction(Correction.FORGOTTEN)
    if offer and offer.was_forgotten:
        return state.announce_correction(Correction.FORGOTTEN, made=match.last_positions)
    return state.announce_change(Event.MOVED, after_the_move(match))


def tap_card(state: State, uid: str, was_forgotten: bool = False) -> State:
    """Play a tapped card for the mover, or ask the question that it needs, or refuse it."""
    if refused := refuse_sticker(state, uid):
        return refused
    if not (kind := state.kind_of(uid)):
        return _ask(state, AskCard(uid))
    return play_card(state, OfferedCard(CARDS[kind], uid, was_forgotten))


def refuse_sticker(state: State, uid: str) -> State | None:
    """Say why no player could play this sticker now, or return None if one could."""
    kind = state.kind_of(uid)
    if not kind:
        return None if state.allows(Permission.LEARN_STICKER) else state.notify(Reason.UNKNOWN_STICKER)
    if kind in TILES:
        return state.notify(Reason.ALREADY_LAID if _is_laid(state, uid) else Reason.BRIDGE_CARD_FIRST, kind)
    if hands.was_played(state, uid):
        return state.notify(Reason.ALREADY_PLAYED, kind, is_last_card=uid == state.match.undoable[0].sticker)
    return None


def _is_laid(state: State, uid: str) -> bool:
    """Return whether this tile is probably on the bridge already."""
    builds = [entry for entry in state.match.entries if tile_of(entry.move)]
    by_button = bool(builds) and not builds[-1].tile_sticker
    return state.match.was_laid(uid) or (by_button and state.game.tiles[-1] == TILES[state.kind_of(uid)])


def play_bridge(state: State, offer: OfferedCard) -> State:
    """Ask which tile came up, or make the bridge move at once if it lays none."""
    if state.game.lays_tile(offer.joker):
        return state.open(AskTile(offer)).announce(Event.QUESTION)
    return play_move(state, Bridge(state.mover, None, offer.joker), offer)


def play_card(state: State, offer: OfferedCard) -> State:
    """Make the mover's move with this card, or ask the question that it needs, or refuse it."""
    hand = hands.known_hand(state)
    if hand is not None and offer.card not in hand:
        return state.home().notify(Reason.NOT_IN_THE_HAND, offer.card)
    if state.missed:
        offer = replace(offer, was_forgotten=True)
    playable = state.game.can_play(offer.card)
    if (journey := state.match.journey) and not playable:
        return _snack(state, journey, offer)
    match offer.card:
        case Card.BRIDGE:
            return play_bridge(state, offer)
        case Card.JOKER:
            return _ask(state, AskJoker(offer))
        case Card.MINUS if playable:
            return _minus(state, offer)
        case Card.MINUS if state.allows(Permission.PLAY_WITHOUT_CARD):  # else it is the way to swap the hand
            return state.home().notify(Reason.NOTHING_TO_TAKE, offer.card)
    if playable:
        return _load(state, offer)
    if state.missed and offer.card.fruit:  # it is on the discard pile, so it has been swapped
        return play_move(state, Swap(state.mover, offer.card), offer)
    return _ask(state, AskSwap(offer, _is_next_childs_fruit(state, offer.card)))


def _load(state: State, offer: OfferedCard) -> State:
    return play_move(state, Load(state.mover, offer.card.fruit or state.game.bonus_fruit, offer.joker), offer)


def _snack(state: State, journey: Journey, offer: OfferedCard) -> State:
    if journey.snack_lays_tile():
        return state.open(AskTile(offer)).announce(Event.QUESTION)
    return play_move(state, Snack(state.mover, offer.card), offer)


def _minus(state: State, offer: OfferedCard) -> State:
    if state.game.allows(shoo := Shoo(state.mover, offer.joker)):
        return play_move(state, shoo, offer)
    return _ask(state, AskVictim(offer))


def _ask(state: State, question: CardQuestion) -> State:
    """Open a question, or answer it at once if it has only one option."""
    only, *others = question.options(state)
    return state.open(question).announce(Event.QUESTION) if others else question.choose(state, only)


@frozen
class AboutACard(Screen):
    """A question about the card that the mover wants to play."""

    offer: OfferedCard

    def back(self, state: State) -> State:
        return self.announce_dropped(state.home())

    def announce_dropped(self, state: State) -> State:
        """Say that this question was left without an answer, so that the pieces are put back."""
        return state.announce(Event.DROPPED).add_to_cue(tile_was_up=isinstance(self, AskTile))


@frozen
class AskTile(AboutACard):
    """The screen that asks which tile came up."""

    name = "tile"
    stranger: str | None = None  # an unknown sticker that was tapped here, to be learned as the face that is chosen

    def options(self, state: State) -> tuple[str, ...]:
        return (TURN_UP,) if state.fittings.deals_cards else (TURN_UP, *_faces_on_offer(state))

    def choose(self, state: State, option: str) -> State:
        if option != TURN_UP:
            return self._lay(state, Tile(option), self.stranger)
        if not state.fittings.deals_cards:
            return state
        top = hands.top_tile(state)
        return self._lay(state, TILES[STACK[top]], top)

    def tap(self, state: State, uid: str) -> State:
        kind = state.kind_of(uid)
        if kind in CARDS or uid == self.offer.sticker:
            return super().tap(state, uid)
        if not kind and not state.allows(Permission.LEARN_STICKER):
            return state.notify(Reason.UNKNOWN_STICKER)
        if not kind:
            return state.open(AskTile(self.offer, uid)).announce(Event.QUESTION)
        if state.fittings.deals_cards:
            return self.choose(state, TURN_UP)
        if state.match.was_laid(uid):
            return state.notify(Reason.ALREADY_LAID, kind)
        return self._lay(state, TILES[kind], uid)

    def _lay(self, state: State, tile: Tile, sticker: str | None) -> State:
        if not state.game.can_play(self.offer.card):
            return play_move(state, Snack(state.mover, self.offer.card, tile), self.offer, sticker)
        return play_move(state, Bridge(state.mover, tile, self.offer.joker), self.offer, sticker)


def _faces_on_offer(state: State) -> tuple[Tile, ...]:
    """Return the faces that the buttons offer: under the lock, those that are left if all tiles are known."""
    known = Counter(TILES[kind] for kind in state.memory.stickers.values() if kind in TILES)
    if state.allows(Permission.CHOOSE_ANY_TILE) or known.total() < BRIDGE_LENGTH:
        return FACES
    left = known - Counter(Tile.BROKEN if tile is Tile.REPAIRED else tile for tile in state.game.tiles)
    return tuple(face for face in FACES if face in left)


class AskVictim(AboutACard):
    """The screen that asks whose fruit a -1 sends back."""

    name = "victim"

    def options(self, state: State) -> tuple[str, ...]:
        return state.game.victims

    def choose(self, state: State, option: str) -> State:
        return play_move(state, Minus(state.mover, Fruit(option), self.offer.joker), self.offer)


class JokerUse(StrEnum):
    """The cards that a joker can stand for."""

    LOAD = "load"
    BRIDGE = "bridge"
    MINUS = "minus"


class AskJoker(AboutACard):
    """The screen that asks which card a joker stands for."""

    name = "joker"

    def options(self, state: State) -> tuple[str, ...]:
        stands_for = {
            JokerUse.LOAD: Card(state.game.bonus_fruit),
            JokerUse.BRIDGE: Card.BRIDGE,
            JokerUse.MINUS: Card.MINUS,
        }
        return tuple(option for option, card in stands_for.items() if state.game.can_play(card))

    def choose(self, state: State, option: str) -> State:
        if option == JokerUse.MINUS:
            return _minus(state, self.offer)
        return _load(state, self.offer) if option == JokerUse.LOAD else play_bridge(state, self.offer)

    def tap(self, state: State, uid: str) -> State:
        """Take a known tile as the answer: the joker is a bridge card, and this is its tile."""
        if state.kind_of(uid) in TILES and state.game.lays_tile(joker=True):
            return AskTile(self.offer).tap(state, uid)
        return super().tap(state, uid)


@frozen
class AskSwap(AboutACard):
    """The screen that offers to swap a card which the mover cannot play."""

    name = "swap"
    suspects_forgotten_tap: bool  # it is the next child's fruit, so the mover may have played without tapping

    def options(self, state: State) -> tuple[str, ...]:
        return ("cancel", "swap", "swap-hand") if self.offer.card.fruit else ("cancel", "swap-hand")

    def default_option(self, state: State) -> str:
        if self.offer.card.fruit:
            return "swap"
        return "swap-hand" if hands.cannot_play_any_card(state) else "cancel"

    def choose(self, state: State, option: str) -> State:
        if option == "swap-hand":
            return state.open(AskSwapHand(self.offer))
        return play_move(state, Swap(state.mover, self.offer.card), self.offer)

    def tap(self, state: State, uid: str) -> State:
        if state.kind_of(uid) in TILES:
            return super().tap(state, uid)
        if refused := refuse_sticker(state, uid):
            return refused
        if uid != self.offer.sticker and self.offer.card.fruit and _next_child(state):
            return state.open(AskWhose(self.offer, uid)).announce(Event.QUESTION)
        return tap_card(state, uid)


@frozen
class AskWhose(AboutACard):
    """The screen that asks whose card was tapped while the swap of `offer` was still open."""

    name = "whose"
    uid: str

    def options(self, state: State) -> tuple[str, ...]:
        return state.mover, WHO, state.game.next_player

    def default_option(self, state: State) -> str:
        """Start between the two children, since a tick may still be meant for the swap."""
        return WHO

    def choose(self, state: State, option: str) -> State:
        if option == WHO:
            return state
        if option == state.mover:
            return tap_card(state, self.uid, _is_next_childs_fruit(state, self.offer.card))
        swapped = play_move(state, Swap(state.mover, self.offer.card), self.offer)
        return tap_card(swapped, self.uid).add_to_cue(earlier_instructions=swapped.pending.instructions)

    def tap_own_card(self, state: State, child: Child) -> State:
        for player in state.mover, state.game.next_player:
            if state.child_with(player) == child:
                return self.choose(state, player)
        return super().tap_own_card(state, child)


def _next_child(state: State) -> Fruit | None:
    """Return the child whose card could be taken for the mover's, if there is one."""
    return None if state.fittings.deals_cards or state.missed else state.match.next_child


def _is_next_childs_fruit(state: State, card: Card) -> bool:
    return card.fruit is not None and card.fruit == _next_child(state)


@frozen
class AskSwapHand(Confirmation):
    """The screen that confirms swapping the whole hand. It says of each tapped card whether it can be played."""

    name = "swap-hand"
    closes_by_itself = True
    offer: OfferedCard | None = None
    playable: Card | None = None  # it was shown here

    def default_option(self, state: State) -> str:
        return "confirm" if hands.cannot_play_any_card(state) else "cancel"

    def choose(self, state: State, option: str) -> State:
        if playable := self.playable or hands.playable_card(state):
            return state.home().notify(Reason.HAND_CAN_PLAY, playable)
        return play_move(state, SwapHand(state.mover), self.offer)

    def back(self, state: State) -> State:
        return state.home().announce(Event.DROPPED) if self.offer else state.home()

    def tap(self, state: State, uid: str) -> State:
        if not (card := CARDS.get(state.kind_of(uid))):
            return super().tap(state, uid) if state.kind_of(uid) else state.notify(Reason.UNKNOWN_STICKER)
        if hands.was_played(state, uid):
            return state.notify(Reason.ALREADY_PLAYED, card)
        if not state.game.can_play(card):
            return state.notify(Reason.NOT_PLAYABLE, card)
        return state.open(AskSwapHand(self.offer, card)).notify(Reason.PLAYABLE, card)


@frozen
class AskCard(Screen):
    """The screen that asks which card is played, when it has no sticker or an unknown one.

    The sticker is only learned with the move, so whatever drops or undoes the move also forgets a wrong answer.
    """

    name = "which-card"
    closes_on_card = True
    sticker: str | None = None

    def options(self, state: State) -> tuple[str, ...]:
        return ("cancel", *CARDS, A_TILE) if self.sticker else ("cancel", *CARDS)

    def choose(self, state: State, option: str) -> State:
        if option == A_TILE:
            return state.home().notify(Reason.BRIDGE_CARD_FIRST)
        return play_card(state, OfferedCard(CARDS[option], self.sticker))


CardQuestion = AskTile | AskVictim | AskJoker | AskSwap | AskWhose | AskSwapHand | AskCard
