"""The small donkey on the bridge: its poses, and the gift that it wears."""

from functools import lru_cache

from companion.dialogue.instructions import Action
from companion.dialogue.view import View
from companion.play.character import Mood, pick
from companion.story.gifts import Gift

from .canvas import Box, Canvas
from .sprites import Picture, sprite

WIDTH, HEIGHT = 25, 17
HEADROOM = 6  # for a gift

STRIDES = ("donkey-stride", "donkey-trot")
WALK = ("donkey", *STRIDES * 4, "donkey")
TANTRUM = ("donkey", *STRIDES * 2, "donkey-kick", "donkey", "donkey-kick", "donkey-bray", "donkey-bray")
SITTING = ("donkey-sit",) * 10
BRAY = ("donkey", *["donkey-bray", "donkey-bray", "donkey"] * 3)
FIDGETS = (  # what it does when a fruit comes: nothing, a prance, a stamp, a laugh
    ("donkey",) * 10,
    ("donkey", *["donkey-trot", "donkey-trot", "donkey"] * 3),
    ("donkey", *["donkey-stride", "donkey", "donkey"] * 3),
    (*["donkey"] * 6, *["donkey-bray"] * 4),
)
MOODS: dict[Mood | None, tuple[str, ...]] = {
    Mood.GROANING: ("donkey", *["donkey-groan"] * 9),
    Mood.CHEERING: ("donkey", *["donkey-cheer", "donkey-cheer", "donkey-trot"] * 3),
    Mood.SULKING: ("donkey", *STRIDES, "donkey-stride", *["donkey-sulk"] * 6),
}
FOREHEADS = {  # the middle of the head's top row
    "donkey": (14, 5),
    "donkey-stride": (14, 5),
    "donkey-trot": (14, 5),
    "donkey-kick": (17, 6),
    "donkey-bray": (13, 5),
    "donkey-sit": (12, 4),
    "donkey-doze": (13, 8),
    "donkey-groan": (16, 8),
    "donkey-cheer": (11, 3),
    "donkey-sulk": (8, 4),
}


def donkey(view: View, frame: int | None) -> tuple[Picture, float]:
    """Return the donkey in one frame of its answer to the last move, and how much of a step it has yet to walk."""
    pose, to_walk = (_resting(view), 0.0) if frame is None or view.nudge else _answering(view, frame)
    return _wearing(pose, view.memory.worn_gift), to_walk


def _resting(view: View) -> str:
    if view.running_match.game.stuck:
        return "donkey-sit"
    if view.mood is Mood.DOZING:
        return "donkey-doze"
    return "donkey-bray" if view.nudge else "donkey"


def _answering(view: View, frame: int) -> tuple[str, float]:
    match, actions = view.running_match, {instruction.action for instruction in view.instructions}
    poses: tuple[str, ...]
    to_walk = 0.0
    if Action.LAY in actions:
        poses, steps = (TANTRUM, 4) if match.game.stuck else (WALK, 8)
        to_walk = max(1 - frame / steps, 0)
    elif match.game.stuck:
        poses = SITTING
    else:
        poses = pick(match, "fidget", FIDGETS) if Action.LOAD in actions else BRAY
    return MOODS.get(view.mood, poses)[frame], to_walk


@lru_cache(maxsize=16)
def _wearing(pose: str, gift: Gift | None) -> Picture:
    """Return the donkey in this pose, with this gift between its ears or on its face."""
    canvas = Canvas(WIDTH, HEADROOM + HEIGHT)
    canvas.put(pose, 0, HEADROOM)
    if gift:
        picture, (x, y) = sprite(f"small-{gift.icon}"), FOREHEADS[pose]
        left, top = x - picture.width // 2, HEADROOM + y
        if gift.painted_at_y:
            canvas.put(picture, left, top + 2, lit=False)
        else:
            ears = sprite("small-lowered-ears")
            canvas.fill(Box(x - ears.width // 2, 0, ears.width, top), lit=False)
            canvas.put(ears, x - ears.width // 2, top + 1 - ears.height)
            canvas.over(picture, left, top - 1 - picture.height)
    return canvas.image
