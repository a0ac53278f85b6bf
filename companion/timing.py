"""Says which frame of an animation the display shows when. Frame 0 shows the result; later frames only decorate it."""

import math
from bisect import bisect_right
from enum import Enum, auto
from itertools import accumulate
from typing import NamedTuple

from companion.dialogue.flows.set_up import MarketScreen, MarketStep
from companion.dialogue.flows.turns import GameOver, Winner
from companion.dialogue.incidents import incidents
from companion.dialogue.orders import Action
from companion.dialogue.view import Event, View
from companion.game import Arrived
from companion.play.markets import Customer
from companion.play.match import Match
from companion.speech import events
from companion.speech.antics import BREATH_S, PLOP
from companion.speech.durations import seconds_for_text
from companion.speech.finale_steps import Act, FinaleStep

FIRST_FRAME_S = 0.12
FRAME_S = 1 / 12
MOVE_FRAMES = 10
GLANCE_S = 2.0  # for which a move's own picture is seen before an antic
ANTIC_FRAME_S = 2 * FRAME_S
MAP_FRAMES = 18
PARTY_GROUP_FRAMES = 10  # the nine customers dance in three groups
MOST_FRAMES = 67
MOMENTS = tuple(FIRST_FRAME_S + frame * FRAME_S for frame in range(MOST_FRAMES))  # when frames 1, 2, … begin
# Each step of the finale moves for so many frames, and then stands still until the next.
STEP_FRAMES = {
    Act.ARRIVAL: 13,
    Act.TIPPING_OUT: 8,
    Act.COUNTING: 3,
    Act.VERDICT: 16,
    Act.PRAISE: 4,
    Act.PARCEL: 7,
    Act.GIFT: 8,
}


class FinaleFrame(NamedTuple):
    """A frame of the finale: the step that it belongs to, and its number within that step."""

    step: FinaleStep
    number: int


class JourneyAct(Enum):
    """One part of the animation at the end of a journey."""

    LAST_MOVE = auto()
    ARRIVAL = auto()
    THANKS = auto()
    PARTY = auto()
    SUNSET = auto()
    GIFT = auto()


def journey_acts(match: Match) -> dict[JourneyAct, int]:
    """Return the acts that end this journey, in their order, with the number of frames of each."""
    if not match.game.arrived:
        middle = {JourneyAct.SUNSET: 26}
    elif match.market and match.market.customer is Customer.PARTY:
        middle = {JourneyAct.ARRIVAL: 12, JourneyAct.PARTY: 3 * PARTY_GROUP_FRAMES}
    else:
        middle = {JourneyAct.ARRIVAL: 12, JourneyAct.THANKS: 16}
    return {JourneyAct.LAST_MOVE: MOVE_FRAMES, **middle, JourneyAct.GIFT: 14}


def journey_act_at(match: Match, frame: int) -> tuple[JourneyAct, int]:
    """Return the act to which a frame of a journey's ending belongs, and the frame's number within that act."""
    for act, length in journey_acts(match).items():
        if frame < length:
            return act, frame
        frame -= length
    raise ValueError("the animation has ended")


def shows_the_map(view: View) -> bool:
    """Return whether the view's cue opens the first step of a journey, which begins with a walk on the map."""
    is_first_step = isinstance(view.shown, MarketScreen) and view.shown.step is MarketStep.CUSTOMER
    return is_first_step and view.cue is not None and view.cue.event is Event.OPENED


def frames(view: View) -> int:
    """Return how many frames the view's animation has, or 0 if it has none."""
    if view.nudge:
        return MOVE_FRAMES
    if not (view.cue and view.game) or view.notice:
        return 0
    moved = view.cue.event is Event.MOVED
    if shows_the_map(view):
        return MAP_FRAMES
    if isinstance(view.shown, GameOver) and moved and view.running_match.journey:
        return sum(journey_acts(view.running_match).values())
    if view.shows_turn and moved and incidents(view):
        return MOVE_FRAMES
    if isinstance(view.shown, Winner) and moved:
        return 0 if view.correction else MOVE_FRAMES
    if view.shows_turn and moved and not view.correction:
        return MOVE_FRAMES if any(order.action not in (Action.DISCARD, Action.DRAW) for order in view.orders) else 0
    walks_in = view.shows_turn and view.cue.event is Event.STARTED and not view.orders
    return MOVE_FRAMES if walks_in else 0


def frame_at(view: View, age: float) -> int | None:
    """Return the number of the frame to show `age` seconds into the animation, or None if it has ended."""
    frame = bisect_right(MOMENTS, age)
    return frame if frame < frames(view) else None


