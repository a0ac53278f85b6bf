"""The ten markets of the journey, and what happens on the way to each."""

from __future__ import annotations

from enum import StrEnum, auto
from random import Random

from companion.frozen import frozen
from companion.game import Crow, Fruit, FruitFromAFriend, Journey, LateOrder, Sneeze
from companion.game.journey import DAYLIGHT
from companion.game.moves import Happening

DUE_AT_TILES = {1: (2,), 2: (3, 7), 3: (2, 5, 7), 4: (2, 4, 6, 8)}  # by the number of happenings
QUIET_DAYLIGHT = 4  # with this much or less left, nothing happens
MORE_DAYLIGHT_ALONE = 1


class Customer(StrEnum):
    """The customers of the ten markets, in their order."""

    PICNIC = auto()
    PEPPER = auto()
    SCARECROW = auto()
    OWL = auto()
    JAM = auto()
    GIANT = auto()
    PIG = auto()
    CROWS = auto()
    STAIRS = auto()
    PARTY = auto()

    @property
    def icon(self) -> str:
        """The name of the customer's picture and of their sound."""
        return f"customer-{self}"


@frozen
class Market:
    """A customer's wish, the daylight for it, and the kinds of happening on the way, in their order."""

    customer: Customer
    wish: tuple[int, int, int, int]  # apples, pears, oranges and plums
    daylight: int
    happenings: tuple[type[Happening], ...]

    @property
    def number(self) -> int:
        """The market's place on the map, from 1 to 10."""
        return MARKETS.index(self) + 1

    def set_out(self, players: list[Fruit], extra_daylight: int) -> Journey:
        """Return a new journey to this market."""
        daylight = self.daylight + extra_daylight + (MORE_DAYLIGHT_ALONE if len(players) == 1 else 0)
        return Journey.set_out(players, dict(zip(Fruit, self.wish, strict=True)), min(daylight, DAYLIGHT[-1]))

    def happening_after_move(self, journey: Journey, seed: int) -> Happening | None:
        """Return what happens after the move that a player has just made, if anything is due and can happen."""
        so_far = sum(isinstance(game.last_move, Happening) for game in journey.history)
        if so_far == len(self.happenings) or journey.daylight <= QUIET_DAYLIGHT:
            return None
        if len(journey.tiles) < DUE_AT_TILES[len(self.happenings)][so_far]:
            return None
        every: list[Happening] = [Crow(), *map(Sneeze, Fruit), *map(LateOrder, Fruit), *map(FruitFromAFriend, Fruit)]
        legal = [each for each in every if isinstance(each, self.happenings[so_far]) and not journey.refusal(each)]
        return legal[int(Random(f"{seed} happening {so_far}").random() * len(legal))] if legal else None


MARKETS = (
    Market(Customer.PICNIC, (3, 3, 3, 3), 25, (FruitFromAFriend,)),
    Market(Customer.PEPPER, (4, 3, 3, 2), 23, (Sneeze, Sneeze, Sneeze)),
    Market(Customer.SCARECROW, (3, 3, 3, 3), 23, (Crow, Crow)),
    Market(Customer.OWL, (3, 2, 3, 2), 22, (LateOrder, LateOrder, LateOrder, LateOrder)),
    Market(Customer.JAM, (2, 2, 2, 7), 21, (FruitFromAFriend, Sneeze)),
    Market(Customer.GIANT, (5, 5, 5, 4), 23, (FruitFromAFriend, FruitFromAFriend, FruitFromAFriend)),
    Market(Customer.PIG, (6, 6, 0, 0), 20, (FruitFromAFriend, LateOrder)),
    Market(Customer.CROWS, (3, 3, 3, 3), 23, (Crow, Crow, Crow)),
    Market(Customer.STAIRS, (2, 3, 4, 5), 23, (LateOrder, Crow, Sneeze)),
    Market(Customer.PARTY, (4, 4, 4, 4), 24, (Crow, FruitFromAFriend, Crow, LateOrder)),
)
