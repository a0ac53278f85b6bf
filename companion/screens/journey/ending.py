"""Draws the end of a journey: the customer's thanks, the party, or the camp at sunset."""

from companion.dialogue.state.album import new_gift
from companion.dialogue.view import View
from companion.play.markets import Customer
from companion.timing import PARTY_GROUP_FRAMES, JourneyAct, journey_act_at

from ..album import draw_unwrapping, new_gift_picture
from ..canvas import HEIGHT, WIDTH, Box, Canvas
from ..compose import doubled, row
from ..guide import GUIDE_CAPTION, PICTURE, draw_step
from ..orders import signs_in_lines
from ..sprites import Picture, sprite
from ..turn import draw_turn
from .map import small_map

GROUND_Y = 57
GUESTS_AT_ONCE = 3
HOPS = (0, 2, 3, 2)
ORDERS = Box(0, 0, WIDTH, 32)
BELOW_THE_ORDERS = Box(0, 33, WIDTH, 30)
STARS = ((6, 4), (24, 9), (58, 2), (72, 14), (116, 22), (118, 3))


def draw_journey_ending(canvas: Canvas, view: View, line: Picture, frame: int | None) -> None:
    """Draw one frame of the animation that ends a journey, or the picture that stays if `frame` is None."""
    if frame is None:
        _at_rest(canvas, view, line)
        return
    match = view.running_match
    act, frame = journey_act_at(match, frame)
    match act:
        case JourneyAct.LAST_MOVE:
            draw_turn(canvas, view, match.game, None if view.correction else frame)
        case JourneyAct.ARRIVAL:
            _arrival(canvas, _customer(view), frame)
        case JourneyAct.THANKS:
            _thanks(canvas, _customer(view), frame)
        case JourneyAct.PARTY:
            _party(canvas, frame)
        case JourneyAct.SUNSET:
            _sunset(canvas, frame)
        case JourneyAct.GIFT:
            draw_unwrapping(canvas, view, frame)


def _customer(view: View) -> Picture:
    """Return the customer's picture. A journey that comes from a record has none, and goes to a plain stall."""
    market = view.running_match.market
    return sprite(market.customer.icon) if market else doubled("market")


def _at_rest(canvas: Canvas, view: View, line: Picture) -> None:
    match = view.running_match
    if view.orders and view.moving_pieces:
        canvas.centre(signs_in_lines(view, ORDERS), ORDERS)
        canvas.centre(row("face-happy", "heart") if match.game.arrived else row("face", "sunset"), BELOW_THE_ORDERS)
        return
    picture = row(_customer(view), "heart", new_gift_picture(view), gap=4) if match.game.arrived else _camp(view)
    draw_step(canvas, picture, small_map(match.market) if match.market else None)
    canvas.centre(line, GUIDE_CAPTION)


def _camp(view: View) -> Picture:
    """Return the donkey asleep beside its tent, with the day's gift."""
    canvas, donkey = Canvas(WIDTH, PICTURE.height), sprite("big-donkey-asleep")
    canvas.put(donkey, 0, PICTURE.height - donkey.height)
    canvas.put("snore", 54, 2)
    canvas.put("moon", 80, 0)
    canvas.put("tent", 62, PICTURE.height - sprite("tent").height)
    if gift := new_gift(view.memory):
        picture = doubled(gift.icon)
        canvas.put(picture, WIDTH - picture.width, PICTURE.height - picture.height)
    for x, y in (8, 2), (102, 3), (120, 0):
        canvas.put("glint", x, y)
    return canvas.image


def _street(canvas: Canvas) -> None:
    canvas.put(row(*["street"] * 8, gap=0), -1, GROUND_Y)


def _stand(canvas: Canvas, picture: Picture, x: int, hop: int = 0) -> None:
    canvas.over(picture, x, GROUND_Y - 1 - picture.height - hop)


def _arrival(canvas: Canvas, customer: Picture, frame: int) -> None:
    _street(canvas)
    _stand(canvas, customer, WIDTH - 2 - customer.width)
    _stand(canvas, sprite("big-donkey-stride" if frame % 4 < 2 else "big-donkey"), 3 * frame - 26)


def _thanks(canvas: Canvas, customer: Picture, frame: int) -> None:
    """Draw the customer jumping for joy, while hearts rise."""
    _street(canvas)
    _stand(canvas, customer, WIDTH - 2 - customer.width, 2 * HOPS[frame % len(HOPS)])
    _stand(canvas, sprite("big-donkey"), 7)
    for x, head_start in (69, 0), (72, 16), (66, 32):
        canvas.over("heart", x, 40 - (3 * frame + head_start) % 48)


def _party(canvas: Canvas, frame: int) -> None:
    """Draw all the customers dancing under rising balloons, three at a time."""
    for order, x in enumerate(range(2, WIDTH - 7, 19)):
        canvas.put("balloon", x, 10 - (2 * frame + 11 * order) % 24)
    _street(canvas)
    first = frame // PARTY_GROUP_FRAMES * GUESTS_AT_ONCE
    for place, guest in enumerate(list(Customer)[first : first + GUESTS_AT_ONCE]):
        picture = sprite(guest.icon)
        x = (WIDTH - picture.width) * place // (GUESTS_AT_ONCE - 1)
        _stand(canvas, picture, x, HOPS[(frame + 2 * place) % len(HOPS)])


def _sunset(canvas: Canvas, frame: int) -> None:
    """Draw the sun going to sleep behind the road. Then the stars come out, and the donkey lies down."""
    sun_y = 14 + 3 * frame
    canvas.put("big-sun" if frame < 4 else "big-sun-asleep", 88, sun_y)
    canvas.fill(Box(0, GROUND_Y - 1, WIDTH + 1, HEIGHT), lit=False)
    _street(canvas)
    is_night = sun_y >= GROUND_Y - 10
    _stand(canvas, sprite("big-donkey-asleep" if is_night else "big-donkey"), 2)
    if is_night:
        for order, (x, y) in enumerate(STARS):
            canvas.centre("sparkle" if (order + frame) % 3 == 0 else "glint", Box(x, y, 7, 7))
        canvas.put("moon", 92, 3)
        canvas.over("snore", 62, 42 - frame)
    if sun_y >= GROUND_Y:
        _stand(canvas, sprite("tent"), 95)
        _stand(canvas, sprite("hedgehog"), max(64, 124 - 3 * frame), frame % 2)  # it brings the gift
