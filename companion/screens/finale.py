"""Draws the moments of the finale."""

from companion.dialogue.view import View
from companion.game import Fruit
from companion.telling.finale import is_a_party

from .canvas import HEIGHT, WIDTH, Box, Canvas
from .compose import column, doubled, row
from .faces import face, large_face
from .font import large_text, number, short_text
from .gifts import WHOLE
from .pieces import in_the_basket
from .sprites import Picture, sprite

STREET_Y = 57
STEPS = 9
FLAKES = 14
DONKEY = Box(0, 0, 56, HEIGHT)
WINNERS = Box(WIDTH - 64, 0, 64, HEIGHT)
FRUIT_PITCH = 12
COUNT_WIDTH = 16


def draw_street(canvas: Canvas) -> None:
    """Draw the street at the foot of the display."""
    canvas.put(row(*["street"] * 8, gap=0), -1, STREET_Y)


def stand(canvas: Canvas, picture: Picture, x: int, hop: int = 0) -> None:
    """Draw a figure on the street, or so many pixels above it."""
    canvas.over(picture, x, STREET_Y - 1 - picture.height - hop)


def destination(view: View) -> Picture:
    """Return the customer's picture, or a plain stall if the game has no customer."""
    market = view.running_match.market
    return sprite(market.icon if market else "stall")


def draw_arrival(canvas: Canvas, view: View, frame: int) -> None:
    """Draw the donkey walking up to the market."""
    draw_street(canvas)
    stand(canvas, destination(view), WIDTH - destination(view).width)
    pose = "big-donkey-stride" if frame < STEPS and frame % 4 < 2 else "big-donkey"
    stand(canvas, sprite(pose), 4 * min(frame, STEPS) - 26)
    if frame >= STEPS:
        canvas.put("heart", 67, 13 - 3 * (frame - STEPS))


def draw_tipping_out(canvas: Canvas, view: View, frame: int) -> None:
    """Draw the fruit leaving the basket for a row of its own kind. No count is given away."""
    game, frames_left = view.running_match.game, max(7 - frame, 0)
    canvas.centre(in_the_basket((game.players * 3)[: 3 + frames_left // 2]), Box(0, 0, 44, HEIGHT))
    canvas.centre("arrow", Box(46, 0, 18, HEIGHT))
    pieces = 3 - frames_left // 3
    rows = [row(*[f"mini-{fruit}"] * pieces, "and-so-on", gap=3) for fruit in game.players]
    picture = column(*rows, gap=6)
    canvas.put(picture, 72, (HEIGHT - picture.height) // 2)


def draw_rows(canvas: Canvas, view: View, counted: int, frame: int) -> None:
    """Draw each player's row as far as it has been counted. The newest pieces drop into it."""
    game, drop = view.running_match.game, max(2 - frame, 0)
    height = min(22, (HEIGHT + 1) // len(game.players))
    top = (HEIGHT + 1 - height * len(game.players)) // 2
    for seat, (fruit, count) in enumerate(game.basket.items()):
        place, shown = Box(0, top + seat * height, 9, height - 1), min(count, counted)
        canvas.fill(Box(0, place.y + height // 2 + 6, WIDTH - COUNT_WIDTH - 4, 1))
        for order in range(shown):
            lift = drop if order + 1 == counted else 0
            canvas.centre(f"mini-{fruit}", place._replace(x=order * FRUIT_PITCH + 1, y=place.y - lift))
        figure, goes_on = place._replace(x=WIDTH - COUNT_WIDTH, width=COUNT_WIDTH), 0 < counted <= count
        canvas.plate(figure, lit=goes_on)
        canvas.centre(number(shown), figure, lit=not goes_on)


def draw_verdict(canvas: Canvas, view: View, frame: int) -> None:
    """Draw the donkey, and the crowns coming down on the winners."""
    match = view.running_match
    if is_a_party(view):
        _confetti(canvas, frame)
    donkey = large_face("face-asleep" if match.ended_by_bedtime else "face", view.memory.worn_gift)
    canvas.fill(DONKEY, lit=False)
    canvas.centre(donkey, DONKEY)
    winners = match.game.winners
    size, across = (doubled, 1) if len(winners) == 1 else (sprite, 2)
    if len(winners) == 1 and (name := view.names.get(winners[0])):
        _named_winner(canvas, winners[0], name.written, drop=3 * max(0, 5 - frame))
        return
    levels = -(-len(winners) // across)
    width, height, crown = WINNERS.width // across, WINNERS.height // levels, size("crown")
    for seat, winner in enumerate(winners):
        fruit, middle = size(f"big-{winner}"), WINNERS.x + seat % across * width + width // 2
        y = seat // across * height + (height - fruit.height + crown.height) // 2
        canvas.over(fruit, middle - fruit.width // 2, y)
        canvas.over(crown, middle - crown.width // 2, y - crown.height * 3 // 4 - 3 * max(0, 5 - frame))
        _name_tag(canvas, view, winner, Box(middle - width // 2, seat // across * height, width, height))


def _named_winner(canvas: Canvas, fruit: Fruit, name: str, drop: int) -> None:
    """Draw the only winner's fruit and name. The crown is still `drop` pixels up."""
    picture = column(f"big-{fruit}", large_text(name, WINNERS.width), gap=2)
    x, y = WINNERS.x + (WINNERS.width - picture.width) // 2, HEIGHT - picture.height - 6
    canvas.over(picture, x, y)
    canvas.over("crown", WINNERS.x + (WINNERS.width - sprite("crown").width) // 2, y - 6 - drop)


def draw_kind_word(canvas: Canvas, view: View, player: Fruit, frame: int) -> None:
    """Draw the donkey giving a player a heart. The player is as large as the winner was."""
    canvas.centre(face(view, "face-happy"), WHOLE._replace(width=30))
    canvas.centre(column("sparkle", doubled("heart"), "sparkle", gap=min(1 + frame, 4)), Box(34, 0, 30, HEIGHT))
    canvas.centre(doubled(f"big-{player}"), WINNERS)
    _name_tag(canvas, view, player, WINNERS)


def _name_tag(canvas: Canvas, view: View, player: Fruit, place: Box) -> None:
    """Draw a named child's name across the foot of their fruit."""
    if name := view.names.get(player):
        words = short_text(name.written, place.width - 2)
        tag = Box(place.x, place.y + place.height - words.height - 1, place.width, words.height + 1)
        canvas.fill(tag, lit=False)
        canvas.centre(words, tag._replace(y=tag.y + 1, height=words.height))


def _confetti(canvas: Canvas, frame: int) -> None:
    for flake in range(FLAKES):
        x = flake * 47 % (WIDTH - 7)
        y = (flake * 29 + frame * (2 + flake % 3)) % (HEIGHT - 6)
        canvas.centre("glint" if (flake + frame) % 4 else "sparkle", Box(x, y, 7, 7))
