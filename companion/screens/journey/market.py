"""Draws the steps before a journey."""

from companion.dialogue.flows.set_up import MarketScreen, MarketStep, Step, market_steps
from companion.dialogue.view import View
from companion.game import Crow, Fruit, Game
from companion.story.markets import Market

from ..canvas import WIDTH, Box, Canvas
from ..compose import bottom_row, column, row
from ..font import number, text
from ..guide import PICTURE, draw_step, step_dots, step_picture
from ..pieces import heap, small_card
from ..sprites import Picture, sprite
from .map import small_map

CUSTOMER = PICTURE._replace(width=44)
BUBBLE = Box(52, 0, WIDTH - 52, PICTURE.height)
SUN_PATH = ((57, 5), (64, 3), (71, 2), (78, 2), (85, 2), (92, 3), (99, 5), (105, 8), (110, 12), (114, 17))


def draw_market(canvas: Canvas, view: View, shown: MarketScreen) -> None:
    """Draw one step, with the map under the customer and dots for the progress under the others."""
    match = view.running_match
    assert match.market
    steps = market_steps(match)
    dots = step_dots(steps.index(shown.step) + 1, len(steps))
    progress = small_map(match.market) if shown.step is MarketStep.CUSTOMER else dots
    draw_step(canvas, _picture(view, match.market, shown.step), progress)


def _picture(view: View, market: Market, step: MarketStep) -> Picture:
    match = view.running_match
    match step:
        case MarketStep.CUSTOMER:
            return _customer(market, match.game)
        case MarketStep.BRIDGE:
            return step_picture(view, Step.DONKEY)
        case MarketStep.TILES:
            return step_picture(view, Step.TILES)
        case MarketStep.TRAYS:
            return bottom_row(*(_tray(fruit, count) for fruit, count in match.game.trays.items()), gap=1)
        case MarketStep.DEAL:
            return step_picture(view, Step.DEAL) if match.guided or match.virtual else _setting_up(market, match.game)
        case MarketStep.GOAL:
            return _goal()


def _customer(market: Market, game: Game) -> Picture:
    """Return the customer, who thinks of the wish. It is in a bubble, since no piece is to be moved yet."""
    canvas = Canvas(WIDTH, PICTURE.height)
    canvas.centre(market.icon, CUSTOMER)
    canvas.put("thought", CUSTOMER.width + 1, 16)
    canvas.frame(BUBBLE)
    wishes = [row(fruit, number(count), gap=2) for fruit, count in game.trays.items() if count]
    canvas.centre(column(*(row(*wishes[at : at + 2], gap=8) for at in range(0, len(wishes), 2)), gap=2), BUBBLE)
    return canvas.image


def _tray(fruit: Fruit, count: int) -> Picture:
    """Return a tray with each piece that belongs on it, so that a child can lay the same."""
    if not count:
        return sprite("long-tray")
    digit = text(str(count))
    return column(digit.crop(digit.getbbox()), column(heap([fruit] * count), "long-tray", gap=-2))


def _setting_up(market: Market, game: Game) -> Picture:
    """Return the stack, the donkey and the deal. Before a journey with crows, it also shows what shoos them."""
    columns = [
        column("mix", "arrow-down", "tile-stack", gap=2),
        column("arrow-down", "donkey", row("bank", "water", gap=1), gap=2),
        column("mini-mix", "hand", number(game.hand_size), gap=2),
    ]
    if Crow in market.happenings:
        warning, box = Canvas(25, PICTURE.height), Box(0, 0, 25, PICTURE.height)
        warning.frame(box)
        warning.centre(column("shoo", small_card("minus"), gap=3), box)
        columns.append(warning.image)
    return bottom_row(*columns, gap=11)


def _goal() -> Picture:
    """Return the donkey with a full basket on a whole bridge, and the way of the sun above it."""
    canvas = Canvas(WIDTH, PICTURE.height)
    crossing = column(bottom_row("donkey-trot", "arrow", "market", gap=6), row(*["plank"] * 7, gap=1))
    way = bottom_row(column("harvest", "open-basket"), crossing, gap=4)
    canvas.put(way, 0, PICTURE.height - way.height)
    canvas.put("sun", 36, 0)
    for x, y in SUN_PATH:
        canvas.fill(Box(x, y, 2, 1))
    canvas.put("sunset", WIDTH - 17, 21)
    return canvas.image
