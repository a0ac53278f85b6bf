"""Chooses the drawing for a moment of the story that takes the whole display."""

from companion.dialogue.beats import Act, Moment
from companion.dialogue.view import View

from . import finale
from .antics import draw_antic
from .canvas import Canvas
from .gifts import draw_gift, draw_parcel
from .journey import ending
from .journey.map import draw_map

ON_THE_STAGE = (Act.RECALLING, Act.CARDS, Act.INCIDENT, Act.HELD)  # these leave the shelf in sight


def draw_moment(canvas: Canvas, view: View, moment: Moment, frame: int) -> None:
    """Draw one frame of a moment."""
    match moment.act:
        case Act.MAP:
            draw_map(canvas, view, frame)
        case Act.ANTIC:
            draw_antic(canvas, moment.name, frame)
        case Act.ARRIVAL:
            finale.draw_arrival(canvas, view, frame)
        case Act.TIPPING_OUT:
            finale.draw_tipping_out(canvas, view, frame)
        case Act.COUNTING:
            finale.draw_rows(canvas, view, moment.count, frame)
        case Act.VERDICT:
            finale.draw_verdict(canvas, view, frame)
        case Act.PRAISE:
            assert moment.player
            finale.draw_kind_word(canvas, view, moment.player, frame)
        case Act.THANKS:
            ending.draw_thanks(canvas, view, frame)
        case Act.PARTY:
            ending.draw_party(canvas, moment.count, frame)
        case Act.SUNSET:
            ending.draw_sunset(canvas, frame)
        case Act.CAMP:
            ending.draw_hedgehog(canvas, frame)
        case Act.PARCEL:
            draw_parcel(canvas, frame)
        case Act.GIFT:
            draw_gift(canvas, view, frame)
        case Act.RECALLING | Act.CARDS | Act.INCIDENT | Act.HELD:
            raise ValueError(f"{moment.act} is drawn on the stage")
