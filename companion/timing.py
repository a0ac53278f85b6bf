"""Says which frame of an animation the display shows when. Frame 0 shows the result; later frames only decorate it."""

from bisect import bisect_right
from enum import Enum, auto

from companion.dialogue.flows.turns import Winner
from companion.dialogue.orders import Action
from companion.dialogue.view import Event, View
from companion.game import Game

FIRST_FRAME_S = 0.12
FRAME_S = 1 / 12
MOVE_FRAMES = 10
MOST_FRAMES = 67
MOMENTS = tuple(FIRST_FRAME_S + frame * FRAME_S for frame in range(MOST_FRAMES))  # when frames 1, 2, … begin


class Act(Enum):
    """One part of the finale, the animation at the end of a game."""

    LAST_MOVE = auto()
    ARRIVAL = auto()
    COUNTING = auto()
    TIEBREAK = auto()
    CROWNING = auto()
    CHEERING = auto()


def frames_per_fruit(game: Game) -> int:
    """Return how many frames the finale takes to count one fruit. Full baskets are counted faster."""
    return 18 // max(4, *game.basket.values())


def act_lengths(game: Game) -> dict[Act, int]:
    """Return how many frames each act of this game's finale lasts."""
    return {
        Act.LAST_MOVE: MOVE_FRAMES,
        Act.ARRIVAL: 13,
        Act.COUNTING: max(game.basket.values()) * frames_per_fruit(game) + (2 if game.held else 5),
        Act.TIEBREAK: 7 if game.held else 0,
        Act.CROWNING: 4,
        Act.CHEERING: 13,
    }


def frames(view: View) -> int:
    """Return how many frames the view's animation has, or 0 if it has none."""
    if view.nudge:
        return MOVE_FRAMES
    if not (view.cue and view.game) or view.notice:
        return 0
    moved = view.cue.event is Event.MOVED
    if isinstance(view.shown, Winner) and moved:
        return sum(act_lengths(view.game).values())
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
    return None if frame is None else MOMENTS[frame]
