"""Setting the table up, a step at a time: the guide for the printed game, and the market for a journey.

The match keeps the step, so a restart goes on with it.
"""

from __future__ import annotations

from dataclasses import replace
from enum import StrEnum, auto

from companion.dialogue.cues import Event
from companion.dialogue.screen import Screen
from companion.dialogue.state import State
from companion.frozen import frozen
from companion.play.match import Match

from .new_game import printed_match, put_away, replace_match


class Step(StrEnum):
    """The steps of the guide, in their order."""

    BRIDGE = auto()
    TILES = auto()
    TRAYS = auto()
    DONKEY = auto()
    DEAL = auto()
    STORY = auto()


class MarketStep(StrEnum):
    """The steps before a journey, in their order."""

    CUSTOMER = auto()
    BRIDGE = auto()
    TILES = auto()
    TRAYS = auto()
    DEAL = auto()
    GOAL = auto()


def guide_steps(match: Match) -> tuple[Step, ...]:
    """Return the steps of the guide. The virtual table sets itself up, so it has only the story."""
    return (Step.STORY,) if match.virtual else tuple(Step)


def market_steps(match: Match) -> tuple[MarketStep, ...]:
    """Return the steps before this journey. Only the very first at a real table has all of them."""
    usual = MarketStep.CUSTOMER, MarketStep.TRAYS, MarketStep.DEAL
    if not match.guided:
        return usual
    return (*usual, MarketStep.GOAL) if match.virtual else tuple(MarketStep)


def begin_guide(state: State) -> State:
    """Begin a printed game with the first step of the guide."""
    return _open_step(replace_match(state, replace(printed_match(state), guided=True)), 0)


def begin_journey(state: State) -> State:
    """Begin a journey to the next market, with the seats of `setup` or else with those of the current match."""
    players = list(state.match.seats if state.memory.match else state.seats)
    progress = state.memory.progress_with_match
    market = progress.next_market
    journey = market.set_out(players, progress.extra_daylight, progress.next_round)
    match = Match(journey, state.seed, virtual=state.fittings.deals_cards, guided=not progress.journeys, market=market)
    match = replace(match, round=progress.next_round)
    follows_a_game = bool(state.memory.match and state.match.moves)
    return _open_step(replace(replace_match(state, match), follows_a_game=follows_a_game), 0)


def set_up_screen(match: Match) -> Guide | MarketScreen | None:
    """Return the screen for the step that the match's set-up has reached, or None once the table is ready."""
    screens: list[Guide | MarketScreen] = [
        *(map(MarketScreen, market_steps(match)) if match.journey else map(Guide, guide_steps(match)))
    ]
    return next((screen for number, screen in enumerate(screens) if number == match.set_up_step), None)


def _open_step(state: State, number: int) -> State:
    """Go to this step, or after the last one to the first turn."""
    state = state.remember(match=replace(state.match, set_up_step=number))
    if set_up_screen(state.match):
        return state.home().announce(Event.OPENED)
    return state.remember(match=replace(state.match, set_up_step=None)).announce_change(Event.STARTED)


class SetUpScreen(Screen):
    """A screen that tells one step of setting the table up. LEFT and RIGHT tell the step again."""

    def press(self, state: State, button: str) -> State:
        number = state.match.set_up_step or 0
        return _open_step(state, number + 1 if button == "ok" else number)

    def back(self, state: State) -> State:
        if number := state.match.set_up_step:
            return _open_step(state, number - 1)
        if state.follows_a_game:
            return replace(state, memory=state.memory.brought_back()).home()
        match = state.match
        named = {fruit: child for fruit in match.seats if (child := state.child_with(fruit))}
        ahead = {fruit: child.head_start for fruit, child in named.items() if child.head_start} | dict(match.head_start)
        return replace(put_away(state), seats=match.seats, seated_children=match.children, head_start=ahead)


@frozen
class Guide(SetUpScreen):
    """The screen for a step of the printed game's guide."""

    name = "guide"
    step: Step


@frozen
class MarketScreen(SetUpScreen):
    """The screen for a step before a journey."""

    name = "market"
    step: MarketStep
