"""A game with who plays it and the stickers that made its moves."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import field, replace
from enum import StrEnum, auto

from companion.frozen import frozen
from companion.game import Effect, FixArrive, Fruit, Game, Holds, Journey, Move, Phase, SwapHand
from companion.game.moves import Fix, Happening, card_of
from companion.story.markets import Market

# Well short of the 39 or more in a draw pile, since an exact count would go wrong with one lost card.
CARDS_BEFORE_A_SHUFFLE = 30
TILES_FOR_A_GIFT = 5
MAX_HEAD_START = 3  # pieces of fruit


class Level(StrEnum):
    """How well a robot plays."""

    GENTLE = auto()
    CLEVER = auto()


@frozen
class Entry:
    """One move of a match, with the stickers that made it."""

    move: Move
    sticker: str | None = None  # of the card
    tile_sticker: str | None = None
    taught: str | None = None  # the kind that the card's sticker, unknown until this move, was given
    tile_taught: bool = False  # the tile's sticker was unknown until this move


@frozen
class Match:
    """A game together with what the rules do not know: its robots, its seed, its head start and its stickers.

    Some entries follow from another by themselves, such as a happening, or `holds 0` for a player who is away. An entry
    and those that follow from it are made, told and undone together.
    """

    game: Game
    seed: int = 0  # with the moves, it decides all that is dealt
    robots: Mapping[Fruit, Level] = field(default_factory=dict)
    virtual: bool = False  # all hands are dealt from one deck, as on the virtual table
    entries: tuple[Entry, ...] = ()
    guided: bool = False  # it was begun by the guide, and is told at length
    head_start: Mapping[Fruit, int] = field(default_factory=dict)  # the first entries are a `FixBasket` for each
    next_head_start: Mapping[Fruit, int] | None = None  # for `again`, where it has been changed after the game
    market: Market | None = None  # where a journey goes; one that comes from a record has none
    children: Mapping[Fruit, str] = field(default_factory=dict)  # the id of each player who sat down with an own card
    set_up_step: int | None = None  # counted from 0, while the table is being set up step by step
    round: int = 1  # of the ten markets, which come round again after the party

    @property
    def journey(self) -> Journey | None:
        """The game, if it is a journey."""
        return self.game if isinstance(self.game, Journey) else None

    @property
    def seats(self) -> dict[Fruit, Level | None]:
        """The players in playing order, each with its robot's level, or None for a human."""
        return {player: self.robots.get(player) for player in self.game.players}

    @property
    def moves(self) -> tuple[Entry, ...]:
        """The entries after the head start."""
        return self.entries[len(self.head_start) :]

    @property
    def robot_to_move(self) -> bool:
        """Whether it is a robot's turn."""
        return self.game.turn in self.robots

    @property
    def next_child(self) -> Fruit | None:
        """The human who moves right after the mover, or None if that is a robot or the mover again."""
        player = self.game.next_player
        return None if player in self.robots or player == self.game.turn else player

    @property
    def is_under_way(self) -> bool:
        """Whether a move has been made and cards are still being played."""
        return bool(self.moves) and self.game.phase is Phase.PLAY

    @property
    def ended_by_bedtime(self) -> bool:
        """Whether an adult sent the donkey to the market early."""
        return any(isinstance(entry.move, FixArrive) for entry in self.entries)

    @property
    def earns_gift(self) -> bool:
        """Whether the match is finished, and not cut short by bedtime before the fifth tile."""
        return self.game.is_over and (len(self.game.tiles) >= TILES_FOR_A_GIFT or not self.ended_by_bedtime)

    def play(self, entry: Entry) -> Match:
        """Return the match after this entry and all that follows from it. Raises `IllegalMove`."""
        match = replace(self, game=self.game.play(entry.move), entries=(*self.entries, entry), set_up_step=None)
        if (player := match.game.turn) and player in match.game.away:
            return match.play(Entry(Holds(player, 0)))
        is_card = card_of(entry.move) is not None
        if is_card and self.market and match.journey:
            happening = self.market.happening_after_move(match.journey, self.seed)
            return match.play(Entry(happening)) if happening else match
        return match

    @property
    def last_positions(self) -> tuple[Game, ...]:
        """The game after the last entry that somebody made, and after each entry that followed from it."""
        games = [self.game]
        while _follows_by_itself(games[0]) and games[0].undo().last_move:
            games.insert(0, games[0].undo())
        return tuple(games)

    @property
    def last_entry(self) -> Entry:
        """The last entry that somebody made. The match must have one."""
        return self.entries[-len(self.last_positions)]

    @property
    def last_effects(self) -> tuple[Effect, ...]:
        """What the last entry, and all that followed from it, asks of the pieces."""
        return tuple(effect for game in self.last_positions for effect in game.effects)

    def before_last_move(self) -> Match:
        """Return the match without its last entry and all that followed from it."""
        positions = self.last_positions
        return replace(self, game=positions[0].undo(), entries=self.entries[: -len(positions)])

    def undo(self) -> Match:
        """Return the match without the last move of a human and the robots' moves after it."""
        match = self
        while match.moves:
            by_robot, match = match.by_robot(match.last_entry.move), match.before_last_move()
            if not by_robot:
                break
        return match

    @property
    def undoable(self) -> tuple[Entry, ...]:
        """The entries that `undo` takes back, oldest first."""
        return self.entries[len(self.undo().entries) :]

    def by_robot(self, move: Move) -> bool:
        """Return whether a robot made this move. A correction is always a human's."""
        return move.player in self.robots and not isinstance(move, Fix)

    @property
    def cards_spent(self) -> int:
        """The number of cards that have gone to the players' discard pile."""
        return sum(self._cards_spent(entry.move) for entry in self.entries)

    def was_played(self, uid: str) -> bool:
        """Return whether this card must be lying on the discard pile."""
        if self.cards_spent < CARDS_BEFORE_A_SHUFFLE:
            return any(uid == entry.sticker for entry in self.entries)
        by_hand = [entry for entry in self.entries if self._cards_spent(entry.move) and not self.by_robot(entry.move)]
        return any(uid == last.sticker for last in by_hand[-1:])

    def was_laid(self, uid: str) -> bool:
        """Return whether this tile was tapped for a move of this match."""
        return any(uid == entry.tile_sticker for entry in self.entries)

    def cards_traded(self, move: Move) -> int:
        """Return how many cards leave the player's hand in this move."""
        return self.game.hand_size if isinstance(move, SwapHand) else int(card_of(move) is not None)

    def _cards_spent(self, move: Move) -> int:
        return 0 if self.by_robot(move) and not self.virtual else self.cards_traded(move)


def _follows_by_itself(game: Game) -> bool:
    """Return whether nobody made the move that led to this position."""
    move = game.last_move
    return isinstance(move, Happening) or (isinstance(move, Holds) and move.player in game.away)
