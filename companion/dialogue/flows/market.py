"""The start of a journey: the customer, the trays and the deal, a step at a time."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum, auto

from companion.dialogue.cues import Event
from companion.dialogue.screen import Screen
from companion.dialogue.state import State
from companion.play.match import Match

from .new_game import put_away, replace_match


class MarketStep(StrEnum):
    """The steps before a journey, in their order."""

    CUSTOMER = auto()
    BRIDGE = auto()
    TILES = auto()
    TRAYS = auto()
    DEAL = auto()
    GOAL = auto()


USUAL_STEPS = (MarketStep.CUSTOMER, MarketStep.TRAYS, MarketStep.DEAL)


def market_steps(match: Match) -> tuple[MarketStep, ...]:
    """Return the steps before this journey. Only the very first has all of them."""
    return tuple(MarketStep) if match.guided else USUAL_STEPS


def begin_journey(state: State) -> State:
    """Begin a journey to the next market, with the seats of `setup` or else with those of the current match."""
    players = list(state.match.seats if state.memory.match else state.seats)
    progress = state.memory.progress_with_match
    market = progress.next_market
    journey = market.set_out(players, progress.extra_daylight)
    match = Match(journey, state.seed, virtual=state.fittings.deals_cards, guided=not progress.journeys, market=market)
    follows_a_game = bool(state.memory.match and state.match.moves)
    return replace_match(state, match).open(MarketScreen(follows_a_game=follows_a_game))


@dataclass(frozen=True)
class MarketScreen(Screen):
    """The screen that tells one step of getting ready for a journey. LEFT and RIGHT tell the step again."""

    name = "market"
    step: MarketStep = MarketStep.CUSTOMER
    follows_a_game: bool = False  # it was opened by `again`

    def press(self, state: State, button: str) -> State:
        steps = market_steps(state.match)
        if button != "ok":
            return state.open(replace(self))
        if self.step is steps[-1]:
            return state.announce_change(Event.STARTED)
        return state.open(replace(self, step=steps[steps.index(self.step) + 1]))

    def back(self, state: State) -> State:
        steps = market_steps(state.match)
        if self.step is not steps[0]:
            return state.open(replace(self, step=steps[steps.index(self.step) - 1]))
        if self.follows_a_game:
            return replace(state, memory=state.memory.brought_back()).home()
        seats, children = state.match.seats, state.match.children
        ahead = {fruit: child.head_start for fruit in seats if (child := state.child_with(fruit)) and child.head_start}
        return replace(put_away(state), seats=seats, seated_children=children, head_start=ahead)
