"""A game with who plays it and the stickers that made its moves."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto

from companion.game import Fruit, Game, Move, SwapHand
from companion.game.moves import Fix, card_of

# Well short of the 39 or more in a draw pile, since an exact count would go wrong with one lost card.
CARDS_BEFORE_A_SHUFFLE = 30
MAX_HEAD_START = 3  # pieces of fruit


class Level(StrEnum):
    GENTLE = auto()
    CLEVER = auto()


@dataclass(frozen=True, slots=True)
class Entry:
    move: Move
    sticker: str | None = None  # of the card
    tile_sticker: str | None = None
    taught: str | None = None  # the kind that the card's sticker, unknown until this move, was given
    tile_taught: bool = False  # the tile's sticker was unknown until this move


@dataclass(frozen=True)
class Match:
    game: Game
    seed: int = 0  # with the moves, it decides all that is dealt
    robots: Mapping[Fruit, Level] = field(default_factory=dict)
    virtual: bool = False  # all hands are dealt from one deck, as on the virtual table
    entries: tuple[Entry, ...] = ()
    guided: bool = False  # it was begun by the guide, and is told at length
    head_start: Mapping[Fruit, int] = field(default_factory=dict)  # the first entries are a `FixBasket` for each
    next_head_start: Mapping[Fruit, int] | None = None  # for `again`, where it has been changed after the game

    @property
    def seats(self) -> dict[Fruit, Level | None]:
        """In playing order. A human's has no level."""
        return {player: self.robots.get(player) for player in self.game.players}

    @property
    def moves(self) -> tuple[Entry, ...]:
        """The entries after the head start."""
        return self.entries[len(self.head_start) :]

    def play(self, entry: Entry) -> Match:
        return replace(self, game=self.game.play(entry.move), entries=(*self.entries, entry))

    @property
    def robot_to_move(self) -> bool:
        return self.game.turn in self.robots

    @property
    def undoable(self) -> tuple[Entry, ...]:
        """What `undo` takes back: the last human move, and the robots' moves after it."""
        for at in reversed(range(len(self.moves))):
            if not self.by_robot(self.moves[at].move):
                return self.moves[at:]
        return self.moves

    def undo(self) -> Match:
        match = self
        for _ in self.undoable:
            match = match.before_last_move()
        return match

    def before_last_move(self) -> Match:
        return replace(self, game=self.game.undo(), entries=self.entries[:-1])

    def by_robot(self, move: Move) -> bool:
        return move.player in self.robots and not isinstance(move, Fix)

    @property
    def cards_spent(self) -> int:
        """How many have gone to the discards that the players share."""
        return sum(self._cards_spent(entry.move) for entry in self.entries)

    def was_played(self, uid: str) -> bool:
        """Whether this card must be lying in the discards."""
        if self.cards_spent < CARDS_BEFORE_A_SHUFFLE:
            return any(uid == entry.sticker for entry in self.entries)
        by_hand = [entry for entry in self.entries if self._cards_spent(entry.move) and not self.by_robot(entry.move)]
        return any(uid == last.sticker for last in by_hand[-1:])

    def was_laid(self, uid: str) -> bool:
        return any(uid == entry.tile_sticker for entry in self.entries)

    def _cards_spent(self, move: Move) -> int:
        if self.by_robot(move) and not self.virtual:
            return 0
        return self.game.hand_size if isinstance(move, SwapHand) else int(card_of(move) is not None)
