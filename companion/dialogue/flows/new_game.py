"""Beginning a match and putting it away."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from companion.dialogue.cues import Event
from companion.dialogue.instructions import before_the_first_move
from companion.dialogue.state import PendingInstructions, State
from companion.game import FixBasket, Fruit, Game
from companion.play.match import Entry, Match


def begin(state: State) -> State:
    """Begin a printed game, with a reminder of how to set it up."""
    match = printed_match(state)
    return replace_match(state, match).announce_change(Event.STARTED, before_the_first_move(match))


def printed_match(state: State) -> Match:
    """Return a new match with the seats and the head start of `setup`, or else with those of the current match."""
    seats = state.match.seats if state.memory.match else state.seats
    robots = {fruit: level for fruit, level in seats.items() if level}
    game, head_start = Game.start(seats, state.memory.settings.rules), next_head_start(state)
    match = Match(game, state.seed, robots, state.fittings.deals_cards, head_start=head_start)
    for fruit, count in head_start.items():
        match = match.play(Entry(FixBasket(fruit, count)))
    return match


def replace_match(state: State, match: Match) -> State:
    """Put the current match away and make this new one current, with the same named children."""
    match = replace(match, children=state.children_by_fruit)
    for fruit in match.children:
        if child := state.child_with(fruit):
            state = state.remember_child(replace(child, fruit=fruit))
    return replace(put_away(state), just_resumed=False, seed=Random(state.seed).getrandbits(48)).remember(match=match)


def put_away(state: State) -> State:
    """End the current match and go back to an empty `setup`."""
    state = replace(state, seats={}, head_start={}, seated_children={}, follows_a_game=False)
    return replace(state, pending=PendingInstructions(), memory=state.memory.put_away()).home()


def next_head_start(state: State) -> Mapping[Fruit, int]:
    """Return the head start with which the next match will begin."""
    if not (match := state.memory.match):
        return state.head_start
    return match.head_start if match.next_head_start is None else match.next_head_start
