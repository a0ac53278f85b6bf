"""The printed game: its position, the moves that it allows, and what they do."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum, auto
from typing import Any, Self

from .effects import Arrived, Effect, Flipped, Laid, Loaded, Unloaded
from .moves import (
    Bridge,
    Fix,
    FixArrive,
    FixAway,
    FixBack,
    FixBasket,
    FixTurn,
    Happening,
    Holds,
    Load,
    Minus,
    Move,
    Shoo,
    Snack,
    Swap,
    SwapHand,
)
from .outcome import Outcome, Termination
from .pieces import BRIDGE_LENGTH, FACES, FRUIT_ON_A_TRAY, HAND_SIZES, Card, Fruit, HouseRules, Tile
from .refusals import IllegalMove, Refusal

DEFAULT_RULES = HouseRules()


class Phase(StrEnum):
    """The part of a game that is going on: playing cards, the tie-break, or nothing more."""

    PLAY = auto()
    TIEBREAK = auto()
    OVER = auto()


@dataclass(frozen=True, slots=True)
class Game:
    """A game by the printed rules, with the moves that led to it. Two games are equal when their positions are.

    `players` are in seat order, `tiles` are those laid so far, and `effects` are what `last_move` asks of the pieces.

    A variant is a subclass. It overrides `fruits`, `trays`, `outcome` and what stands under "The rules".

    >>> game = Game.start(["apple", "pear"]).play(Load(Fruit.APPLE, Fruit.APPLE))
    >>> print(game.turn, game.basket[Fruit.APPLE], *game.effects)
    pear 1 one apple into the basket
    >>> game.undo() == Game.start(["apple", "pear"])
    True
    """

    players: tuple[Fruit, ...]
    rules: HouseRules
    _counts: tuple[int, ...]  # in the basket, for each of `fruits`
    _mover: Fruit
    tiles: tuple[Tile, ...] = ()
    arrived: bool = False  # the donkey is at the market
    _held: tuple[int, ...] = ()
    last_move: Move | None = field(default=None, compare=False)
    effects: tuple[Effect, ...] = field(default=(), compare=False)
    away: frozenset[Fruit] = frozenset()  # the players whose turns are skipped
    _previous: Self | None = field(default=None, compare=False, repr=False, kw_only=True)

    @classmethod
    def start(cls, players: Iterable[Fruit | str], rules: HouseRules = DEFAULT_RULES) -> Game:
        """Return a new game for 2 to 4 different fruits, of which the first begins. Raises ValueError."""
        seats = seated(players, fewest=2)
        return cls(seats, rules, (0,) * len(seats), seats[0])

    @property
    def fruits(self) -> tuple[Fruit, ...]:
        """The fruits that can be in the basket."""
        return self.players

    @property
    def basket(self) -> dict[Fruit, int]:
        """The number of pieces of each fruit in the basket."""
        return dict(zip(self.fruits, self._counts, strict=True))

    @property
    def trays(self) -> dict[Fruit, int]:
        """The number of pieces of each fruit that are still on its tray."""
        return {fruit: FRUIT_ON_A_TRAY - count for fruit, count in self.basket.items()}

    @property
    def hand_size(self) -> int:
        """The number of cards that each player holds."""
        return HAND_SIZES[len(self.players)]

    @property
    def stuck(self) -> bool:
        """Whether the donkey stands on a broken tile."""
        return Tile.BROKEN in self.tiles[-1:]

    @property
    def bridge_is_whole(self) -> bool:
        """Whether all nine tiles are laid and the last is not broken."""
        return len(self.tiles) == BRIDGE_LENGTH and not self.stuck

    @property
    def leaders(self) -> tuple[Fruit, ...]:
        """The fruits of which the basket has most, in seat order."""
        return most(self.basket)

    @property
    def held(self) -> dict[Fruit, int]:
        """The cards that each tied leader has counted so far in the tie-break."""
        return dict(zip(self.leaders, self._held, strict=False))

    @property
    def outcome(self) -> Outcome | None:
        """The result of the game, or None until it is over."""
        if not self.arrived:
            return None
        if len(self.leaders) == 1:
            return Outcome(Termination.MOST_FRUIT, self.leaders)
        if len(self._held) == len(self.leaders):
            return Outcome(Termination.TIEBREAK, most(self.held))
        return None

    @property
    def is_over(self) -> bool:
        """Whether the game has ended, with or without winners."""
        return self.outcome is not None

    @property
    def winners(self) -> tuple[Fruit, ...]:
        """The players who have won, or none yet. Several share the win if the tie-break is level too."""
        return outcome.winners if (outcome := self.outcome) else ()

    @property
    def phase(self) -> Phase:
        """The part of the game that is going on."""
        if self.is_over:
            return Phase.OVER
        return Phase.TIEBREAK if self.arrived else Phase.PLAY

    @property
    def turn(self) -> Fruit | None:
        """The player who must act, or None once the game is over."""
        if self.is_over:
            return None
        return self.leaders[len(self._held)] if self.arrived else self._mover

    @property
    def next_player(self) -> Fruit:
        """The player who moves after the mover. It is the mover again if nobody else is at the table."""
        after = self.players.index(self._mover) + 1
        return next(player for player in self.players[after:] + self.players[:after] if player not in self.away)

    @property
    def victims(self) -> tuple[Fruit, ...]:
        """The players on whom the mover could play -1."""
        return tuple(player for player, count in self.basket.items() if count and player != self._mover)

    @property
    def history(self) -> tuple[Self, ...]:
        """The game after each move, oldest first."""
        games, game = [], self
        while game._previous:
            games.append(game)
            game = game._previous
        return tuple(reversed(games))

    @property
    def first_position(self) -> Self:
        """The game before its first move."""
        return self.history[0].undo() if self._previous else self

    def summary(self) -> dict[str, Any]:
        """Return the `game` object of the commands' JSON."""
        return {
            "phase": self.phase,
            "players": list(self.players),
            "turn": self.turn,
            "tiles": list(self.tiles),
            "basket": self.basket,
            "winners": list(self.winners),
        }

    def lays_tile(self, joker: bool = False) -> bool:
        """Return whether a bridge card, or a joker as one, would now turn up a tile."""
        return len(self.tiles) < BRIDGE_LENGTH and not self._only_flips(joker)

    def legal_moves(self) -> tuple[Move, ...]:
        """Return every move that some hand could make now. Corrections are not listed."""
        if not self.turn:
            return ()
        return tuple(move for move in self._candidates(self.turn) if not self.refusal(move))

    def refusal(self, move: Move) -> Refusal | None:
        """Return why the move is illegal, or None if it is legal."""
        if isinstance(move, Fix):
            return self._refusal_of_fix(move)
        if isinstance(move, Happening):
            return self._refusal_of_happening(move)
        if move.player not in self.players:
            return Refusal.NOT_SEATED
        if self.is_over:
            return Refusal.GAME_OVER
        if self.arrived != isinstance(move, Holds):
            return Refusal.ARRIVED if self.arrived else Refusal.NO_TIEBREAK
        if move.player != self.turn:
            return Refusal.OUT_OF_TURN
        return self._refusal_in_turn(move)

    def allows(self, move: Move) -> bool:
        """Return whether the move is legal now."""
        return not self.refusal(move)

    def play(self, move: Move) -> Self:
        """Return the game after the move. Raises `IllegalMove`."""
        if refusal := self.refusal(move):
            raise IllegalMove(move, refusal)
        return replace(self, last_move=move, effects=(), _previous=self)._apply(move)

    def undo(self) -> Self:
        """Return the game before the last move. Raises ValueError at the start."""
        if not self._previous:
            raise ValueError("there is no move to undo")
        return self._previous

    def __reduce__(self) -> tuple[Any, ...]:
        """Give `pickle` the positions as a flat list, since it would recurse once for each move."""
        names = [each.name for each in fields(self) if each.name != "_previous"]
        positions = [tuple(getattr(game, name) for name in names) for game in (self.first_position, *self.history)]
        return _linked, (positions, type(self))

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    # The rules

    @property
    def bonus_fruit(self) -> Fruit:
        """The fruit that a joker loads, and that is the reward for a repair."""
        return self._mover

    def can_play(self, card: Card) -> bool:
        """Return whether the mover could play this card. A hand is swapped only when it has no such card."""
        if self.arrived:
            return False
        if card.fruit:
            return not self.refusal(Load(self._mover, card.fruit))
        return card is not Card.MINUS or bool(self.victims)

    def suggested_cards(self, every_kind: bool = False) -> tuple[Card, ...]:
        """Return the kinds of card that the mover could play now, or with `every_kind` at any time."""
        kinds = (Card(self._mover), Card.BRIDGE, Card.JOKER, Card.MINUS)
        return tuple(kind for kind in kinds if every_kind or self.can_play(kind))

    def _candidates(self, player: Fruit) -> Iterator[Move]:
        """Yield every move of the player that may be legal."""
        for joker in False, True:
            yield Load(player, player, joker)
            yield from (Bridge(player, tile, joker) for tile in (None, *FACES))
            yield from (Minus(player, victim, joker) for victim in self.players)
        yield from (Swap(player, card) for card in Card)
        yield SwapHand(player)
        yield from (Holds(player, count) for count in range(self.hand_size + 1))

    def _refusal_of_fix(self, fix: Fix) -> Refusal | None:
        if isinstance(fix, FixBasket):
            if fix.player not in self.fruits:
                return Refusal.NOT_SEATED
            return None if fix.count in range(FRUIT_ON_A_TRAY + 1) else Refusal.NOT_IN_THE_BASKET
        if fix.player and fix.player not in self.players:
            return Refusal.NOT_SEATED
        if self.is_over:
            return Refusal.GAME_OVER
        match fix:
            case FixTurn() | FixArrive() if self.arrived:
                return Refusal.ARRIVED
            case FixTurn(player) | FixAway(player) if player in self.away:
                return Refusal.AWAY
            case FixAway() if len(self.away) + 1 == len(self.players):
                return Refusal.LAST_PLAYER
            case FixBack(player) if player not in self.away:
                return Refusal.NOT_AWAY
        return None

    def _refusal_of_happening(self, happening: Happening) -> Refusal | None:
        return Refusal.ONLY_ON_A_JOURNEY

    def _refusal_in_turn(self, move: Move) -> Refusal | None:
        """Return why the mover may not make this move."""
        match move:
            case Load(player, fruit) if fruit != player:
                return Refusal.NOT_YOUR_FRUIT
            case Load(player) if not self.trays[player]:
                return Refusal.TRAY_EMPTY
            case Minus(player, victim) if victim == player:
                return Refusal.MINUS_ON_SELF
            case Minus(_, victim) if victim not in self.victims:
                return Refusal.NOTHING_TO_TAKE if victim in self.players else Refusal.NOT_SEATED
            case Bridge(_, tile, joker):
                return refusal_of_tile(tile, is_needed=self.lays_tile(joker))
            case Swap(_, card) if not card.fruit or self.can_play(card):
                return Refusal.CANNOT_SWAP
            case Holds(_, count) if count not in range(self.hand_size + 1):
                return Refusal.NOT_IN_A_HAND
            case Snack() | Shoo():
                return Refusal.ONLY_ON_A_JOURNEY
        return None

    def _apply(self, move: Move) -> Self:
        """Return the position after a legal move."""
        match move:
            case FixBasket(player, count):
                return replace(self._set_count(player, count), _held=())
            case FixTurn(player):
                return replace(self, _mover=player)
            case FixAway(player):
                game = replace(self, away=self.away | {player})
                return replace(game, _mover=game.next_player) if player == self._mover else game
            case FixBack(player):
                return replace(self, away=self.away - {player})
            case FixArrive():
                return self._arrive()
            case Holds(_, count):
                return replace(self, _held=(*self._held, count))
            case Load(_, fruit):
                return self._load(fruit)._end_turn()
            case Minus(_, victim):
                return self._unload(victim)._end_turn()
            case Bridge(_, tile, joker):
                return self._build(tile, joker)._end_turn()
        return self._end_turn()

    def _reaches_market(self, walks_off: bool) -> bool:
        """Return whether the bridge card that was just played ends the game. `walks_off` says that it laid no tile."""
        return walks_off or (self.bridge_is_whole and self.rules.finish == "last-tile")

    def _end_turn(self) -> Self:
        return replace(self, _mover=self.next_player)

    # Moving the pieces

    def _only_flips(self, joker: bool) -> bool:
        return joker and self.stuck and self.rules.joker_repair == "flip-only"

    def _build(self, tile: Tile | None, joker: bool = False) -> Self:
        game, only_flips = self, self._only_flips(joker)
        if self.stuck:
            game = replace(game, tiles=(*game.tiles[:-1], Tile.REPAIRED))._add_effect(Flipped())
        if tile:
            game = replace(game, tiles=(*game.tiles, tile))._add_effect(Laid(tile))
        if self.stuck and not only_flips:
            game = game._load(self.bonus_fruit)
        if tile and tile.fruit and (not self.stuck or self.rules.repair_tile == "fruit"):
            game = game._load(tile.fruit)
        return game._arrive() if game._reaches_market(walks_off=not tile and not only_flips) else game

    def _arrive(self) -> Self:
        return replace(self, arrived=True)._add_effect(Arrived())

    def _load(self, fruit: Fruit) -> Self:
        """Move one piece into the basket, if its tray has one."""
        if not self.trays.get(fruit):
            return self
        return self._set_count(fruit, self.basket[fruit] + 1)._add_effect(Loaded(fruit))

    def _unload(self, fruit: Fruit) -> Self:
        return self._set_count(fruit, self.basket[fruit] - 1)._add_effect(Unloaded(fruit))

    def _set_count(self, fruit: Fruit, count: int) -> Self:
        return replace(self, _counts=tuple((self.basket | {fruit: count}).values()))

    def _add_effect(self, effect: Effect) -> Self:
        return replace(self, effects=(*self.effects, effect))


def seated(players: Iterable[Fruit | str], fewest: int) -> tuple[Fruit, ...]:
    """Return the players as fruits in seat order. Raises ValueError for too few, or for a fruit that is there twice."""
    seats = tuple(map(Fruit, players))
    if len(set(seats)) != len(seats):
        raise ValueError("a fruit is seated twice")
    if len(seats) < fewest:
        raise ValueError(f"a game has {fewest} to {len(Fruit)} players")
    return seats


def refusal_of_tile(tile: Tile | None, is_needed: bool) -> Refusal | None:
    """Return why a move may not name this tile, or leave it out."""
    if is_needed:
        return None if tile in FACES else Refusal.TILE_NEEDED
    return Refusal.NO_TILE_LAID if tile else None


def most(counts: dict[Fruit, int]) -> tuple[Fruit, ...]:
    """Return the fruits that have the highest count, in their order."""
    highest = max(counts.values())
    return tuple(fruit for fruit, count in counts.items() if count == highest)


def _linked(positions: list[tuple[Any, ...]], variant: type[Game] = Game) -> Game:
    game = variant(*positions[0])
    for position in positions[1:]:
        game = variant(*position, _previous=game)
    return game
