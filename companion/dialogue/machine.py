"""The dialogue as pure functions: `start`, `step`, `view` and `due`."""

import math
from dataclasses import replace
from typing import assert_never

from companion.play.stickers import TILES, is_random

from .inputs import Address, Choose, Health, Input, Press, Recalled, Tap, Tick
from .matches import seats_of
from .playing import resting_screen
from .robots import robots_turn
from .seating import Setup
from .state import Fittings, Memory, State
from .view import PARTS, Event, Light, Reason, Shown, View

DIM_S = 120
DRIFT_S = 30
DARK_S = 1800


def start(memory: Memory, fittings: Fittings, seed: int, now: float) -> State:
    return _settled(State(memory, fittings, seed, now=now, touched_at=now))


def step(state: State, happened: Input) -> State:
    state = replace(state, now=max(state.now, happened.at))
    if state.now >= state.notice_until:
        state = state.without_notice()
    match happened:
        case Press(button):
            awake = replace(state, touched_at=state.now)
            state = awake if _light(state) is Light.DARK else _answered(awake, _press(awake, button))
        case Choose(screen, option):
            if screen == state.screen.name:
                state = _choose(replace(state, touched_at=state.now), option)
        case Tap(uids):
            state = _tap(replace(state, touched_at=state.now), uids)
        case Health(part, works):
            state = _health(state, part, works)
        case Address(url):
            state = replace(state, fittings=replace(state.fittings, big_screen=url))
        case Recalled(memory):
            state = replace(state, memory=memory).home()
        case Tick():
            state = state.screen.tick(state) if state.now >= state.screen.due() else state
        case _:
            assert_never(happened)
    return _settled(state)


def due(state: State) -> float:
    """When the state wants a `Tick`; infinity if never."""
    idle_s = DIM_S + DRIFT_S * _drift(state) if _light(state) is not Light.DARK else math.inf
    return min(state.notice_until, state.screen.due(), state.touched_at + idle_s)


def view(state: State) -> View:
    screen, match = state.screen, state.memory.match
    options = screen.options(state)
    return View(
        shown=screen,
        options=options,
        selected=options[state.cursor] if options else None,
        memory=state.memory,
        fittings=state.fittings,
        seats=seats_of(match) if match else state.seats,
        faults=tuple(part for part in PARTS if part in state.faults),
        notice=state.notice,
        cue=state.cue,
        light=_light(state),
        drift=_drift(state),
    )


def _press(state: State, button: str) -> State:
    screen = state.screen
    options = screen.options(state)
    if button == "back":
        return screen.back(state)
    if not options:
        return screen.press(state, button)
    if button != "ok":
        return replace(state, cursor=(state.cursor + (1 if button == "right" else -1)) % len(options))
    option = options[state.cursor]
    return screen.back(state) if option == "cancel" else screen.choose(state, option)


def _choose(state: State, option: str) -> State:
    asking = state if state.screen.options(state) else _settled(_press(state, "ok"))
    options = asking.screen.options(asking)
    if option not in options:
        return state
    return _answered(asking, _press(replace(asking, cursor=options.index(option)), "ok"))


def _answered(before: State, after: State) -> State:
    """Every press has a cue, also one that made nothing happen to the game."""
    if after.cue is not before.cue:
        return after
    cursor_moved = after.opened is before.opened and after.cursor != before.cursor
    return after.cued(Event.CURSOR if cursor_moved else Event.OPENED)


def _tap(state: State, uids: frozenset[str]) -> State:
    if len(uids) > 1:
        return state.notify(Reason.ONE_AT_A_TIME)
    (uid,) = uids
    if is_random(uid):
        return state.notify(Reason.NOT_A_STICKER)
    match = state.memory.match
    if state.screen.yields_to_a_card and match and not match.game.arrived and state.kind(uid) not in TILES:
        state = _settled(state.home())
    return state.screen.tap(state, uid)


def _health(state: State, part: str, works: bool) -> State:
    if not works and part not in state.faults and _light(state) is not Light.DARK:
        state = state.cued(Event.FAULT, part=part)
    return replace(state, faults=state.faults - {part} if works else state.faults | {part})


def _settled(state: State) -> State:
    return state if state.opened else state.open(_home(state))


def _home(state: State) -> Shown:
    if not state.memory.match:
        return Setup()
    if state.match.robot_to_move:
        return robots_turn(state)
    return resting_screen(state.game)


def _idle_s(state: State) -> float:
    # Rounded, or a tick at the very moment that `due` named could fall a hair short of it.
    return round(state.now - state.touched_at, 3)


def _light(state: State) -> Light:
    if _idle_s(state) >= DARK_S:
        return Light.DARK
    return Light.DIM if _idle_s(state) >= DIM_S else Light.BRIGHT


def _drift(state: State) -> int:
    return max(0, 1 + int((min(_idle_s(state), DARK_S) - DIM_S) // DRIFT_S))
