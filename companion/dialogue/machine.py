"""The dialogue as pure functions: `start`, `step`, `view` and `due`."""

import math
from dataclasses import replace
from typing import assert_never

from companion.play.stickers import TILES, is_random

from . import waiting
from .cues import Event, Reason
from .flows.card_play import AboutACard, AskTile
from .flows.checks import CheckSticker
from .flows.first_start import screen_of_the_stage
from .flows.guide import Guide
from .flows.menu import AwaitBigScreen, BigScreenAddress, Goodbye, Menu
from .flows.robot_turn import RobotsTurn
from .flows.seating import Setup
from .flows.startup_errors import ErrorScreen
from .flows.turns import HumanGameScreen, resting_screen
from .inputs import Address, Choose, Health, Hold, Input, Press, Recalled, Reception, Tap, Telling, Tick
from .state import Capabilities, Memory, State
from .view import PARTS, WIRED, AnyScreen, View
from .waiting import Light


def start(memory: Memory, fittings: Capabilities, seed: int, now: float) -> State:
    return _at_home(State(memory, fittings, seed, now=now, touched_at=now, quiet_at=now))


def step(state: State, happened: Input) -> State:
    state = replace(state, now=max(state.now, happened.at))
    if state.notice and state.now >= state.overlay_until:
        state = replace(state, notice=None)
    match happened:
        case Press() if waiting.light(state) is not Light.BRIGHT and not isinstance(state.shown, Goodbye):
            state = _missing_part_told(_touched(state, happened))
        case Press() | Choose() | Hold() | Tap():
            state = state if isinstance(state.shown, Goodbye) else _touched(state, happened)
        case Telling(cue, seconds):
            state = _telling(state, cue, ends_at=happened.at + seconds)
        case Health(part, works):
            state = _health(state, part, works)
        case Address(url):
            state = _addressed(state, url)
        case Reception():
            state = state.shown.receive(state, happened) if isinstance(state.shown, CheckSticker) else state
        case Recalled(memory):
            state = replace(state, memory=memory).announce_change(Event.RESUMED)
        case Tick():
            state = state.shown.tick(state) if state.now >= state.shown.due(state) else _nudged(state)
        case _:
            assert_never(happened)
    return _settled(state)


def due(state: State) -> float:
    """When the state wants a `Tick`; infinity if never."""
    layer_ends_at = state.overlay_until if state.now < state.overlay_until else math.inf
    return min(layer_ends_at, state.shown.due(state), waiting.due(state))


def view(state: State) -> View:
    screen, match = state.shown, state.memory.match
    options = screen.options(state)
    return View(
        shown=screen,
        options=options,
        selected=options[state.cursor] if options else None,
        memory=state.memory,
        capabilities=state.capabilities,
        seats=match.seats if match else state.seats,
        head_start=match.head_start if match else state.head_start,
        faults=tuple(part for part in PARTS if part in state.faults),
        locked=state.locked,
        cue=state.cue,
        notice=state.notice,
        nudge=state.now < state.overlay_until and not state.notice,
        last_change=state.pending.last_change,
        orders=state.pending.orders,
        corrected=state.pending.corrected,
        moving_pieces=waiting.moving_pieces(state),
        beat=waiting.beat(state),
        light=waiting.light(state),
        drift=waiting.drift(state),
    )


def _touched(state: State, happened: Press | Choose | Hold | Tap) -> State:
    # Whoever turns the lock on is an adult, and may finish in the menu.
    awake = replace(state, touched_at=state.now, nudges=0, adult=not state.locked)
    match happened:
        case Press() if waiting.light(state) is Light.DARK:
            return awake.announce(Event.REPEATED)
        case Press(button):
            return _answered(awake, _press(awake, button))
        case Choose(screen, option):
            return _choose(awake, option) if screen == state.shown.name else state
        case Hold() if isinstance(state.shown, ErrorScreen):
            return awake
        case Hold():
            event = Event.DROPPED if isinstance(state.shown, AskTile) else Event.OPENED
            return replace(awake, adult=True).open(Menu()).announce(event)
        case Tap(uids):
            return _tap(awake, uids)


def _press(state: State, button: str) -> State:
    screen = state.shown
    options = screen.options(state)
    if button == "back":
        return screen.back(state)
    if not options:
        return screen.press(state, button)
    if button != "ok":
        return screen.move_cursor(state, 1 if button == "right" else -1)
    option = options[state.cursor]
    return screen.back(state) if option == "cancel" else screen.choose(state, option)


