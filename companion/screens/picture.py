"""Chooses the drawing for each screen, and adds the options, the notice and the fault icons on top."""

from dataclasses import replace

from companion.dialogue.flows.card_play import CardQuestion
from companion.dialogue.flows.children import ChildrenScreen
from companion.dialogue.flows.corrections import Undo
from companion.dialogue.flows.head_start import HeadStartScreen
from companion.dialogue.flows.menu import BigScreenAddress
from companion.dialogue.flows.missed_card import AskForgottenCard
from companion.dialogue.flows.power_off import Goodbye
from companion.dialogue.flows.robot_turn import RobotsTurn
from companion.dialogue.flows.seating import Robot, RobotFruit, SeatingScreen, Setup
from companion.dialogue.flows.set_up import Guide, MarketScreen
from companion.dialogue.flows.startup_errors import NewerFormat, WrongConfig
from companion.dialogue.flows.turns import ConfirmCount, Sunset, Tiebreak, Turn, Winner
from companion.dialogue.view import View
from companion.prompts import Prompt, prompt
from companion.timing import antic_frame_at, awaits_the_finale, brings_a_finale, finale_frame_at, frame_at

from . import children, menus
from .address import draw_address
from .antics import draw_antic
from .canvas import CAPTION, PANEL, SHELF, STAGE, WIDTH, Box, Canvas
from .checks import DeviceSetupScreen, draw_check
from .compose import row
from .faces import face
from .finale import draw_finale
from .font import caption, number
from .guide import GUIDE_CAPTION, draw_guide
from .journey.ending import draw_journey_ending
from .journey.map import draw_map
from .journey.market import draw_market
from .notices import draw_notice
from .nudges import draw_attention, draw_whose_turn
from .options import draw_options
from .questions import draw_question
from .seats import draw_head_start, draw_robot, draw_setup, seated_names
from .sprites import Picture
from .startup_errors import draw_startup_error
from .tiebreak import draw_count_to_confirm, draw_last_orders, draw_tiebreak
from .turn import draw_turn, orders_need_two_lines
from .undo import draw_forgotten_card, draw_undo
from .winner import draw_winner

DRIFT = ((0, 0), (1, 0), (1, 1), (0, 1))
FAULT_SIZE = 13
SHUTDOWN_S = 20

StageScreen = (
    SeatingScreen
    | HeadStartScreen
    | ChildrenScreen
    | CardQuestion
    | Undo
    | AskForgottenCard
    | Tiebreak
    | ConfirmCount
    | RobotsTurn
    | DeviceSetupScreen
    | menus.MenuStageScreen
)


def draw(view: View, age: float) -> Picture:
    """Return the display's picture `age` seconds after the first frame of the view's cue.

    With `math.inf` as the age, it is the picture at rest, after any animation.
    """
    canvas, asked = Canvas(*PANEL), prompt(view)
    frame = frame_at(view, age)
    if finale_frame := finale_frame_at(view, age):
        draw_finale(canvas, view, finale_frame)
    elif isinstance(view.shown, Winner) and awaits_the_finale(view, age):
        draw_turn(canvas, view, view.running_match.game, frame)
    else:
        if brings_a_finale(view) and not awaits_the_finale(view, age):
            view = replace(view, moving_pieces=False)  # the pieces were moved before the count
        _screen(canvas, view, asked, frame)
        if view.options:
            draw_options(canvas, view, asked)
    if (antic_frame := antic_frame_at(view, age)) is not None and view.antic:
        draw_antic(canvas, view, view.antic, antic_frame, age)
    if view.notice:
        draw_notice(canvas, view, view.notice)
    for order, part in enumerate(view.faults):
        corner = Box(WIDTH - FAULT_SIZE - 1, order * (FAULT_SIZE + 1), FAULT_SIZE + 1, FAULT_SIZE + 1)
        canvas.fill(corner, lit=False)
        canvas.put(f"fault-{part}", corner.x + 1, corner.y)
    right, down = DRIFT[view.drift % len(DRIFT)]
    return canvas.image.crop((-right, -down, PANEL[0] - right, PANEL[1] - down))


def _screen(canvas: Canvas, view: View, asked: Prompt, frame: int | None) -> None:
    shown, line = view.shown, caption(view, asked.line(view.selected))
    match shown:
        case MarketScreen() if frame is not None and view.match and view.match.market and not view.nudge:
            draw_map(canvas, view.match.market, frame)
        case MarketScreen():
            draw_market(canvas, view, shown)
            _caption(canvas, view, line, GUIDE_CAPTION, frame)
        case Sunset():
            draw_journey_ending(canvas, view, line, frame)
        case Winner() if view.running_match.journey:
            draw_journey_ending(canvas, view, line, frame)
        case Turn() if view.nudge and not orders_need_two_lines(view):  # a nudge covers no order
            draw_turn(canvas, view, view.running_match.game, None)
            draw_whose_turn(canvas, view, frame)
        case Turn() | RobotsTurn(tiebreak=False):
            draw_turn(canvas, view, view.running_match.game, frame)
        case Tiebreak() | RobotsTurn() if view.orders and view.moving_pieces:
            draw_last_orders(canvas, view)
        case Winner():
            draw_winner(canvas, view, view.running_match.game, line)
        case Setup() if names := seated_names(view):
            draw_setup(canvas, view)
            _caption(canvas, view, names, CAPTION, frame)
        case Guide():
            draw_guide(canvas, view, shown)
            _caption(canvas, view, line, GUIDE_CAPTION, frame)
        case BigScreenAddress():
            draw_address(canvas, view.fittings.big_screen or "")
        case Goodbye():
            canvas.centre(row(face(view, "face-asleep"), "snore"), STAGE)
            canvas.centre(line, CAPTION)
            canvas.centre(row(row("hourglass", number(SHUTDOWN_S)), "arrow", "plug", gap=8), SHELF)
        case WrongConfig() | NewerFormat():
            draw_startup_error(canvas, view, shown, line)
        case _:
            _stage(canvas, view, shown, asked)
            _caption(canvas, view, line, CAPTION, frame)


def _caption(canvas: Canvas, view: View, line: Picture, box: Box, frame: int | None) -> None:
    if view.nudge:
        draw_attention(canvas, view, line, box, frame)
    elif not view.notice:  # a notice has its own caption
        canvas.centre(line, box)


def _stage(canvas: Canvas, view: View, shown: StageScreen, asked: Prompt) -> None:
    if isinstance(shown, Setup):
        draw_setup(canvas, view)
    elif isinstance(shown, Robot | RobotFruit):
        draw_robot(canvas, view, shown)
    elif isinstance(shown, HeadStartScreen):
        draw_head_start(canvas, view, shown)
    elif isinstance(shown, ChildrenScreen):
        canvas.centre(children.stage(view, shown, asked), STAGE)
    elif isinstance(shown, CardQuestion):
        draw_question(canvas, view, shown)
    elif isinstance(shown, AskForgottenCard):
        draw_forgotten_card(canvas, view, shown)
    elif isinstance(shown, Undo):
        draw_undo(canvas, view, shown)
    elif isinstance(shown, Tiebreak | RobotsTurn):
        draw_tiebreak(canvas, view, view.running_match.game)
    elif isinstance(shown, ConfirmCount):
        draw_count_to_confirm(canvas, view, shown.count)
    elif isinstance(shown, DeviceSetupScreen):
        draw_check(canvas, view, shown, asked)
    else:
        canvas.centre(menus.stage(view, shown, asked), STAGE)
