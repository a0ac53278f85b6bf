"""What a move on a journey adds to the story. Each incident has a picture and a sound."""

from __future__ import annotations

from enum import StrEnum

from companion.game import Crow, FruitFromAFriend, LateOrder, Pecked, Shoo, Snack, Sneeze

from .cues import Event
from .view import View


class Incident(StrEnum):
    """A thing that happens with a move on a journey. Its value is the name of its tune."""

    SNACK = "snack"
    SHOO = "shoo"
    PECK = "peck"
    CROW = "crow"
    SNEEZE = "sneeze"
    LATE_ORDER = "late-order"
    FRIEND = "friend"

    @property
    def is_played(self) -> bool:
        """Whether it is what a player does with a card. The others follow after the move."""
        return self in (Incident.SNACK, Incident.SHOO)


INCIDENT_OF_MOVE: dict[type, Incident] = {
    Snack: Incident.SNACK,
    Shoo: Incident.SHOO,
    Crow: Incident.CROW,
    Sneeze: Incident.SNEEZE,
    LateOrder: Incident.LATE_ORDER,
    FruitFromAFriend: Incident.FRIEND,
}


def incidents(view: View) -> list[Incident]:
    """Return the incidents of the move that has just been made, in their order. An undo or a restart has none."""
    if not (view.match and view.match.journey) or view.last_change is not Event.MOVED or view.correction:
        return []
    found = []
    for game in view.match.last_positions:
        if incident := INCIDENT_OF_MOVE.get(type(game.last_move)):
            found.append(incident)
        if Pecked() in game.effects:
            found.append(Incident.PECK)
    return found