def next_frame(view: View, age: float) -> float | None:
    """Return the age in seconds at which the next frame is due, or None if the animation has ended."""
    frame = frame_at(view, age)
    if frame is not None:
        return MOMENTS[frame]
    return _next_antic_frame(view, age) if view.antic else _next_finale_frame(view, age)


def brings_a_finale(view: View) -> bool:
    """Return whether the view's cue is a move of the printed game that is followed by the count or the verdict."""
    if not (view.cue and view.cue.event is Event.MOVED and view.match) or view.match.journey:
        return False
    return view.match.game.is_over or Arrived() in view.match.last_effects


def finale_times(view: View) -> list[tuple[float, events.Said]]:
    """Return each sentence of a move that brings a finale, with the age of the cue at which it begins."""
    if not brings_a_finale(view):
        return []
    told = events.said(view)
    lengths = [seconds_for_text(each.text, each.sound) for each in told]
    if view.telling_s:  # a speaker's voice is faster or slower than the estimate
        lengths = [length * view.telling_s / sum(lengths) for length in lengths]
    return list(zip(accumulate(lengths, initial=MOMENTS[MOVE_FRAMES]), told, strict=False))


def finale_frame_at(view: View, age: float) -> FinaleFrame | None:
    """Return the finale's frame to show at this age, or None if the finale has not begun, has ended, or is none."""
    if age < MOMENTS[MOVE_FRAMES] or age == math.inf:
        return None
    begun = [frame for begins_at, frame in _finale_frames(view) if begins_at <= age]
    return begun[-1] if begun else None


def awaits_the_finale(view: View, age: float) -> bool:
    """Return whether the last move's orders are still being told at this age, with a finale to come."""
    if age <= MOMENTS[MOVE_FRAMES]:  # spare the first frames the work of timing the sentences
        return brings_a_finale(view)
    return any(begins_at > age for begins_at, _ in _finale_frames(view)[:1])


def _next_finale_frame(view: View, age: float) -> float | None:
    return next((begins_at for begins_at, _ in _finale_frames(view) if begins_at > age), None)


def _finale_frames(view: View) -> list[tuple[float, FinaleFrame | None]]:
    """Return when each frame of the finale begins. The last is None, and begins when the finale ends."""
    timeline: list[tuple[float, FinaleFrame | None]] = []
    previous = None
    for begins_at, sentence in finale_times(view):
        step = sentence.step
        if step != previous:
            timeline = [each for each in timeline if each[0] < begins_at]  # a fast voice cuts a step short
            numbers = range(STEP_FRAMES[step.act] if step else 1)
            timeline += [(begins_at + number * FRAME_S, step and FinaleFrame(step, number)) for number in numbers]
        previous = step
    return timeline


class AnticTimes(NamedTuple):
    """The ages of a cue, in seconds, at which the parts of its antic begin."""

    sits_down: float
    joins_in: float
    thanks: float
    goes_on: float


def antic_times(view: View) -> AnticTimes:
    """Return when each part of the view's antic begins, so that its pictures and tunes keep time with its words."""
    told = events.said(view)
    lengths = [seconds_for_text(each.text, each.sound) for each in told]
    first = [each.sound for each in told].index(PLOP)
    trouble_s, request_s, thanks_s = lengths[first : first + 3]
    own_sound = told[first + 2].sound
    assert own_sound
    # Counted back from the end, since a speaker may first have to finish a tune or an older order.
    sits_down = max(GLANCE_S, (view.telling_s or sum(lengths)) - sum(lengths[first:]) + BREATH_S)
    joins_in = sits_down - BREATH_S + trouble_s + request_s
    return AnticTimes(sits_down, joins_in, joins_in + own_sound.seconds, joins_in + thanks_s)


def antic_frame_at(view: View, age: float) -> int | None:
    """Return the number of the antic's frame to show at this age, or None if no antic is on the display then."""
    if age < GLANCE_S or not view.antic:
        return None
    moments = _antic_moments(view)
    begun = bisect_right(moments, age)
    return begun - 1 if 0 < begun < len(moments) else None


def _next_antic_frame(view: View, age: float) -> float | None:
    return next((moment for moment in _antic_moments(view) if moment > age), None)


def _antic_moments(view: View) -> list[float]:
    """Return when each frame of the antic begins, and last of all when the antic ends."""
    times = antic_times(view)
    count = int((times.goes_on - times.sits_down) / ANTIC_FRAME_S)
    return [times.sits_down + frame * ANTIC_FRAME_S for frame in range(count + 1)]
