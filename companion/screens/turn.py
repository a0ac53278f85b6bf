"""Draws the turn screen: the bridge, the orders and the scores.

Each of the three bands covers whole pages of the display's memory.
"""

from companion.dialogue.flows.robot_turn import RobotsTurn
from companion.dialogue.orders import Action
from companion.dialogue.view import Event, View
from companion.game import Fruit, Game, Journey

from .bridge import draw_bridge
from .canvas import WIDTH, Box, Canvas
from .compose import row
from .guide import draw_reminder
from .journey.shelf import draw_shelf
from .journey.sky import story_signs
from .orders import card_sign, discard_sign, fruits_moved, sign, signs, signs_in_lines, tasks
from .pieces import away_score_tag, is_robot, player_boxes, robot_score_tag, score_tag
from .signs import play_a_card
from .sprites import Picture, sprite
from .table_check import table_check

ORDERS = Box(0, 24, WIDTH, 16)
BESIDE_THE_CARDS = ORDERS._replace(width=WIDTH - 26)
ABOVE_THE_SHELF = Box(0, 0, WIDTH, 40)
FLIGHT_FRAMES = 7
FLIGHT_HEIGHT = 22
NARROWEST_GAP, WIDEST_GAP = 2, 8


def _reminds(view: View) -> bool:
    return view.last_change is Event.STARTED and bool(view.orders)


def draw_turn(canvas: Canvas, view: View, game: Game, frame: int | None) -> None:
    """Draw the turn screen in one frame of its animation, or at rest if `frame` is None."""
    trays = draw_shelf(canvas, game) if isinstance(game, Journey) else _baskets(canvas, view, game)
    if _reminds(view) and not (view.nudge or _robot_has_chosen(view)):
        draw_reminder(canvas, view)
    elif isinstance(game, Journey) and orders_need_two_lines(view):
        canvas.centre(signs_in_lines(view, ABOVE_THE_SHELF, story_signs(view, game)), ABOVE_THE_SHELF)
    else:
        draw_bridge(canvas, view, game, frame)
        basket_x = _orders(canvas, view, game)
        if frame:
            _fly(canvas, view, frame, trays, basket_x)
    if view.locked:
        canvas.over("mini-lock", 0, 0)


def orders_need_two_lines(view: View) -> bool:
    """Return whether the orders also need the bridge's band, as those of a repair with a happening do."""
    if view.correction or not view.running_match.journey or _reminds(view):
        return False
    widths = [sign(task, small=True).width + NARROWEST_GAP for task in tasks(view.orders)]
    return sum(widths) - NARROWEST_GAP > BESIDE_THE_CARDS.width


def _baskets(canvas: Canvas, view: View, game: Game) -> dict[Fruit, Box]:
    """Draw each player's count of fruit in the basket, and return the box that each covers."""
    basket, trays = game.basket, {}
    for fruit, place in player_boxes(game.players).items():
        # The finale begins on this picture, and must not give a surprise away.
        count = "?" if view.settings.surprise else basket[fruit]
        robot, has_turn = is_robot(view, fruit), fruit == game.turn
        picture = robot_score_tag(fruit, count) if robot and has_turn else score_tag(fruit, count, robot, has_turn)
        trays[fruit] = canvas.centre(away_score_tag(fruit, count) if fruit in game.away else picture, place)
    return trays


def _orders(canvas: Canvas, view: View, game: Game) -> int:
    """Draw the band of orders, and return the x position of the basket in it, or 0 if it shows none."""
    orders = () if _reminds(view) or _robot_has_chosen(view) else view.orders
    if view.correction and orders:
        canvas.centre(table_check(view, ORDERS.width), ORDERS)
        return 0
    all_tasks, cards = tasks(orders), card_sign(orders)
    # A lone sign stands in one place, with or without the cards, so that the next changes few bytes.
    room = BESIDE_THE_CARDS if cards or len(all_tasks) == 1 else ORDERS
    if cards:
        canvas.put(cards, WIDTH - cards.width, ORDERS.y)
    if not all_tasks:
        canvas.centre(discard_sign(orders) or _nothing_to_move(view, game), room)
        return 0
    pictures = signs(all_tasks, room.width, NARROWEST_GAP)
    spare = room.width - sum(picture.width for picture in pictures)
    gap = min(WIDEST_GAP, max(NARROWEST_GAP, spare // len(pictures)))
    x, basket_x = canvas.centre(row(*pictures, gap=gap), room).x, 0
    for task, picture in zip(all_tasks, pictures, strict=True):
        if task.action in (Action.LOAD, Action.UNLOAD):
            basket_x = x + picture.width - sprite("basket").width
        x += picture.width + gap
    return basket_x


def _nothing_to_move(view: View, game: Game) -> Picture:
    if game.is_over or game.arrived:
        return row("finish" if game.arrived else "sunset")
    return row("robot", "hand") if view.running_match.robot_to_move else play_a_card(view)


def _robot_has_chosen(view: View) -> bool:
    """Return whether the robot has shown its card. The last orders then stay hidden, or they would look new."""
    return isinstance(view.shown, RobotsTurn) and view.shown.chosen is not None


def _fly(canvas: Canvas, view: View, frame: int, trays: dict[Fruit, Box], basket_x: int) -> None:
    """Draw one frame of each fruit's flight between its owner's score and the basket."""
    loaded = fruits_moved(view.orders, Action.LOAD)
    steps = [(fruit, frame - 2 * order) for order, fruit in enumerate(loaded)]
    steps += [(fruit, FLIGHT_FRAMES + 1 - frame) for fruit in fruits_moved(view.orders, Action.UNLOAD)]
    for fruit, step in steps:
        if 0 < step <= FLIGHT_FRAMES:
            way = step / FLIGHT_FRAMES
            picture = sprite(fruit if step < FLIGHT_FRAMES else f"mini-{fruit}")
            x = (1 - way) * (trays[fruit].x + 10) + way * (basket_x + 10)
            y = (1 - way) * (trays[fruit].y + 11) + way * ORDERS.y - 4 * FLIGHT_HEIGHT * way * (1 - way)
            canvas.over(picture, round(x) - picture.width // 2, round(y) - picture.height // 2)
    if loaded and frame > FLIGHT_FRAMES:
        glint = "sparkle" if frame % 2 else "glint"
        for x in basket_x - 4, basket_x + 17:
            canvas.centre(glint, Box(x, ORDERS.y - 1, 7, 7))
