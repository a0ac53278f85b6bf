"""Chooses the drawing for each screen, and adds the options, the notice and the fault icons on top."""

from companion.dialogue.beats import Moment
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
from companion.telling.prompts import Prompt, prompt

from . import children, menus
from .address import draw_address
from .animation import at_age, blinks_on, frame_at, frames
from .canvas import CAPTION, PANEL, PLAY_STAGE, SHELF, STAGE, WIDTH, Box, Canvas
from .checks import DeviceSetupScreen, draw_check
from .compose import row
from .faces import face
from .font import caption, number
from .guide import GUIDE_CAPTION, draw_guide
from .journey.ending import draw_journey_ending
from .journey.market import draw_market
from .moments import ON_THE_STAGE, draw_moment
from .notices import draw_notice
from .options import draw_options
from .questions import draw_question
from .seats import draw_head_start, draw_robot, draw_setup, seated_names
from .sprites import Picture
from .startup_errors import draw_startup_error
from .tiebreak import draw_count_to_confirm, draw_tiebreak
from .turn import draw_stage, draw_turn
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

    If a clock has given the view its beats, the age counts from the start of the picture that is on.
    With `math.inf` as the age, it is the picture at rest, after any animation.
    """
    view, begins_at, _ = at_age(view, age)
    canvas, asked, frame = Canvas(*PANEL), prompt(view), frame_at(view, age - begins_at)
    if isinstance(view.picture, Moment) and view.picture.act not in ON_THE_STAGE:
        draw_moment(canvas, view, view.picture, frames(view) - 1 if frame is None else frame)
    elif view.picture and isinstance(view.shown, Setup):
        draw_stage(canvas, view, frame)
        draw_options(canvas, view, asked)
    elif view.picture or view.awaits_verdict:
        draw_turn(canvas, view, frame)
    else:
        _screen(canvas, view, asked, frame)
        if view.options and not isinstance(view.shown, Tiebreak):  # it shows only the count so far
            draw_options(canvas, view, asked)
    if view.notice:
        draw_notice(canvas, view, view.notice)
    for order, part in enumerate(view.faults):
        corner = Box(WIDTH - FAULT_SIZE - 1, order * (FAULT_SIZE + 1), FAULT_SIZE + 1, FAULT_SIZE + 1)
        canvas.fill(corner, lit=False)
        canvas.put(f"fault-{part}", corner.x + 1, corner.y)
    right, down = DRIFT[view.drift % len(DRIFT)]
    return canvas.image.crop((-right, -down, PANEL[0] - right, PANEL[1] - down))


def with_stage_of(old: Picture, new: Picture) -> Picture:
    """Return the new picture's shelf under the old picture's stage."""
    mixed = new.copy()
    mixed.paste(old.crop((0, 0, PANEL[0], PLAY_STAGE.height)))
    return mixed


def _screen(canvas: Canvas, view: View, asked: Prompt, frame: int | None) -> None:
    shown, line = view.shown, caption(view, asked.line(view.selected))
    match shown:
        case MarketScreen():
            draw_market(canvas, view, shown)
            _caption(canvas, view, line, GUIDE_CAPTION, frame)
        case Winner() | Sunset() if view.running_match.journey:
            draw_journey_ending(canvas, view, line)
        case Turn() | RobotsTurn(tiebreak=False):
            draw_turn(canvas, view, frame)
        case Winner() | Sunset():
            draw_winner(canvas, view)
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
        canvas.plate(box, lit=blinks_on(frame))
        canvas.centre(line, box, lit=not blinks_on(frame))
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
        draw_tiebreak(canvas, view)
    elif isinstance(shown, ConfirmCount):
        draw_count_to_confirm(canvas, view, shown.count)
    elif isinstance(shown, DeviceSetupScreen):
        draw_check(canvas, view, shown, asked)
    else:
        canvas.centre(menus.stage(view, shown, asked), STAGE)
