"""The top band of `turn`: the river, the nine places, the donkey and the market."""

from functools import cache, lru_cache

from companion.dialogue.orders import Action
from companion.dialogue.view import Event, View
from companion.game import Game, Tile
from companion.game.pieces import BRIDGE_LENGTH
from companion.play.character import Mood

from .canvas import WIDTH, Box, Canvas, Part, picture_of
from .compose import mirrored, row
from .pieces import small_card
from .sprites import Picture

DECK_Y = 18
PITCH = 10
FIRST_PLACE_X = 14
LAST_STEP = 5  # off the bridge, with its nose in the stall
PLANKS = {Tile.BROKEN: "plank-broken", Tile.REPAIRED: "plank-repaired"}

STRIDES = ("donkey-stride", "donkey-trot")
WALK = ("donkey", *STRIDES * 4, "donkey")
TANTRUM = ("donkey", *STRIDES * 2, "donkey-kick", "donkey", "donkey-kick", "donkey-bray", "donkey-bray")
BRAY = ("donkey", *["donkey-bray", "donkey-bray", "donkey"] * 3)
MOODS = {
    Mood.GROANING: ("donkey", *["donkey-groan"] * 9),
    Mood.CHEERING: ("donkey", *["donkey-cheer", "donkey-cheer", "donkey-trot"] * 3),
    Mood.SULKING: ("donkey", *STRIDES, "donkey-stride", *["donkey-sulk"] * 6),
}
FEELINGS = {"donkey-groan": "sweat", "donkey-cheer": "heart", "donkey-sulk": "cloud", "donkey-doze": "snore"}


def draw_bridge(canvas: Canvas, view: View, game: Game, frame: int | None) -> None:
    canvas.put(_scenery(game.tiles), 0, 0)
    pose, x = _donkey(view, game, frame)
    canvas.over(pose, x, 0)
    to_the_left = len(game.tiles) > 4
    if pose == "donkey-kick":
        canvas.put("splinters", x - 10, 1)
    elif pose in FEELINGS:
        _beside(canvas, FEELINGS[pose], x, 1 + (frame or 0) % 3, to_the_left)
    elif view.running_match.robot_to_move:
        if frame != 0:  # which has to be cheap
            _beside(canvas, _robot_sign(), _standing(game), 0, to_the_left)
    elif pose == "donkey-sit" or (len(game.tiles) == BRIDGE_LENGTH and not game.arrived and not game.stuck):
        outcome = "mini-flag" if len(game.tiles) == BRIDGE_LENGTH else "mini-hammer"
        _beside(canvas, _wish(outcome, to_the_left), _standing(game), 0, to_the_left)


def _beside(canvas: Canvas, part: Part, donkey_x: int, y: int, to_the_left: bool) -> None:
    canvas.put(part, donkey_x - picture_of(part).width if to_the_left else donkey_x + 22, y)


@cache
def _robot_sign() -> Picture:
    """The robot is at work, so wait. It is the largest lit patch on the screen."""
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


@cache
def _wish(outcome: str, to_the_left: bool) -> Picture:
    """The donkey thinks of a bridge card, and of what that would do."""
    wish = row(small_card("bridge"), "mini-arrow", outcome, gap=2)
    return row(wish, "thought", gap=3) if to_the_left else row(mirrored("thought"), wish, gap=2)


def _standing(game: Game) -> int:
    return 1 + PITCH * len(game.tiles) + LAST_STEP * game.arrived


def _donkey(view: View, game: Game, frame: int | None) -> tuple[str, int]:
    """Its pose and how far it has come. In frame 0 the new tile is there, and it is about to step onto it."""
    x, resting = _standing(game), "donkey-sit" if game.stuck else "donkey"
    if frame is None:
        return "donkey-doze" if view.mood is Mood.DOZING and not game.stuck else resting, x
    kinds = {order.action for order in view.orders}
    way = PITCH * (Action.STEP in kinds or view.last_change is Event.STARTED) + LAST_STEP * (Action.TO_MARKET in kinds)
    if way:
        poses, steps = (TANTRUM, 4) if game.stuck else (WALK, 8)
        pose, x = poses[frame], x - way * max(steps - frame, 0) // steps
    else:
        pose = resting if game.stuck or Action.LOAD in kinds else BRAY[frame]
    mood = view.mood if frame else None
    return MOODS[mood][frame] if mood in MOODS else pose, x
