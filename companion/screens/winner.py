"""Draws the winner screen as it stays after the finale."""

from companion.dialogue.view import View
from companion.game import Fruit, Game
from companion.play.praise import Praise, praise

from .canvas import WIDTH, Box, Canvas
from .compose import column, row
from .faces import face, wearing
from .font import number, short_text, text
from .pieces import player_boxes
from .signs import press_the_tick
from .sprites import Picture

PODIUM = Box(0, 0, WIDTH, 30)
NOTES = Box(82, 0, WIDTH - 82, 30)
NAME = Box(68, 0, WIDTH - 68, 9)
ORDERS = Box(29, 0, WIDTH - 29, 32)
BADGES_Y, COUNTS_Y = 35, 46
BADGES = {
    Praise.REPAIRED: "mini-hammer",
    Praise.CAME_BACK: "rocket",
    Praise.MOST_TILES: "mini-stack",
    Praise.LAST_STEP: "pennant",
    Praise.SHARED: "heart",
    Praise.BUILT: "mini-bridge",
    Praise.BROUGHT_FRUIT: "mini-basket",
    Praise.CAME_ALONG: "star",
}


def draw_winner(canvas: Canvas, view: View, game: Game, line: Picture) -> None:
    """Draw the crowned winners, the donkey with its new gift, and each player's badge and count."""
    _celebration(canvas, view, game, line)
    praised = praise(view.running_match)
    for fruit, place in player_boxes(game.players).items():
        badge = BADGES[praised[fruit]] if fruit in praised else "mini-crown"
        canvas.centre(_with_cards_held(badge, game.held.get(fruit)), place._replace(y=BADGES_Y, height=9))
        canvas.centre(row(fruit, number(game.basket[fruit]), gap=2), place._replace(y=COUNTS_Y, height=16))


def _celebration(canvas: Canvas, view: View, game: Game, line: Picture) -> None:
    """Draw the winners and, if there is room, the donkey and what to do next."""
    winners = game.winners
    if len(winners) == len(Fruit):
        _podium(canvas, winners, PODIUM)
        return
    left = 0
    if len(winners) <= 2:
        mood = "face-asleep" if view.running_match.ended_by_bedtime else "face-happy"
        gift = view.memory.new_gift
        canvas.put(wearing(mood, gift) if gift else face(view, mood), 0, 0)
        left = ORDERS.x
    _podium(canvas, winners, PODIUM._replace(x=left, width=NOTES.x - 2 - left))
    if len(winners) == 1 and (name := view.names.get(winners[0])):
        canvas.centre(short_text(name.written, NAME.width), NAME)
        canvas.centre(press_the_tick(), NOTES._replace(y=NAME.height, height=NOTES.height - NAME.height))
        return
    heading = [line] if len(winners) == 1 else []
    canvas.centre(column(*heading, press_the_tick(), gap=3), NOTES)


def _podium(canvas: Canvas, winners: tuple[Fruit, ...], box: Box) -> None:
    pitch = box.width // len(winners)
    for seat, fruit in enumerate(winners):
        place = Box(box.x + seat * pitch, 6, pitch, 24)
        canvas.centre(f"big-{fruit}", place)
        canvas.fill(place._replace(height=3), lit=False)
        canvas.centre("crown", place._replace(y=0, height=8))


def _with_cards_held(badge: str, held: int | None) -> Picture:
    """Return a player's badge. After a tie-break it also shows how many cards the player held."""
    if held is None:
        return row("glint", badge, "glint", gap=2)
    return row(badge, row("mini-card", text(str(held)), gap=1), gap=3)
