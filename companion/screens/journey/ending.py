"""Draws the end of a journey: the customer's thanks, the party, or the camp at sunset."""

from companion.dialogue.view import View
from companion.story.markets import MARKETS

from ..canvas import HEIGHT, WIDTH, Box, Canvas
from ..compose import doubled, row
from ..finale import STREET_Y, destination, draw_street, stand
from ..gifts import new_gift_picture
from ..guide import GUIDE_CAPTION, PICTURE, draw_step
from ..sprites import Picture, sprite
from .map import small_map

GUESTS_AT_ONCE = 3
HOPS = (0, 2, 3, 2)
STARS = ((6, 4), (24, 9), (58, 2), (72, 14), (116, 22), (118, 3))


def draw_journey_ending(canvas: Canvas, view: View, line: Picture) -> None:
    """Draw the picture that stays when a journey is over."""
    match = view.running_match
    customer = match.market.icon if match.market else "big-market"
    picture = row(customer, "heart", new_gift_picture(view), gap=4) if match.game.arrived else _camp(view)
    draw_step(canvas, picture, small_map(match.market) if match.market else None)
    canvas.centre(line, GUIDE_CAPTION)


def _camp(view: View) -> Picture:
    """Return the donkey asleep beside its tent, with the day's gift."""
    canvas, donkey = Canvas(WIDTH, PICTURE.height), sprite("big-donkey-asleep")
    canvas.put(donkey, 0, PICTURE.height - donkey.height)
    canvas.put("snore", 54, 2)
    canvas.put("moon", 80, 0)
    canvas.put("tent", 62, PICTURE.height - sprite("tent").height)
    if gift := view.memory.new_gift:
        picture = doubled(gift.icon)
        canvas.put(picture, WIDTH - picture.width, PICTURE.height - picture.height)
    for x, y in (8, 2), (102, 3), (120, 0):
        canvas.put("glint", x, y)
    return canvas.image


def draw_thanks(canvas: Canvas, view: View, frame: int) -> None:
    """Draw the customer jumping for joy, while hearts rise."""
    draw_street(canvas)
    stand(canvas, destination(view), WIDTH - destination(view).width, 2 * HOPS[frame % len(HOPS)])
    stand(canvas, sprite("big-donkey"), 10)
    for x, head_start in (69, 0), (72, 16), (66, 32):
        canvas.over("heart", x, 40 - (3 * frame + head_start) % 48)


def draw_party(canvas: Canvas, group: int, frame: int) -> None:
    """Draw three of the customers dancing under rising balloons."""
    for place, x in enumerate(range(2, WIDTH - 7, 19)):
        canvas.put("balloon", x, 10 - (2 * frame + 11 * place) % 24)
    draw_street(canvas)
    for place, guest in enumerate(MARKETS[group * GUESTS_AT_ONCE :][:GUESTS_AT_ONCE]):
        picture = sprite(guest.icon)
        x = (WIDTH - picture.width) * place // (GUESTS_AT_ONCE - 1)
        stand(canvas, picture, x, HOPS[(frame + 2 * place) % len(HOPS)])


def draw_sunset(canvas: Canvas, frame: int) -> None:
    """Draw the sun going to sleep behind the road."""
    canvas.put("big-sun" if frame < 4 else "big-sun-asleep", 88, 10 + 3 * frame // 2)
    canvas.fill(Box(0, STREET_Y - 1, WIDTH + 1, HEIGHT), lit=False)
    draw_street(canvas)
    stand(canvas, sprite("big-donkey"), 2)


def draw_hedgehog(canvas: Canvas, frame: int) -> None:
    """Draw the hedgehog coming to the camp under the stars. It brings the gift."""
    draw_street(canvas)
    for place, (x, y) in enumerate(STARS):
        canvas.centre("sparkle" if (place + frame) % 3 == 0 else "glint", Box(x, y, 7, 7))
    canvas.put("moon", 92, 3)
    stand(canvas, sprite("big-donkey-asleep"), 2)
    stand(canvas, sprite("tent"), 95)
    stand(canvas, sprite("hedgehog"), 124 - 4 * frame, (frame + 1) % 2)
