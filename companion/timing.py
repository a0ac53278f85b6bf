"""Which frame is on the glass at which age. Frame 0 shows the result; what follows only decorates it."""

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
    """The parts of the finale."""

    LAST_MOVE = auto()
    ARRIVAL = auto()
    COUNTING = auto()
    TIEBREAK = auto()
    CROWNING = auto()
    CHEERING = auto()


def frames_a_fruit(game: Game) -> int:
    """Full baskets are counted faster."""
    return 18 // max(4, *game.basket.values())


def acts(game: Game) -> dict[Act, int]:
    """How many frames each lasts."""
    return {
        Act.LAST_MOVE: MOVE_FRAMES,
        Act.ARRIVAL: 13,
        Act.COUNTING: max(game.basket.values()) * frames_a_fruit(game) + (2 if game.held else 5),
        Act.TIEBREAK: 7 if game.held else 0,
        Act.CROWNING: 4,
        Act.CHEERING: 13,
    }


def frames(view: View) -> int:
    """How many frames come before the picture rests."""
    if view.nudge:
        return MOVE_FRAMES
    if not (view.cue and view.game) or view.notice:
        return 0
    moved = view.cue.event is Event.MOVED
    if isinstance(view.shown, Winner) and moved:
        return sum(acts(view.game).values())
    if view.shows_turn and moved:
        return MOVE_FRAMES if any(order.action not in (Action.DISCARD, Action.DRAW) for order in view.orders) else 0
    walks_in = view.shows_turn and view.cue.event is Event.STARTED and not view.orders
    return MOVE_FRAMES if walks_in else 0


def frame_at(view: View, age: float) -> int | None:
    """None at rest."""
    frame = bisect_right(MOMENTS, age)
    return frame if frame < frames(view) else None


def next_frame(view: View, age: float) -> float | None:
    """The age at which the next frame is due, or None once the picture stands still."""
    frame = frame_at(view, age)
    return None if frame is None else MOMENTS[frame]
