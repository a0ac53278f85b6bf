"""Draws the top band of the turn screen: the river, the nine places for tiles, the donkey and the market."""

from functools import cache, lru_cache

from companion.dialogue.instructions import Action
from companion.dialogue.view import Event, View
from companion.game import Game, Journey, Tile
from companion.game.pieces import BRIDGE_LENGTH
from companion.play.character import Mood, pick

from .canvas import WIDTH, Box, Canvas, Part, picture_of
from .compose import mirrored, row
from .pieces import small_card
from .sprites import Picture

DECK_Y = 18
PITCH = 10
FIRST_PLACE_X = 14
LAST_STEP = 5  # off the bridge, with its nose in the stall
SPRAY_WIDTH = 17
PLANKS = {Tile.BROKEN: "plank-broken", Tile.REPAIRED: "plank-repaired"}

STRIDES = ("donkey-stride", "donkey-trot")
WALK = ("donkey", *STRIDES * 4, "donkey")
TANTRUM = ("donkey", *STRIDES * 2, "donkey-kick", "donkey", "donkey-kick", "donkey-bray", "donkey-bray")
BRAY = ("donkey", *["donkey-bray", "donkey-bray", "donkey"] * 3)
FIDGETS = (  # what it does when a fruit comes: nothing, a prance, a stamp, a laugh
    ("donkey",) * 10,
    ("donkey", *["donkey-trot", "donkey-trot", "donkey"] * 3),
    ("donkey", *["donkey-stride", "donkey", "donkey"] * 3),
    (*["donkey"] * 6, *["donkey-bray"] * 4),
)
MOODS = {
    Mood.GROANING: ("donkey", *["donkey-groan"] * 9),
    Mood.CHEERING: ("donkey", *["donkey-cheer", "donkey-cheer", "donkey-trot"] * 3),
    Mood.SULKING: ("donkey", *STRIDES, "donkey-stride", *["donkey-sulk"] * 6),
}
FEELINGS = {"donkey-groan": "sweat", "donkey-cheer": "heart", "donkey-sulk": "cloud", "donkey-doze": "snore"}


def draw_bridge(canvas: Canvas, view: View, game: Game, frame: int | None) -> None:
    """Draw the bridge and the donkey in one frame of their animation, or at rest if `frame` is None."""
    canvas.put(_scenery(game.tiles), 0, 0)
    pose, x = _donkey(view, game, frame)
    canvas.over(pose, x, 0)
    to_the_left = len(game.tiles) > 4
    if isinstance(game, Journey) and game.crow:
        _beside(canvas, "crow", x, 0, to_the_left)
    elif pose == "donkey-kick":
        canvas.put("splinters", x - 10, 1)
    elif pose in FEELINGS:
        _beside(canvas, FEELINGS[pose], x, 1 + (frame or 0) % 3, to_the_left)
    elif view.running_match.robot_to_move:
        if frame != 0:  # frame 0 must be quick to draw
            _beside(canvas, _robot_sign(), _resting_x(game), 0, to_the_left)
    elif pose == "donkey-sit" or (len(game.tiles) == BRIDGE_LENGTH and not game.arrived and not game.stuck):
        outcome = "mini-flag" if len(game.tiles) == BRIDGE_LENGTH else "mini-hammer"
        _beside(canvas, _thought(small_card("bridge"), outcome, to_the_left), _resting_x(game), 0, to_the_left)


def _beside(canvas: Canvas, part: Part, donkey_x: int, y: int, to_the_left: bool) -> None:
    canvas.put(part, donkey_x - picture_of(part).width if to_the_left else donkey_x + 22, y)


@cache
def _robot_sign() -> Picture:
    """Return the sign that tells the players to wait for the robot. It is the largest lit area on the screen."""
    canvas, plate = Canvas(44, 17), Box(2, 0, 40, 17)
    canvas.plate(plate)
    canvas.centre(row("robot", "mini-hourglass"), plate, lit=False)
    return canvas.image


@lru_cache(maxsize=4)
def _scenery(tiles: tuple[Tile, ...]) -> Picture:
    canvas = Canvas(WIDTH, 24)
    canvas.put("bank", 0, DECK_Y)
    for place in range(BRIDGE_LENGTH):
        name = PLANKS.get(tiles[place], "plank") if place < len(tiles) else "water"
        canvas.put(name, FIRST_PLACE_X + place * PITCH, DECK_Y)
    canvas.put("far-bank", FIRST_PLACE_X + BRIDGE_LENGTH * PITCH, DECK_Y)
    canvas.put("market", WIDTH - 14, 0)
    return canvas.image


def _thought(wanted: Part, outcome: str, to_the_left: bool) -> Picture:
    """Return the donkey's thought of a card or of fruit, and of what that would do."""
    thought = row(wanted, "mini-arrow", outcome, gap=2)
    return row(thought, "thought", gap=3) if to_the_left else row(mirrored("thought"), thought, gap=2)


def _resting_x(game: Game) -> int:
    x = 1 + PITCH * len(game.tiles)
    return x + LAST_STEP if game.arrived else x


def _donkey(view: View, game: Game, frame: int | None) -> tuple[str, int]:
    """Return the donkey's pose and x position. In frame 0 the new tile is laid, but the donkey is not yet on it."""
    x, resting = _resting_x(game), "donkey-sit" if game.stuck else "donkey"
    if frame is None:
        return "donkey-doze" if view.mood is Mood.DOZING and not game.stuck else resting, x
    kinds = {order.action for order in view.instructions}
    way = PITCH if Action.LAY in kinds or view.last_change is Event.STARTED else 0
    if Action.TO_MARKET in kinds:
        way += LAST_STEP
    if way:
        poses, steps = (TANTRUM, 4) if game.stuck else (WALK, 8)
        pose, x = poses[frame], x - way * max(steps - frame, 0) // steps
    elif game.stuck or not frame:
        pose = resting
    else:
        pose = pick(view.running_match, "fidget", FIDGETS)[frame] if Action.LOAD in kinds else BRAY[frame]
    mood = view.mood if frame else None
    return MOODS[mood][frame] if mood in MOODS else pose, x
