"""What the pages show of a journey: the trays, the sun, the steps before it, the map and its end."""

from __future__ import annotations

from companion.dialogue.flows.set_up import MarketStep, market_steps
from companion.dialogue.view import View
from companion.game import Crow, Journey
from companion.game.journey import LAST_MOVES
from companion.story.markets import MARKETS, PARTY, Market

from . import labels, pictures
from .pictures import Row
from .wording import Json, words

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
        "isNight": journey.is_over and not journey.arrived and not view.awaits_verdict,
        "crow": journey.crow,
        "customer": market and market.icon,
    }


def market_poster(view: View, step: MarketStep) -> Json:
    """Return the large pictures of a step before a journey, with the map under the customer (`hero`)."""
    match = view.running_match
    assert match.market
    steps = market_steps(match)
    poster: Json = {"pictures": _market_step(view, match.market, step)}
    if step is MarketStep.CUSTOMER:
        return poster | {"hero": match.market.icon, "map": _map(view, match.market)}
    return poster | {"progress": {"step": steps.index(step) + 1, "steps": len(steps)}}


def arrival_poster(view: View) -> Json:
    """Return the large pictures of a journey that is won: the customer's thanks, or all the guests at the party."""
    market = view.running_match.market
    if not market:
        return {"pictures": [["donkey-cheer", "heart", "market"]], "celebrates": True}
    if market is PARTY:
        guests = [[each.icon] for each in MARKETS]
        return {"pictures": [["donkey-cheer"], *guests], "celebrates": True}
    thanks = [["full-basket", "heart", "donkey-cheer"]]
    return {"hero": market.icon, "pictures": thanks, "map": _map(view, market), "celebrates": True}


def _market_step(view: View, market: Market, step: MarketStep) -> list[Row]:
    match = view.running_match
    wish = match.game.trays
    match step:
        case MarketStep.CUSTOMER:
            return [[fruit, str(count)] for fruit, count in wish.items() if count]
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
                rows = [["draw-pile"]]
            elif not match.guided:
                rows = [pictures.STACKING, ["at-the-start"], *rows]
            return [*rows, SHOOING] if Crow in market.happenings else rows
        case MarketStep.GOAL:
            return [["full-basket", "guide-bridge", "arrow", "market"], ["sun", "arrow", "sunset"]]


def _map(view: View, here: Market) -> Json:
    label = words(view, labels.MAP).format(number=here.number, markets=len(MARKETS))
    return {"label": label, "stops": [{"picture": market.icon} for market in MARKETS], "here": here.number}
