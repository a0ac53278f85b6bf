"""Pieces that begin in the basket, for a player who would seldom win without."""

from __future__ import annotations

from dataclasses import replace

from companion.dialogue.cues import Event
from companion.dialogue.screen import Screen
from companion.dialogue.state import Memory, State
from companion.frozen import frozen
from companion.game import Fruit
from companion.play.match import MAX_HEAD_START

from .new_game import next_head_start

LOSSES = 3  # in a row, before one piece more is suggested


class AskWhoStartsAhead(Screen):
    """The screen that asks who gets a head start."""

    name = "head-start"

    def options(self, state: State) -> tuple[str, ...]:
        return "cancel", *(state.game.players if state.memory.match else state.seats)

    def choose(self, state: State, option: str) -> State:
        fruit = Fruit(option)
        return state.open(AskHeadStart(fruit, next_head_start(state).get(fruit, 0)))


@frozen
class AskHeadStart(Screen):
    """The screen that asks how many pieces a player starts with in the basket."""

    name = "head-start-count"
    fruit: Fruit
    current: int

    def options(self, state: State) -> tuple[str, ...]:
        return tuple(map(str, range(MAX_HEAD_START + 1)))

    def default_option(self, state: State) -> str:
        return str(self.current)

    def choose(self, state: State, option: str) -> State:
        counts = {**next_head_start(state), self.fruit: int(option)}
        head_start = {fruit: count for fruit, count in counts.items() if count}
        if child := state.child_with(self.fruit):
            state = state.remember_child(replace(child, head_start=int(option)))
        if state.memory.match:
            state = state.remember(match=replace(state.match, next_head_start=head_start))
        else:
            state = replace(state, head_start=head_start)
        return state.home().announce(Event.ACCEPTED)


def due_a_head_start(memory: Memory) -> list[Fruit]:
    """Return the humans who have lost three games in a row with these seats and this head start."""
    match = memory.match
    if not match or not match.game.is_over or match.journey:
        return []
    humans = [fruit for fruit in match.game.players if fruit not in match.robots]
    next_time = match.head_start if match.next_head_start is None else match.next_head_start
    wanting = [fruit for fruit in humans if next_time.get(fruit, 0) <= match.head_start.get(fruit, 0) < MAX_HEAD_START]
    return [fruit for fruit in wanting if _losses(memory, fruit, match.head_start.get(fruit, 0)) >= LOSSES]


def _losses(memory: Memory, fruit: Fruit, pieces: int) -> int:
    losses = 0
    for result in reversed(memory.in_a_row):
        if fruit in result.winners or result.head_start.get(fruit, 0) != pieces:
            break
        losses += 1
    return losses


HeadStartScreen = AskWhoStartsAhead | AskHeadStart
