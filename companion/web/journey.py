"""What the pages show of a journey: the trays, the sun, the steps before it, the map and its end."""

from __future__ import annotations

from companion.dialogue.flows.set_up import MarketStep, Step, market_steps
from companion.dialogue.incidents import Incident, incidents
from companion.dialogue.view import View
from companion.game import Crow, Journey
from companion.game.journey import LAST_MOVES
from companion.play.markets import MARKETS, Customer, Market
from companion.prompts.customers import STORIES
from companion.speech.journey.endings import CAMPING

from . import labels, pictures
from .album import new_gift_panel
from .pictures import Row
from .wording import Json, words

INCIDENT_PICTURES = {
    Incident.SNACK: "snack",
    Incident.SHOO: "shoo",
    Incident.PECK: "crow-pecking",
    Incident.CROW: "crow",
    Incident.SNEEZE: "sneeze",
    Incident.LATE_ORDER: "bell",
    Incident.FRIEND: "hedgehog",
}
SHOOING = ["crow", "card-minus", "arrow", "shoo"]


def journey_state(view: View, journey: Journey) -> Json:
    """Return what stands in the landscape and below it. `dusk` goes from 0 in the morning to 1 at sunset."""
    market = view.running_match.market
    return {
        "trays": [{"fruit": fruit, "count": count} for fruit, count in journey.trays.items()],
        "basket": [{"fruit": fruit, "basket": count} for fruit, count in journey.basket.items()],
        "snacks": journey.snacks,
        "daylight": journey.daylight,
        "dusk": 0 if journey.arrived else round(1 - journey.daylight / journey.first_daylight, 2),
        "isLate": journey.daylight <= LAST_MOVES and not journey.is_over,
        "isNight": journey.is_over and not journey.arrived,
        "crow": journey.crow,
        "friend": Incident.FRIEND in incidents(view),
        "customer": market and market.customer.icon,
    }


def incident_pictures(view: View) -> Row:
    """Return the pictures of what has happened with the last move."""
    return [INCIDENT_PICTURES[incident] for incident in incidents(view)]


def with_incidents(view: View, orders: list[Row]) -> list[Row]:
    """Return the rows of a move's orders, with a snack or a shooing before them and what else has happened after."""
    happened = incidents(view)
    before = [[INCIDENT_PICTURES[incident]] for incident in happened if incident.is_played]
    after = [[INCIDENT_PICTURES[incident]] for incident in happened if not incident.is_played]
    return [*before, *orders, *after]


def market_poster(view: View, step: MarketStep) -> Json:
    """Return the large pictures of a step before a journey, with the map under the customer (`hero`)."""
    match = view.running_match
    assert match.market
    steps = market_steps(match)
    poster: Json = {"pictures": _market_step(view, match.market, step)}
    if step is MarketStep.CUSTOMER:
        return poster | {"hero": match.market.customer.icon, "map": _map(view, match.market)}
    return poster | {"progress": {"step": steps.index(step) + 1, "steps": len(steps)}}


def arrival_poster(view: View) -> Json:
    """Return the large pictures of a journey that is won: the customer's thanks, or all the guests at the party."""
    market = view.running_match.market
    if not market:
        return {"pictures": [["donkey-cheer", "heart", "market"]], "celebrates": True}
    if market.customer is Customer.PARTY:
        guests = [[customer.icon] for customer in Customer]
        return {"pictures": [["donkey-cheer"], *guests], "celebrates": True}
    thanks = [["full-basket", "heart", "donkey-cheer"]]
    return {"hero": market.customer.icon, "pictures": thanks, "map": _map(view, market), "celebrates": True}


def ending_panel(view: View, journey: Journey) -> Json:
    """Return the customer's thanks or the camp, and the day's gift, in the form of a scene's `orders`."""
    market, gift = view.running_match.market, new_gift_panel(view)
    assert gift, "every journey earns a gift"
    if not journey.arrived:
        return {
            "pictures": [["hedgehog", *gift["pictures"][0]], ["tent", "donkey-asleep"]],
            "text": words(view, CAMPING),
        }
    return gift | {"text": words(view, STORIES[market.customer].thanks)} if market else gift


def _market_step(view: View, market: Market, step: MarketStep) -> list[Row]:
    match = view.running_match
    wish = match.game.trays
    match step:
        case MarketStep.CUSTOMER:
            return [[fruit, str(count)] for fruit, count in wish.items() if count]
        case MarketStep.BRIDGE | MarketStep.TILES if view.fittings.moves_pieces:
            return pictures.for_guide_step(view, Step(step))
        case MarketStep.BRIDGE:
            return [["hand", "arrow", "guide-bridge"], ["at-the-start"]]
        case MarketStep.TILES:
            return [pictures.STACKING]
        case MarketStep.TRAYS:
            onto_a_tray = ["tray"] if view.fittings.moves_pieces else ["arrow", "tray"]
            return [[str(count), fruit, *onto_a_tray] for fruit, count in wish.items() if count]
        case MarketStep.DEAL:
            rows = [["shuffle"], pictures.dealing(match.game.hand_size)]
            if view.fittings.moves_pieces:
                rows = pictures.for_guide_step(view, Step.DEAL)
            elif not match.guided:
                rows = [pictures.STACKING, ["at-the-start"], *rows]
            return [*rows, SHOOING] if Crow in market.happenings else rows
        case MarketStep.GOAL:
            return [["full-basket", "guide-bridge", "arrow", "market"], ["sun", "arrow", "sunset"]]


def _map(view: View, here: Market) -> Json:
    label = words(view, labels.MAP).format(number=here.number, markets=len(MARKETS))
    return {"label": label, "stops": [{"picture": market.customer.icon} for market in MARKETS], "here": here.number}
