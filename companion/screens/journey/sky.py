"""The pictures beside the donkey on a journey's turn: what has just happened, and what it is waiting for.

They only tell the story. The pieces to be moved are in the band of orders.
"""

from companion.dialogue.incidents import Incident, incidents
from companion.dialogue.view import View
from companion.game import Journey
from companion.timing import MOVE_FRAMES

from ..canvas import Canvas, Part
from ..compose import bottom_row, column, mirrored, row
from ..pieces import small_card
from ..sprites import Picture
from .shelf import tummy

NOSE_X = 23
CROW_SPEED = 7  # pixels a frame


def draw_flight_or_sneeze(canvas: Canvas, view: View, donkey_x: int, frame: int | None) -> None:
    """Draw the crow as it flies to the donkey or away from it, and the spray of a sneeze."""
    happened = incidents(view)
    if frame and Incident.CROW in happened:
        canvas.over(_flapping(frame), donkey_x + CROW_SPEED * (MOVE_FRAMES - 1 - frame), 0)
    elif frame and Incident.SHOO in happened:
        canvas.over(_flapping(frame), donkey_x - CROW_SPEED * (frame - 1), -(frame // 2))
    if Incident.SNEEZE in happened and (frame is None or frame > MOVE_FRAMES // 2):
        canvas.over("sneeze", donkey_x + NOSE_X + (frame or 0) % 2, 0)


def news_sign(view: View, journey: Journey, frame: int | None) -> Picture | None:
    """Return the picture of the crow and of what has happened with the last move, if any. It is at most 49 by 17."""
    happened, beat = incidents(view), (frame or 0) // 2 % 2
    if frame is not None and (Incident.CROW in happened or Incident.SHOO in happened):
        return None  # the crow is in flight
    visitors: dict[Incident, Part] = {
        Incident.SHOO: "shoo",
        Incident.PECK: "crow" if beat else "crow-pecking",
        Incident.LATE_ORDER: row(mirrored("bell") if beat else "bell", "plus", gap=2),
        Incident.FRIEND: "hedgehog",
    }
    parts = [visitors[incident] for incident in happened if incident in visitors]
    if journey.crow and (parts or Incident.SNEEZE in happened):
        return row(*parts, "crow", gap=2)
    if journey.crow:
        return row("crow", mirrored("mini-arrow"), small_card("minus"), gap=2)
    if happened[-1:] == [Incident.PECK]:
        return bottom_row("mini-basket", *parts, gap=-2)
    if parts:
        return row(*parts, gap=2)
    return _snacks(journey, beat) if happened == [Incident.SNACK] else None


def story_signs(view: View, journey: Journey) -> list[Picture]:
    """Return the pictures of what has happened, for a screen that has no room for the bridge."""
    signs = [row("donkey", "sneeze", gap=1)] if Incident.SNEEZE in incidents(view) else []
    news = news_sign(view, journey, None)
    return [*signs, news] if news else signs


def wish(journey: Journey) -> tuple[Part, str] | None:
    """Return what the donkey is waiting for, and the sprite of what that would bring about."""
    if journey.stuck:
        return small_card("bridge"), "mini-hammer"
    if journey.bridge_is_whole and not journey.arrived:
        return column("few-fruit", "small-tray", gap=-1), "mini-basket"
    return None


def _snacks(journey: Journey, beat: int) -> Picture:
    """Return the donkey's tummy, and what a full one gives. The newest snack blinks."""
    if not journey.snacks:
        return row(*tummy(2 - beat), "heart", gap=3)
    help_given = "mini-basket" if journey.bridge_is_whole else small_card("bridge")
    return row(*tummy(1 - beat), "equals", help_given, gap=3)


def _flapping(frame: int) -> str:
    return "crow-flying" if frame % 2 else "crow-gliding"
