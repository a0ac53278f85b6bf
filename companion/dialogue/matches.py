"""Beginning a match and putting it away."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from companion.game import Fruit, Game
from companion.play.match import Level, Match

from .cues import Event
from .state import State


def begin(state: State, seats: Mapping[Fruit, Level | None]) -> State:
    robots = {fruit: level for fruit, level in seats.items() if level}
    match = Match(Game.start(seats, state.memory.settings.rules), state.seed, robots, state.fittings.virtual)
    next_seed = Random(state.seed).getrandbits(48)
    return replace(put_away(state), seed=next_seed).remember(match=match).cued(Event.STARTED)


def put_away(state: State) -> State:
    return replace(state, seats={}, memory=state.memory.put_away()).home()


def seats_of(match: Match) -> dict[Fruit, Level | None]:
    return {player: match.robots.get(player) for player in match.game.players}
