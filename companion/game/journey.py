"""The journey: a game of our own for the same box, in which the players win or lose together."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from .effects import Pecked, Wished
from .moves import (
    Bridge,
    Crow,
    Fix,
    FixArrive,
    FixBasket,
    FruitFromAFriend,
    Happening,
    LateOrder,
    Load,
    Move,
    Shoo,
    Snack,
    Sneeze,
)
from .outcome import Outcome, Termination
from .pieces import FACES, FRUIT_ON_A_TRAY, HAND_SIZES, Card, Fruit
from .refusals import Refusal
from .rules import DEFAULT_RULES, Game, most, refusal_of_tile, seated

DAYLIGHT = range(1, 100)
LAST_MOVES = 3  # so many moves before sunset are counted down
PECKS = 2
SHORTEST_CROW_VISIT = 2  # moves


@dataclass(frozen=True)
class Journey(Game):
    """A game in which one to four players bring a customer's wish to the market before the sun sets.

    `daylight` is the number of moves that are left. `snacks` is 1 while the donkey waits for its second snack.

    >>> journey = Journey.set_out(["pear"], {"apple": 2}, daylight=2).play(Load(Fruit.PEAR, Fruit.APPLE))
    >>> journey.trays[Fruit.APPLE], journey.daylight
    (1, 1)
    >>> journey.play(Snack(Fruit.PEAR, Card.PLUM)).outcome
    Outcome(termination=<Termination.SUNSET: 'sunset'>, winners=())
    """

    _wish: tuple[int, ...] = ()
    daylight: int = 0
    snacks: int = 0
    _crow_moves: int = 0  # until the crow pecks; 0 while there is none

    @classmethod
    def set_out(cls, players: Iterable[Fruit | str], wish: Mapping[Any, int], daylight: int) -> Journey:
        """Return a new journey. `wish` has 0 to 9 of each fruit, and a fruit that it lacks is 0. Raises ValueError."""
        seats, counts = seated(players, fewest=1), {Fruit(fruit): count for fruit, count in wish.items()}
        if any(count not in range(FRUIT_ON_A_TRAY + 1) for count in counts.values()):
            raise ValueError(f"a wish has 0 to {FRUIT_ON_A_TRAY} of each fruit")
        if not any(counts.values()):
            raise ValueError("a wish has at least one fruit")
        if daylight not in DAYLIGHT:
            raise ValueError(f"the daylight is {DAYLIGHT[0]} to {DAYLIGHT[-1]}")
        wished = tuple(counts.get(fruit, 0) for fruit in Fruit)
        return cls(seats, DEFAULT_RULES, (0,) * len(Fruit), seats[0], _wish=wished, daylight=daylight)

    @property
    def fruits(self) -> tuple[Fruit, ...]:
        """All four fruits, whoever plays."""
        return tuple(Fruit)

    @property
    def wish(self) -> dict[Fruit, int]:
        """The number of pieces of each fruit that the customer wishes for, late orders included."""
        return dict(zip(Fruit, self._wish, strict=True))

    @property
    def trays(self) -> dict[Fruit, int]:
        """The number of pieces of each fruit that are still missing from the basket."""
        return {fruit: wished - count for fruit, wished, count in zip(Fruit, self._wish, self._counts, strict=True)}

    @property
    def hand_size(self) -> int:
        """The number of cards that each player holds. One alone holds as many as each of two."""
        return HAND_SIZES[max(len(self.players), 2)]

    @property
    def first_daylight(self) -> int:
        """The daylight with which the journey began."""
        return self.first_position.daylight

    @property
    def crow(self) -> bool:
        """Whether a crow sits on the basket."""
        return bool(self._crow_moves) and not self.is_over

    @property
    def victims(self) -> tuple[Fruit, ...]:
        """Nobody, since a -1 is only played on the crow."""
        return ()

    @property
    def outcome(self) -> Outcome | None:
        """The result of the journey, or None until it is over. All players win, or none."""
        if self.arrived:
            return Outcome(Termination.WISH_FULFILLED, self.players)
        return None if self.daylight else Outcome(Termination.SUNSET, ())

    def summary(self) -> dict[str, Any]:
        """Return the `game` object of the commands' JSON, with the keys that only a journey has."""
        own = {"trays": self.trays, "daylight": self.daylight, "snacks": self.snacks, "crow": self.crow}
        return super().summary() | own

    def snack_lays_tile(self) -> bool:
        """Return whether the next snack would turn up a tile."""
        return bool(self.snacks) and self.lays_tile()

    # The rules

    @property
    def bonus_fruit(self) -> Fruit:
        """The fruit of which most is missing. A joker, a repair and a second snack load it."""
        return most(self.trays)[0]

    def can_play(self, card: Card) -> bool:
        """Return whether this card would help. Any other card is a snack."""
        if self.is_over:
            return False
        if card.fruit:
            return self.trays[card.fruit] > 0
        return {Card.BRIDGE: not self.bridge_is_whole, Card.MINUS: self.crow, Card.JOKER: True}[card]

    def suggested_cards(self, every_kind: bool = False) -> tuple[Card, ...]:
        """Return the kinds of card that would help, the most helpful first."""
        kinds = (Card.MINUS, Card.BRIDGE, Card(self.bonus_fruit), *map(Card, Fruit), Card.JOKER)
        return tuple(kind for kind in dict.fromkeys(kinds) if every_kind or self.can_play(kind))

    def _candidates(self, player: Fruit) -> Iterator[Move]:
        for joker in False, True:
            yield from (Load(player, fruit, joker) for fruit in Fruit)
            yield from (Bridge(player, tile, joker) for tile in (None, *FACES))
            yield Shoo(player, joker)
        yield from (Snack(player, card, tile) for card in Card for tile in (None, *FACES))

    def _refusal_of_fix(self, fix: Fix) -> Refusal | None:
        if self.is_over:
            return Refusal.GAME_OVER
        if isinstance(fix, FixBasket):
            return None if fix.count in range(self.wish[fix.player] + 1) else Refusal.MORE_THAN_THE_WISH
        return Refusal.NOT_ON_A_JOURNEY if isinstance(fix, FixArrive) else super()._refusal_of_fix(fix)

    def _refusal_of_happening(self, happening: Happening) -> Refusal | None:
        if self.is_over:
            return Refusal.GAME_OVER
        match happening:
            case Crow() if self.crow:
                return Refusal.CROW_IS_THERE
            case Crow() if not any(self._counts):
                return Refusal.NOT_IN_BASKET_YET
            case Sneeze(fruit) if not self.basket[fruit]:
                return Refusal.NOT_IN_BASKET_YET
            case LateOrder(fruit) if self.wish[fruit] == FRUIT_ON_A_TRAY:
                return Refusal.NONE_IN_THE_BOX
            case FruitFromAFriend(fruit) if not self.trays[fruit]:
                return Refusal.TRAY_EMPTY
        return None

    def _refusal_in_turn(self, move: Move) -> Refusal | None:
        match move:
            case Load(_, fruit):
                return None if self.trays[fruit] else Refusal.TRAY_EMPTY
            case Bridge(_, tile):
                return Refusal.BRIDGE_IS_WHOLE if self.bridge_is_whole else refusal_of_tile(tile, self.lays_tile())
            case Shoo():
                return None if self.crow else Refusal.NO_CROW
            case Snack(_, card, tile):
                return Refusal.CARD_HELPS if self.can_play(card) else refusal_of_tile(tile, self.snack_lays_tile())
        return Refusal.NOT_ON_A_JOURNEY

    def _apply(self, move: Move) -> Self:
        match move:
            case Snack(_, _, tile) if self.snacks:
                game = replace(self, snacks=0)
                return (game._load(self.bonus_fruit) if self.bridge_is_whole else game._build(tile))._end_turn()
            case Snack():
                return replace(self, snacks=1)._end_turn()
            case Shoo():
                return replace(self, _crow_moves=0)._end_turn()
            case Crow():
                return replace(self, _crow_moves=max(len(self.players), SHORTEST_CROW_VISIT))
            case Sneeze(fruit):
                return self._unload(fruit)
            case LateOrder(fruit):
                wish = self.wish | {fruit: self.wish[fruit] + 1}
                return replace(self, _wish=tuple(wish.values()))._add_effect(Wished(fruit))
            case FruitFromAFriend(fruit):
                return self._load(fruit)._arrive_if_won()
        return super()._apply(move)._arrive_if_won()

    def _reaches_market(self, walks_off: bool) -> bool:
        return False  # the bridge alone is not enough

    def _end_turn(self) -> Self:
        game = replace(super()._end_turn(), daylight=self.daylight - 1)._arrive_if_won()
        if not game.crow:
            return game
        game = replace(game, _crow_moves=game._crow_moves - 1)
        return game if game.crow else game._peck()

    def _arrive_if_won(self) -> Self:
        return self._arrive() if self.bridge_is_whole and self._counts == self._wish and not self.arrived else self

    def _peck(self) -> Self:
        game = self._add_effect(Pecked())
        for _ in range(min(PECKS, sum(self._counts))):
            game = game._unload(game.leaders[0])
        return game
