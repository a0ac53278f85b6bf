"""Deals the cards for the virtual table and for robots. All hands and piles follow from a match's seed and moves."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from random import Random

from companion.game import Fruit, SwapHand
from companion.game.moves import card_of, tile_of

from .match import Entry, Match
from .stickers import KINDS, Stickers

# The printed rules do not give the mix, so the referee never relies on it.
ASSUMED_CARDS = {"apple": 8, "pear": 8, "orange": 8, "plum": 8, "bridge": 14, "minus": 5, "joker": 4}
ASSUMED_TILES = {"tile-apple": 2, "tile-pear": 2, "tile-orange": 2, "tile-plum": 2, "tile-broken": 1}


def _stickers(mix: Mapping[str, int]) -> Stickers:
    return {f"DEA1{KINDS.index(kind):02X}{n:02X}": kind for kind, count in mix.items() for n in range(count)}


DECK = _stickers(ASSUMED_CARDS)
STACK = _stickers(ASSUMED_TILES)
BOX: Stickers = {**DECK, **STACK}


class Deal:
    """The hands, the draw pile, the discard pile and the stack of tiles of one game.

    Cards and tiles are sticker UIDs from `BOX`. The top of each pile is the end of its list.
    """

    def __init__(self, players: Iterable[Fruit], hand_size: int, seed: str) -> None:
        self._random = Random(seed)
        self.draw_pile = self._shuffled(DECK)
        self.tile_stack = self._shuffled(STACK)
        self.discards: list[str] = []
        self.hands = {player: [self._draw() for _ in range(hand_size)] for player in players}

    def follow(self, entry: Entry) -> None:
        """Update the hands and piles for one move."""
        move = entry.move
        if tile := tile_of(move):
            laid = _find(self.tile_stack, f"tile-{tile}", entry.tile_sticker)
            self.tile_stack.remove(laid or self.tile_stack[-1])
        if not move.player or (hand := self.hands.get(move.player)) is None:
            return
        if isinstance(move, SwapHand):
            self.discards += hand
            hand[:] = [self._draw() for _ in hand]
        elif card := card_of(move):
            self._spend(hand, card, entry.sticker)

    def _spend(self, hand: list[str], kind: str, sticker: str | None) -> None:
        if played := _find(hand, kind, sticker):
            self.discards.append(played)
            hand[hand.index(played)] = self._draw()
            return
        # The player's word is taken: the card comes out of the draw pile, so every count is as after a true move.
        self._refill()
        played = _find(self.draw_pile, kind) or self.draw_pile[-1]
        self.draw_pile.remove(played)
        self.discards.append(played)

    def _draw(self) -> str:
        self._refill()
        return self.draw_pile.pop()

    def _refill(self) -> None:
        if not self.draw_pile:
            self.draw_pile, self.discards = self._shuffled(self.discards), []

    def _shuffled(self, stickers: Iterable[str]) -> list[str]:
        # Of Random's methods only random() is promised to stay the same, and a stored game outlives its Python.
        return sorted(stickers, key=lambda _: self._random.random())


def _find(pile: list[str], kind: str, sticker: str | None = None) -> str | None:
    if sticker in pile and BOX[sticker] == kind:
        return sticker
    return next((uid for uid in reversed(pile) if BOX[uid] == kind), None)


def deal(match: Match) -> Deal:
    """Return the hands and piles of the virtual table after all moves of the match."""
    return _followed(match, match.game.players, str(match.seed))


def hand_of(match: Match, robot: Fruit) -> list[str]:
    """Return the sticker UIDs in a robot's hand. At a real table, each robot draws from a deck of its own."""
    table = deal(match) if match.virtual else _followed(match, [robot], f"{match.seed} {robot}")
    return table.hands[robot]


def _followed(match: Match, players: Iterable[Fruit], seed: str) -> Deal:
    table = Deal(players, match.game.hand_size, seed)
    for entry in match.entries:
        table.follow(entry)
    return table
