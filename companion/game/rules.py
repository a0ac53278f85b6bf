"""The state of a game, which moves it allows, and what they do."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum, auto
from typing import Any

from .effects import Arrived, Effect, Flipped, Laid, Loaded, Unloaded
from .moves import Bridge, FixBasket, FixTurn, Holds, Load, Minus, Move, Swap, SwapHand
from .pieces import BRIDGE_LENGTH, FACES, FRUIT_ON_A_TRAY, HAND_SIZES, Card, Fruit, HouseRules, Tile
from .refusals import IllegalMove, Refusal

DEFAULT_RULES = HouseRules()


class Phase(StrEnum):
    """Cards are played; tied leaders count their cards; or the winners are known."""

    PLAY = auto()
    TIEBREAK = auto()
    OVER = auto()


@dataclass(frozen=True, slots=True)
class Game:
    """How a game stands, and how it got there. Two games are equal when they stand alike.

    `players` are in seat order, `tiles` are those laid so far, and `effects` are what `last_move` asks of the pieces.

    >>> game = Game.start(["apple", "pear"]).play(Load(Fruit.APPLE, Fruit.APPLE))
    >>> print(game.turn, game.basket[Fruit.APPLE], *game.effects)
    pear 1 one apple into the basket
    >>> game.undo() == Game.start(["apple", "pear"])
    True
    """

    players: tuple[Fruit, ...]
    rules: HouseRules
    _counts: tuple[int, ...]
    _mover: Fruit
    tiles: tuple[Tile, ...] = ()
    arrived: bool = False
    _held: tuple[int, ...] = ()
    last_move: Move | None = field(default=None, compare=False)
    effects: tuple[Effect, ...] = field(default=(), compare=False)  # of the last move
    _previous: Game | None = field(default=None, compare=False, repr=False)

    @classmethod
    def start(cls, players: Iterable[Fruit | str], rules: HouseRules = DEFAULT_RULES) -> Game:
        """A new game for 2 to 4 different fruits, of which the first begins. Raises ValueError."""
        seats = tuple(map(Fruit, players))
        if len(set(seats)) != len(seats):
            raise ValueError("a fruit is seated twice")
        if len(seats) not in HAND_SIZES:
            raise ValueError("a game has 2 to 4 players")
        return cls(seats, rules, (0,) * len(seats), seats[0])

    @property
    def basket(self) -> dict[Fruit, int]:
        """How many pieces each player has in the basket, in seat order."""
        return dict(zip(self.players, self._counts, strict=True))

    @property
    def hand_size(self) -> int:
        """How many cards each player holds."""
        return HAND_SIZES[len(self.players)]

    @property
    def stuck(self) -> bool:
        """Whether the donkey stands on a broken tile."""
        return Tile.BROKEN in self.tiles[-1:]

    @property
    def leaders(self) -> tuple[Fruit, ...]:
        """Who has the most in the basket, in seat order."""
        return _most(self.basket)

    @property
    def held(self) -> dict[Fruit, int]:
        """What the tied leaders have counted so far."""
        return dict(zip(self.leaders, self._held, strict=False))

    @property
    def phase(self) -> Phase:
        """How far the game has come."""
        if not self.arrived:
            return Phase.PLAY
        tied = len(self.leaders)
        return Phase.TIEBREAK if tied > 1 and len(self._held) < tied else Phase.OVER

    @property
    def turn(self) -> Fruit | None:
        """Who must act; None once the game is over."""
        if not self.arrived:
            return self._mover
        return self.leaders[len(self._held)] if self.phase is Phase.TIEBREAK else None

    @property
    def winners(self) -> tuple[Fruit, ...]:
        """Empty until the game is over. Several share the win if the tie-break is level too."""
        if self.phase is not Phase.OVER:
            return ()
        return _most(self.held) if self._held else self.leaders

    @property
    def history(self) -> tuple[Game, ...]:
        """The game after each move, oldest first."""
        games, game = [], self
        while game._previous:
            games.append(game)
            game = game._previous
        return tuple(reversed(games))

    def summary(self) -> dict[str, Any]:
        """The `game` object of the commands' JSON."""
        return {
            "phase": self.phase,
            "players": list(self.players),
            "turn": self.turn,
            "tiles": list(self.tiles),
            "basket": self.basket,
            "winners": list(self.winners),
        }

    def lays_tile(self, joker: bool = False) -> bool:
        """Whether a bridge card, or a joker as one, would now turn up a tile."""
        return len(self.tiles) < BRIDGE_LENGTH and not self._only_flips(joker)

    def legal_moves(self) -> tuple[Move, ...]:
        """Everything but corrections. Hands are unseen, so this is what some hand could do."""
        return tuple(move for move in self._candidates() if not self.refusal(move))

    def can_play(self, card: Card) -> bool:
        """Whether the mover could play this card. A hand is swapped only when it has none such."""
        if self.arrived:
            return False
        if card.fruit:
            return not self.refusal(Load(self._mover, card.fruit))
        return card is not Card.MINUS or bool(self.victims)

    @property
    def victims(self) -> tuple[Fruit, ...]:
        """Whom the mover could play -1 on."""
        return tuple(player for player, count in self.basket.items() if count and player != self._mover)

    def refusal(self, move: Move) -> Refusal | None:
        """Why the move is illegal, or None."""
        if move.player not in self.players:
            return Refusal.NOT_SEATED
        if isinstance(move, FixBasket):
            return None if move.count in range(FRUIT_ON_A_TRAY + 1) else Refusal.NOT_IN_THE_BASKET
        if self.phase is Phase.OVER:
            return Refusal.GAME_OVER
        if self.arrived != isinstance(move, Holds):
            return Refusal.ARRIVED if self.arrived else Refusal.NO_TIEBREAK
        if move.player != self.turn and not isinstance(move, FixTurn):
            return Refusal.OUT_OF_TURN
        return self._refusal_in_turn(move)

    def play(self, move: Move) -> Game:
        """The game after the move. Raises `IllegalMove`."""
        if refusal := self.refusal(move):
            raise IllegalMove(move, refusal)
        game = replace(self, last_move=move, effects=(), _previous=self)
        match move:
            case FixBasket(player, count):
                return replace(game._count(player, count), _held=())
            case FixTurn(player):
                return replace(game, _mover=player)
            case Holds(_, count):
                return replace(game, _held=(*self._held, count))
            case Load(player):
                game = game._load(player)
            case Minus(_, victim):
                game = game._count(victim, self.basket[victim] - 1)._with(Unloaded(victim))
            case Bridge():
                game = game._build(move)
        return replace(game, _mover=self.players[(self.players.index(move.player) + 1) % len(self.players)])

    def undo(self) -> Game:
        """The game before the last move. Raises ValueError at the start."""
        if not self._previous:
            raise ValueError("there is no move to undo")
        return self._previous

    def __reduce__(self) -> tuple[Any, ...]:
        """As a flat list, since `pickle` would recurse once for each move."""
        names = [each.name for each in fields(self) if each.name != "_previous"]
        games = self.history
        first = games[0].undo() if games else self
        return _linked, ([tuple(getattr(game, name) for name in names) for game in (first, *games)],)

    def __copy__(self) -> Game:
        return self

    def __deepcopy__(self, memo: object) -> Game:
        return self

    def _candidates(self) -> Iterator[Move]:
        if not (player := self.turn):
            return
        for joker in False, True:
            yield Load(player, player, joker)
            yield from (Bridge(player, tile, joker) for tile in (None, *FACES))
            yield from (Minus(player, victim, joker) for victim in self.players)
        yield from (Swap(player, card) for card in Card)
        yield SwapHand(player)
        yield from (Holds(player, count) for count in range(self.hand_size + 1))

    def _refusal_in_turn(self, move: Move) -> Refusal | None:
        match move:
            case Load(player, fruit) if fruit != player:
                return Refusal.NOT_YOUR_FRUIT
            case Load(player) if not self._on_tray(player):
                return Refusal.TRAY_EMPTY
            case Minus(player, victim) if victim == player:
                return Refusal.MINUS_ON_SELF
            case Minus(_, victim) if victim not in self.victims:
                return Refusal.NOTHING_TO_TAKE if victim in self.players else Refusal.NOT_SEATED
            case Bridge(_, tile, joker) if self.lays_tile(joker) and tile not in FACES:
                return Refusal.TILE_NEEDED
            case Bridge(_, tile, joker) if tile and not self.lays_tile(joker):
                return Refusal.NO_TILE_LAID
            case Swap(_, card) if not card.fruit or self.can_play(card):
                return Refusal.CANNOT_SWAP
            case Holds(_, count) if count not in range(self.hand_size + 1):
                return Refusal.NOT_IN_A_HAND
        return None

    def _only_flips(self, joker: bool) -> bool:
        return joker and self.stuck and self.rules.joker_repair == "flip-only"

    def _on_tray(self, fruit: Fruit) -> bool:
        return fruit in self.players and self.basket[fruit] < FRUIT_ON_A_TRAY

    def _build(self, move: Bridge) -> Game:
        game, only_flips = self, self._only_flips(move.joker)
        if self.stuck:
            game = replace(game, tiles=(*game.tiles[:-1], Tile.REPAIRED))._with(Flipped())
        if move.tile:
            game = replace(game, tiles=(*game.tiles, move.tile))._with(Laid(move.tile))
        if self.stuck and not only_flips:
            game = game._load(move.player)
        if move.tile and move.tile.fruit and (not self.stuck or self.rules.repair_tile == "fruit"):
            game = game._load(move.tile.fruit)
        walks_off = not move.tile and not only_flips
        whole_bridge = len(game.tiles) == BRIDGE_LENGTH and not game.stuck
        if walks_off or (whole_bridge and self.rules.finish == "last-tile"):
            game = replace(game, arrived=True)._with(Arrived())
        return game

    def _load(self, fruit: Fruit) -> Game:
        return self._count(fruit, self.basket[fruit] + 1)._with(Loaded(fruit)) if self._on_tray(fruit) else self

    def _count(self, fruit: Fruit, count: int) -> Game:
        return replace(self, _counts=tuple((self.basket | {fruit: count}).values()))

    def _with(self, effect: Effect) -> Game:
        return replace(self, effects=(*self.effects, effect))


def _linked(states: list[tuple[Any, ...]]) -> Game:
    game = Game(*states[0])
    for state in states[1:]:
        game = replace(Game(*state), _previous=game)
    return game


def _most(counts: dict[Fruit, int]) -> tuple[Fruit, ...]:
    most = max(counts.values())
    return tuple(player for player, count in counts.items() if count == most)
