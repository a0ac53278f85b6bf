"""The dialogue as pure functions: `start`, `step`, `view` and `due`."""

import math
from dataclasses import replace
from typing import assert_never

from companion.play.stickers import is_random

from . import adult_warnings, lock, waiting
from .cues import Event, Reason
from .flows.card_play import AboutACard
from .flows.checks import CheckSticker, show_stuck_buttons
from .flows.children import AskName
from .flows.first_start import first_start_screen
from .flows.menu import AwaitBigScreen, BigScreenAddress, Menu
from .flows.missed_card import continue_missed_move
from .flows.new_game import put_away
from .flows.power_off import Goodbye
from .flows.robot_turn import RobotsTurn
from .flows.seating import Setup
from .flows.set_up import set_up_screen
from .flows.startup_errors import ErrorScreen
from .flows.turns import HumanGameScreen, Winner, game_screen
from .inputs import (
    Address,
    Choose,
    Health,
    Hold,
    Input,
    Press,
    Recalled,
    Reception,
    Repeat,
    StuckButtons,
    Tap,
    Telling,
    Tick,
    Typed,
    WeakPower,
)
from .state import Fittings, Memory, PendingInstructions, State
from .state.children import Child
from .view import PARTS, WIRED, AnyScreen, View
from .waiting import Light


def start(memory: Memory, fittings: Fittings, seed: int, now: float) -> State:
    """Return the state of a device that has just been switched on. `seed` decides the deal of its next match."""
    warnings = (Reason.NO_COPY,) if fittings.standalone and fittings.standalone.copy_failed else ()
    return _open_home_if_closed(State(memory, fittings, seed, now=now, touched_at=now, quiet_at=now, warnings=warnings))


def step(state: State, happened: Input) -> State:
    """Return the state after one input."""
    state = replace(state, now=max(state.now, happened.at))
    if state.notice and state.now >= state.overlay_until:
        state = replace(state, notice=None)
    match happened:
        case Press() if waiting.light(state) is not Light.BRIGHT and not isinstance(state.shown, Goodbye):
            state = _tell_missing_part(_handle_touch(state, happened))
        case Press() | Choose() | Typed() | Hold() | Tap():
            state = state if isinstance(state.shown, Goodbye) else _handle_touch(state, happened)
        case Repeat(button, at):
            state = _handle_touch(state, Press(button, at)) if isinstance(state.shown, AskName) else state
        case Telling():
            state = _note_end_of_speech(state, happened)
        case Health(part, works):
            state = _note_health(state, part, works)
        case StuckButtons(buttons):
            state = replace(state, stuck_buttons=buttons)
        case WeakPower():
            state = replace(state, warnings=(*state.warnings, Reason.WEAK_POWER))
        case Address(url):
            state = _note_address(state, url)
        case Reception():
            state = state.shown.receive(state, happened) if isinstance(state.shown, CheckSticker) else state
        case Recalled(memory):
            state = _take_memory(state, memory)
        case Tick() if state.now >= adult_warnings.due(state):
            state = adult_warnings.warn(state)
        case Tick():
            state = state.shown.tick(state) if state.now >= state.shown.due(state) else _handle_waiting(state)
        case _:
            assert_never(happened)
    return show_stuck_buttons(_finish_step(state))


def due(state: State) -> float:
    """Return the time at which the state next needs a `Tick`, or infinity if it needs none."""
    layer_ends_at = state.overlay_until if state.now < state.overlay_until else math.inf
    return min(layer_ends_at, state.shown.due(state), waiting.due(state), adult_warnings.due(state))


def view(state: State) -> View:
    """Return what the outputs are told about the state."""
    screen, match = state.shown, state.memory.match
    options = screen.options(state)
    return View(
        shown=screen,
        options=options,
        selected=options[state.cursor] if options else None,
        memory=state.memory,
        fittings=state.fittings,
        seats=match.seats if match else state.seats,
        head_start=match.head_start if match else state.head_start,
        children=state.children_by_fruit,
        names=state.memory.children.names(state.children_by_fruit),
        faults=tuple(part for part in PARTS if part in state.faults),
        locked=lock.is_closed(state),
        permissions=lock.permissions(state),
        cue=state.cue,
        notice=state.notice,
        nudge=state.now < state.overlay_until and not state.notice,
        last_change=state.pending.last_change,
        instructions=state.pending.instructions,
        correction=state.pending.correction,
        just_resumed=state.just_resumed,
        is_fresh=state.pending.is_fresh,
        has_voice=state.memory.settings.sound,
        light=waiting.light(state),
        drift=waiting.drift(state),
    )


