"""The large picture of each incident on a journey."""

from companion.dialogue.view import View
from companion.story import incidents

from ..canvas import Part
from ..compose import column, doubled, row
from ..faces import face
from ..pieces import card


def incident_symbols(view: View, name: str) -> list[Part]:
    """Return the symbols of the incident whose picture has this name."""
    symbols: dict[str, list[Part]] = {
        incidents.SNACK.picture: ["big-carrot", "big-arrow", face(view, "face-happy")],
        incidents.CROW.picture: [face(view, "face-puzzled"), column("big-crow", "big-open-basket", gap=0)],
        incidents.SHOO.picture: [card("minus"), "big-crow-flying"],
        incidents.PECK.picture: [column("big-crow-pecking", "big-open-basket", gap=-3), "big-crow-flying"],
        incidents.SNEEZE.picture: [row(doubled("donkey-bray"), "spray", gap=1)],
        incidents.LATE_ORDER.picture: [*_customer(view), "big-bell"],
        incidents.FRIEND.picture: [doubled("hedgehog"), face(view, "face-happy")],
    }
    return symbols[name]


def _customer(view: View) -> list[Part]:
    market = view.running_match.market
    return [market.icon] if market else []