def _choose(state: State, option: str) -> State:
    asking = state if state.shown.options(state) else _at_home(_press(state, "ok"))
    options = asking.shown.options(asking)
    if option not in options:
        return state
    pointing = asking.shown.move_cursor(asking, options.index(option) - asking.cursor)
    return _answered(state, _press(pointing, "ok") if options[pointing.cursor] == option else pointing)


def _answered(before: State, after: State) -> State:
    """Every press has a cue, also one that changed nothing."""
    if after.cue is not before.cue:
        return after
    if after.opened is not before.opened:
        return after.announce(Event.OPENED)
    return after.announce(Event.REPEATED if after.cursor == before.cursor else Event.CURSOR)


def _tap(state: State, uids: frozenset[str]) -> State:
    if len(uids) > 1:
        return state.notify(Reason.ONE_AT_A_TIME)
    (uid,) = uids
    if is_random(uid):
        return state.notify(Reason.NOT_A_STICKER)
    match = state.memory.match
    in_play = match is not None and not match.game.arrived
    if state.shown.yields_to_a_card and in_play and state.kind(uid) not in TILES:
        state = _at_home(state.home())
    tapped = state.shown.tap(state, uid)
    passed_on = tapped.cue is state.cue and not tapped.opened  # the screen only closed
    return _tap(_at_home(tapped), uids) if passed_on else tapped


def _telling(state: State, cue: int, ends_at: float) -> State:
    if cue != state.cue.number or state.cue.event in (Event.NUDGE, Event.HINT):
        return state
    pending = replace(state.pending, told_at=ends_at) if cue == state.pending.cue else state.pending
    return replace(state, quiet_at=ends_at, pending=pending)


def _health(state: State, part: str, works: bool) -> State:
    changed = replace(state, faults=state.faults - {part} if works else state.faults | {part})
    if part == "reader" and changed.faults != state.faults and state.memory.settings.lock:
        changed = _locked_anew(changed)
    if changed.faults == state.faults or waiting.light(state) is Light.DARK or isinstance(state.opened, ErrorScreen):
        return changed
    if not works:
        return changed.announce(Event.FAULT, part=part)
    return changed.announce(Event.MENDED) if part == "reader" else changed


def _locked_anew(state: State) -> State:
    """The lock begins or ends to hold, so only a question within a move stays open."""
    stays = isinstance(state.shown, AboutACard | Goodbye | Guide | HumanGameScreen | RobotsTurn)
    return replace(state if stays else state.home(), adult=False)


def _nudged(state: State) -> State:
    left_open = state.adult and state.memory.settings.lock and "reader" not in state.faults
    if left_open and waiting.light(state) is not Light.BRIGHT:
        closed = _locked_anew(state)
        return closed if closed.opened else closed.announce(Event.OPENED)
    nudged = waiting.nudged(state)
    return _missing_part_told(nudged) if nudged.cue is not state.cue and nudged.cue.event is Event.HINT else nudged


def _missing_part_told(state: State) -> State:
    """Nobody may have been there when the device started. Once they play, they know."""
    missing = [part for part in WIRED if part in state.faults]
    unplayed = state.pending.last_change is Event.RESUMED and not isinstance(state.opened, ErrorScreen)
    return (
        state.announce(Event.FAULT, part=missing[0])
        if state.capabilities.standalone and missing and unplayed
        else state
    )


def _addressed(state: State, url: str | None) -> State:
    state = replace(state, capabilities=replace(state.capabilities, big_screen=url))
    return (
        state.open(BigScreenAddress()).announce(Event.OPENED)
        if url and isinstance(state.shown, AwaitBigScreen)
        else state
    )


def _settled(state: State) -> State:
    back_in_the_game = not state.opened or isinstance(state.opened, Setup | HumanGameScreen | RobotsTurn)
    return _at_home(replace(state, adult=False) if back_in_the_game else state)


def _at_home(state: State) -> State:
    return state if state.opened else state.open(_home(state))


def _home(state: State) -> AnyScreen:
    if state.capabilities.standalone and (before_play := state.standalone.trouble or screen_of_the_stage(state)):
        return before_play
    if not state.memory.match:
        return Setup()
    if state.match.robot_to_move:
        return RobotsTurn(state.game.arrived, since=state.now)
    return resting_screen(state.game)
