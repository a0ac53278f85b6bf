"""A game with who plays it and the stickers that made its moves."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto

from companion.game import Effect, Fruit, Game, Move, SwapHand
from companion.game.moves import Fix, card_of

# Well short of the 39 or more in a draw pile, since an exact count would go wrong with one lost card.
CARDS_BEFORE_A_SHUFFLE = 30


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

    @property
    def undoable_effects(self) -> tuple[Effect, ...]:
        """Those of the `undoable` moves, the last first."""
        games = self.game.history[len(self.entries) - len(self.undoable) :]
        return tuple(effect for game in reversed(games) for effect in reversed(game.effects))

    def undo(self) -> Match:
        game, count = self.game, len(self.undoable)
        for _ in range(count):
            game = game.undo()
        return replace(self, game=game, entries=self.entries[: len(self.entries) - count])

    def by_robot(self, move: Move) -> bool:
        return move.player in self.robots and not isinstance(move, Fix)

    def was_played(self, uid: str) -> bool:
        """Whether this card must be lying in the discards."""
        gone, played = 0, False
        for entry in self.entries:
            gone += self._cards_spent(entry.move)
            if gone >= CARDS_BEFORE_A_SHUFFLE:
                return uid == next(last.sticker for last in reversed(self.entries) if not isinstance(last.move, Fix))
            played |= uid == entry.sticker
        return played

    def was_laid(self, uid: str) -> bool:
        return any(uid == entry.tile_sticker for entry in self.entries)

    def _cards_spent(self, move: Move) -> int:
        if self.by_robot(move) and not self.virtual:
            return 0
        return self.game.hand_size if isinstance(move, SwapHand) else int(card_of(move) is not None)
