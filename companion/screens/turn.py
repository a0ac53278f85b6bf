"""Draws a turn: on the stage one large picture or else the bridge, and below it the shelf."""

from companion.dialogue.beats import Act, Moment
from companion.dialogue.instructions import Action, Instruction
from companion.dialogue.view import View

from .bridge import draw_bridge
from .canvas import PLAY_STAGE, Canvas, Part, picture_of
from .compose import doubled, row
from .faces import face
from .instructions import held_cards, instruction_symbols
from .journey.incidents import incident_symbols
from .pieces import card, large_player
from .rest import draw_rest
from .shelf import draw_shelf
from .sprites import sprite

WIDEST_GAP = 7
SLIDE = (14, 11, 8, 5, 3, 1)  # how far the first symbol is from its place, in each frame


def draw_turn(canvas: Canvas, view: View, frame: int | None) -> None:
    """Draw one frame of a turn, or the picture that stands still if `frame` is None."""
    draw_shelf(canvas, view, frame)
    draw_stage(canvas, view, frame)


def draw_stage(canvas: Canvas, view: View, frame: int | None) -> None:
    """Draw the picture of the beat that is on, or else the bridge."""
    match view.picture:
        case None:
            draw_rest(canvas, view, frame)
        case Instruction(Action.CHECK_BRIDGE) if not view.running_match.game.arrived:
            draw_bridge(canvas, view, None, picture_of("big-rewind") if view.correction else None)
        case Instruction() as instruction:
            _draw_large(canvas, instruction_symbols(instruction, bool(view.correction)), frame)
        case Moment(Act.HELD, count=count, player=player):
            _draw_large(canvas, held_cards(player, count), frame)
        case Moment(Act.CARDS):
            _draw_large(canvas, [*map(card, view.suggested_cards[:4])], frame)
        case Moment(Act.RECALLING, name, player=player) if player:
            remembered = sprite(name) if 2 * sprite(name).height > PLAY_STAGE.height else doubled(name)
            _draw_large(canvas, [face(view, "face-happy"), large_player(player), remembered], frame)
        case Moment(name=name):
            _draw_large(canvas, incident_symbols(view, name), frame)


def _draw_large(canvas: Canvas, symbols: list[Part], frame: int | None) -> None:
    """Draw the symbols in a row. The first slides in, so that the eye starts on the left."""
    pictures = [picture_of(symbol) for symbol in symbols]
    spare = PLAY_STAGE.width - sum(picture.width for picture in pictures)
    gap = min(WIDEST_GAP, spare // max(len(pictures) - 1, 1))
    place = canvas.centre(row(*pictures, gap=gap), PLAY_STAGE)
    if frame is not None and frame < len(SLIDE):
        first = place._replace(width=pictures[0].width)
        canvas.fill(first, lit=False)
        canvas.centre(pictures[0], first._replace(x=first.x - SLIDE[frame]))
