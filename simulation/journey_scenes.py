"""The journey's scenes, reached by playing the dialogue."""

from companion.dialogue.beats import Act
from companion.dialogue.instructions import Action
from companion.dialogue.state.results import Progress
from companion.dialogue.view import Event, View
from companion.story.markets import MARKETS

from .beat_scenes import showing
from .journeys import Travellers

TWO_TILES = "+bridge pear +bridge plum"  # most markets have their first happening then
CUSTOMERS = [market.name for market in MARKETS]
FIRST_STEPS = ("bridge", "tiles", "trays", "deal", "goal")


def before(customer: str, seed: int = 1) -> Travellers:
    """Return a family that has won all journeys before this customer's, and has not taken its seats yet."""
    won = CUSTOMERS.index(customer)
    return Travellers(seed=seed, older_games=Progress(journeys=won, markets_won=won, gifts=won))


def _market(customer: str, presses: int = 0, seats: str = "plum apple") -> View:
    return before(customer).does(f"{seats} journey" + " !ok" * presses).view


def _going_to(customer: str, words: str = "", seats: str = "plum apple") -> Travellers:
    return before(customer).sets_out(*seats.split()).does(words)


def _with_daylight(left: int) -> View:
    family = _going_to("giant")
    while (journey := family.state.match.journey) and journey.daylight > left:
        family.plays_card("minus")
    return family.view


def _nudged(family: Travellers, event: Event) -> View:
    return family.waits_for(lambda view: view.cue and view.cue.event is event).view


GETTING_READY = {
    "setup-journey": before("picnic").does("plum").points_at("journey").view,
    **{f"market-{customer}": _market(customer) for customer in CUSTOMERS},
    **{f"market-{step}": _market("picnic", presses) for presses, step in enumerate(FIRST_STEPS, 1)},
    "market-deal-alone": _market("picnic", 4, seats="pear"),
    "market-trays-jam": _market("jam", 1),
    "market-trays-pig": _market("pig", 1),
    "market-deal-again": _market("pepper", 2),
    "market-deal-crows": _market("crows", 2),
}
ON_THE_ROAD = {
    "journey-start": _going_to("picnic").view,
    "journey-load": _going_to("picnic", "+orange", seats="plum apple pear orange").view,
    "journey-alone": _going_to("pig", "+bridge pear", seats="orange").view,
    "journey-snack": _going_to("picnic", "+apple +minus").view,
    "journey-snack-tile": _going_to("picnic", "+minus +minus").view,
    "journey-second-snack": _going_to("picnic", "+minus +minus plum").view,
    "journey-broken": _going_to("picnic", "+bridge broken").view,
    "journey-crow": _going_to("crows", TWO_TILES).view,
    "journey-shoo": _going_to("crows", f"{TWO_TILES} +minus").view,
    "journey-peck": _going_to("crows", f"{TWO_TILES} +apple +orange").view,
    "journey-sneeze": _going_to("pepper", TWO_TILES).view,
    "journey-late-order": _going_to("owl", TWO_TILES).view,
    "journey-friend": _going_to("picnic", TWO_TILES).view,
    "journey-repair-and-sneeze": _going_to("pepper", "+bridge broken +bridge plum").view,
    "journey-all-at-once": _going_to("party", f"{TWO_TILES} +bridge broken +bridge apple").view,
    "journey-whole-bridge": _going_to("jam", "+bridge pear " * 9).view,
    "journey-afternoon": _with_daylight(8),
    "journey-three-moves-left": _with_daylight(3),
    "journey-last-move": _with_daylight(1),
    "journey-joker-load": _going_to("jam", "+joker").points_at("load").view,
    "journey-joker-shoo": _going_to("crows", f"{TWO_TILES} +joker").points_at("minus").view,
    "journey-nudge": _nudged(_going_to("crows", TWO_TILES), Event.NUDGE),
    "journey-hint": _nudged(_going_to("pig", "+apple"), Event.HINT),
    "journey-undo": _going_to("picnic", "+minus !back").view,
    "journey-undone": _going_to("owl", f"{TWO_TILES} !back confirm").view,
    "journey-fix": _going_to("picnic", "!ok fix apple").points_at("2").view,
    "journey-fixed": _going_to("picnic", "!ok fix apple 2").view,
    "notice-good-night": _going_to("picnic", "+pear !ok bedtime confirm").view,
}
INCIDENTS = {
    **{
        f"incident-{name}": showing(ON_THE_ROAD[f"journey-{name}"], Act.INCIDENT)
        for name in ("snack", "crow", "shoo", "peck", "sneeze", "late-order", "friend")
    },
    "do-add-to-tray": showing(ON_THE_ROAD["journey-late-order"], Action.ADD_TO_TRAY),
    "do-check-tray": showing(ON_THE_ROAD["journey-undone"], Action.CHECK_TRAY),
}
ENDINGS = {
    "journey-won": _going_to("scarecrow").wins().view,
    "journey-party": _going_to("party").wins().view,
    "sunset": _going_to("owl").loses().view,
}
JOURNEY_CHAPTERS = {
    "Before a journey": GETTING_READY,
    "On a journey": ON_THE_ROAD | INCIDENTS,
    "The end of a journey": ENDINGS,
}
JOURNEY_ANIMATIONS = (
    *("market-giant", "journey-crow", "journey-shoo", "journey-sneeze"),
    *("journey-won", "journey-party", "sunset"),
)
