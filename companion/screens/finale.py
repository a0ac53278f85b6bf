"""Draws the finale, the animation at the end of a game. `timing.act_lengths` says how long each act lasts."""

from companion.dialogue.view import View
from companion.game import Game
from companion.play.character import Ending, ending
from companion.timing import Act, act_lengths, frames_per_fruit

from .canvas import HEIGHT, WIDTH, Box, Canvas
from .compose import doubled, mirrored, row
from .pieces import card, player_boxes
from .sprites import sprite
from .turn import draw_turn
from .winner import draw_counts

STREET_Y = 57
STEPS = 9
TRAY_Y = 32
FLAKES = 14
WINNERS = Box(WIDTH - 52, 0, 52, HEIGHT)


def draw_finale(canvas: Canvas, view: View, game: Game, frame: int) -> None:
    """Draw one frame of the animation that ends a game."""
    lengths = act_lengths(game)
    for act in Act:
        if frame < lengths[act]:
            break
        frame -= lengths[act]
    match act:
        case Act.LAST_MOVE:
            draw_turn(canvas, view, game, None if view.correction else frame)
        case Act.ARRIVAL:
            _arrival(canvas, frame)
        case Act.COUNTING:
            _counting(canvas, game, frame)
        case Act.TIEBREAK:
            _tiebreak(canvas, game, frame)
        case Act.CROWNING:
            _ending(canvas, ending(view.running_match), frame)
            _crowned(canvas, game, crown_up=4 * (lengths[act] - frame), hop=0)
        case Act.CHEERING:
            _confetti(canvas, frame)
            _ending(canvas, ending(view.running_match), lengths[Act.CROWNING] + frame)
            _crowned(canvas, game, crown_up=0, hop=(0, 2, 3, 2)[frame % 4])


def _arrival(canvas: Canvas, frame: int) -> None:
    canvas.put(row(*["street"] * 8, gap=0), -1, STREET_Y)
    canvas.put("stall", WIDTH - sprite("stall").width, STREET_Y - 1 - sprite("stall").height)
    pose = "big-donkey-stride" if frame < STEPS and frame % 4 < 2 else "big-donkey"
    canvas.put(pose, 4 * min(frame, STEPS) - 22, STREET_Y - 1 - sprite(pose).height)
    if frame >= STEPS:
        canvas.put("heart", 67, 13 - 3 * (frame - STEPS))


def _counting(canvas: Canvas, game: Game, frame: int) -> None:
    """Draw the fruit falling onto the trays, one for each player at a time, until all have been counted."""
    beat = frames_per_fruit(game)
    landed, falling = divmod(frame, beat)
    for fruit, place in player_boxes(game.players).items():
        tray = canvas.centre("long-tray", place._replace(y=TRAY_Y, height=5))
        for order in range(min(landed + 1, game.basket[fruit])):
            level, across = divmod(order, 3)
            y = TRAY_Y - 7 - 10 * level - (3 * (beat - falling) if order == landed else 0)
            canvas.centre(f"mini-{fruit}", Box(tray.x + 1 + 10 * across, y, 9, 9))
        if fruit in game.leaders and landed >= game.basket[fruit]:
            canvas.over("sparkle", tray.x + 24 * (frame % 2), 0)
    draw_counts(canvas, game, {fruit: min(count, landed) for fruit, count in game.basket.items()})


def _tiebreak(canvas: Canvas, game: Game, frame: int) -> None:
    """Draw the tied leaders laying down their cards, one by one."""
    for fruit, count in game.held.items():
        place, shown = player_boxes(game.players)[fruit], min(count, frame)
        canvas.centre(card(fruit), place._replace(y=frame % 2, height=28))
        cards = row(*["mini-card"] * shown, gap=1) if shown else "no-mini-card"
        canvas.centre(cards, place._replace(y=30, height=9))
    draw_counts(canvas, game, game.basket)


def _crowned(canvas: Canvas, game: Game, crown_up: int, hop: int) -> None:
    """Draw the winners with their crowns in the right half of the picture."""
    size, across = (doubled, 1) if len(game.winners) == 1 else (sprite, 2)
    levels = -(-len(game.winners) // across)
    width, height, crown = WINNERS.width // across, WINNERS.height // levels, size("crown")
    for seat, winner in enumerate(game.winners):
        fruit, middle = size(f"big-{winner}"), WINNERS.x + seat % across * width + width // 2
        y = seat // across * height + (height - fruit.height + crown.height) // 2 - hop
        canvas.over(fruit, middle - fruit.width // 2, y)
        canvas.over(crown, middle - crown.width // 2, y - crown.height * 3 // 4 - crown_up)


def _ending(canvas: Canvas, how: Ending, frame: int) -> None:
    """Draw what the donkey does at the end, in the left half of the picture."""
    ground = HEIGHT - sprite("big-donkey").height
    match how:
        case Ending.DANCE:
            pose = sprite("big-donkey-stride" if frame % 4 in (1, 2) else "big-donkey")
            canvas.over(mirrored(pose) if frame // 4 % 2 else pose, 6, ground - (0, 4, 6, 2)[frame % 4])
            for x, late in (1, 0), (64, 4):
                canvas.over("note", x, 10 - (frame + late) % 8)
        case Ending.CARROT:
            carrot, eaten = sprite("carrot"), 4 * (frame // 5)
            canvas.over("big-donkey", -1, ground)
            canvas.over(carrot.crop((eaten, 0, *carrot.size)), 53, ground + 25 + frame % 2)
        case Ending.NAP:
            pose = sprite("big-donkey" if frame < 3 else "big-donkey-asleep")
            canvas.over(pose, 0, HEIGHT - pose.height)
            if frame >= 3:
                canvas.over("snore", 57, 28 - frame)


def _confetti(canvas: Canvas, frame: int) -> None:
    for flake in range(FLAKES):
        x = flake * 47 % (WIDTH - 7)
        y = (flake * 29 + frame * (2 + flake % 3)) % (HEIGHT - 6)
        canvas.centre("glint" if (flake + frame) % 4 else "sparkle", Box(x, y, 7, 7))