def _handle_touch(state: State, happened: Press | Choose | Typed | Hold | Tap) -> State:
    # Whoever turns the lock on is an adult, and may finish in the menu.
    awake = replace(state, touched_at=state.now, nudges=0, opened_by_adult=not lock.is_closed(state))
    was_dark = waiting.light(state) is Light.DARK
    if was_dark and state.memory.match:  # it may well be the next day
        awake = replace(awake, just_resumed=True, pending=PendingInstructions())
    match happened:
        case Press() if was_dark:
            return awake.announce(Event.RESUMED if state.memory.match else Event.REPEATED)
        case Press(button):
            return _ensure_cue(awake, _press(awake, button))
        case Choose(screen, option):
            return _choose(awake, option) if screen == state.shown.name else state
        case Typed(text):
            return _ensure_cue(awake, state.shown.accept(awake, text)) if isinstance(state.shown, AskName) else state
        case Hold() if isinstance(state.shown, ErrorScreen):
            return awake
        case Hold():
            menu = replace(awake, opened_by_adult=True).open(Menu())
            return (
                state.shown.announce_dropped(menu)
                if isinstance(state.shown, AboutACard)
                else menu.announce(Event.OPENED)
            )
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
    asking = state if state.shown.options(state) else _open_home_if_closed(_press(state, "ok"))
    options = asking.shown.options(asking)
    if option not in options:
        return state
    pointing = asking.shown.move_cursor(asking, options.index(option) - asking.cursor)
    return _ensure_cue(state, _press(pointing, "ok") if options[pointing.cursor] == option else pointing)


def _ensure_cue(before: State, after: State) -> State:
    """Give a press its cue, also a press that changed nothing."""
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
    if not state.kind_of(uid) and (child := state.memory.children.with_card(uid)):
        return _tap_own_card(state, child)
    tapped = state.shown.tap(state, uid)
    passed_on = tapped.cue is state.cue and not tapped.opened  # the screen only closed
    return _tap(_open_home_if_closed(tapped), uids) if passed_on else tapped


def _tap_own_card(state: State, child: Child) -> State:
    if isinstance(state.shown, Winner) and state.just_resumed:  # the last game is long over, and a new one is wanted
        state = _open_home_if_closed(put_away(state))
    return state.shown.tap_own_card(state, child)


def _take_memory(state: State, memory: Memory) -> State:
    """Go on with what the store could read at last. A power-off that has been confirmed still happens."""
    state = replace(state, memory=memory, missed=None)
    return state if isinstance(state.shown, Goodbye) else state.announce_change(Event.RESUMED)


def _note_end_of_speech(state: State, telling: Telling) -> State:
    cue, ends_at = telling.cue, telling.at + telling.seconds
    if cue != state.cue.number or state.cue.event in (Event.NUDGE, Event.HINT):
        return state
    pending = replace(state.pending, told_at=ends_at) if cue == state.pending.cue else state.pending
    asked_at = state.asked_at if telling.question_s is None else telling.at + telling.question_s
    return replace(state, quiet_at=ends_at, asked_at=asked_at, pending=pending)


def _note_health(state: State, part: str, works: bool) -> State:
    changed = replace(state, faults=state.faults - {part} if works else state.faults | {part})
    if part == "reader" and changed.faults != state.faults and state.memory.settings.lock:
        changed = _close_lock(changed)
    if changed.faults == state.faults or waiting.light(state) is Light.DARK or isinstance(state.opened, ErrorScreen):
        return changed
    if not works:
        return changed.announce(Event.FAULT, part=part)
    return changed.announce(Event.MENDED) if part == "reader" else changed


def _close_lock(state: State) -> State:
    """Close the lock again, and with it every screen but a question within a move."""
    state = replace(state, opened_by_adult=False)
    stays = isinstance(state.shown, AboutACard | Goodbye | RobotsTurn)
    return state.open(state.shown) if stays else state.home()  # the lock may have taken an option away


def _handle_waiting(state: State) -> State:
    left_open = state.opened_by_adult and lock.is_in_force(state)
    if left_open and waiting.light(state) is not Light.BRIGHT:
        closed = _close_lock(state)
        return closed if closed.opened else closed.announce(Event.OPENED)
    if state.now >= waiting.closes_at(state):
        closed = state.shown.back(state)
        return closed if waiting.is_silent(state) else _ensure_cue(state, closed)
    nudged = waiting.nudge_if_due(state)
    return _tell_missing_part(nudged) if nudged.cue is not state.cue and nudged.cue.event is Event.HINT else nudged


def _tell_missing_part(state: State) -> State:
    """Tell of a missing part again until the first move, since nobody may have been there at the start."""
    missing = [part for part in WIRED if part in state.faults]
    unplayed = state.pending.last_change is Event.RESUMED and not isinstance(state.opened, ErrorScreen)
    return state.announce(Event.FAULT, part=missing[0]) if state.fittings.standalone and missing and unplayed else state


def _note_address(state: State, url: str | None) -> State:
    state = replace(state, fittings=replace(state.fittings, big_screen=url))
    return (
        state.open(BigScreenAddress()).announce(Event.OPENED)
        if url and isinstance(state.shown, AwaitBigScreen)
        else state
    )


def _finish_step(state: State) -> State:
    state = continue_missed_move(state)
    back_in_the_game = not state.opened or isinstance(state.opened, Setup | HumanGameScreen | RobotsTurn)
    return _open_home_if_closed(replace(state, opened_by_adult=False) if back_in_the_game else state)


def _open_home_if_closed(state: State) -> State:
    return state if state.opened else state.open(_home_screen(state))


def _home_screen(state: State) -> AnyScreen:
    if state.fittings.standalone and (before_play := state.standalone.trouble or first_start_screen(state)):
        return before_play
    if not state.memory.match:
        return Setup()
    if step_of_set_up := set_up_screen(state.match):
        return step_of_set_up
    if state.match.robot_to_move:
        return RobotsTurn(state.game.arrived, since=state.now)
    return game_screen(state.game)
