"""Who is new to a game, and so is told everything. It follows from the stored games."""

from collections.abc import Mapping
from itertools import islice

from companion.game import Fruit
from companion.play.match import Level

from .state import Memory
from .state.results import ChildTotals

GAMES_TO_LEARN = 2  # for a named child


def told_in_full(memory: Memory, seats: Mapping[Fruit, Level | None], children: Mapping[Fruit, str]) -> set[Fruit]:
    """Return the players on whose turns nothing is left out. `children` has the id of each named one."""
    if memory.settings.talk == "all" or (memory.match and memory.match.guided):
        return set(Fruit)
    if memory.settings.talk == "little":
        return set()
    if not children:
        return set() if memory.knows_the_game else set(Fruit)
    humans = {fruit for fruit, robot in seats.items() if not robot}
    new = {fruit for fruit in humans if _is_new(memory, fruit, children.get(fruit))}
    return set(Fruit) if new == humans else new  # somebody must know what to do for a robot


def needs_the_guide(memory: Memory, children: Mapping[Fruit, str]) -> bool:
    """Return whether one of these named children has never played the printed game, or with none, the family is new."""
    if not children:
        return not memory.knows_the_game
    return not all(_has_played(memory, child, games=1, on_a_journey=False) for child in children.values())


def _is_new(memory: Memory, fruit: Fruit, child: str | None) -> bool:
    if child:
        return not _has_played(memory, child, GAMES_TO_LEARN, on_a_journey=bool(memory.match and memory.match.journey))
    last = memory.results[-1] if memory.results else None
    was_a_guest = last and last.children and fruit not in last.children and last.seats.get(fruit, "free") is None
    return not was_a_guest


def _has_played(memory: Memory, child: str, games: int, on_a_journey: bool) -> bool:
    """Return whether a child has finished so many games of this kind. It looks no further back than it must."""
    older = memory.older_child_totals.get(child, ChildTotals())
    own = (
        result
        for result in reversed(memory.results)
        if child in result.children.values() and (result.journey_won is not None) == on_a_journey
    )
    return len(list(islice(own, games))) + (older.journeys if on_a_journey else older.printed_games) >= games
