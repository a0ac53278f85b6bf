"""The journey's scenes, reached by playing the dialogue."""

from companion.dialogue.state.results import Progress
from companion.dialogue.view import Event, View
from companion.play.markets import Customer

from .journeys import Travellers

TWO_TILES = "+bridge pear +bridge plum"  # most markets have their first happening then
FIRST_STEPS = ("bridge", "tiles", "trays", "deal", "goal")


def before(customer: Customer, seed: int = 1) -> Travellers:
    """Return a family that has won all journeys before this customer's, and has not taken its seats yet."""
    won = list(Customer).index(customer)
    return Travellers(seed=seed, older_games=Progress(journeys=won, markets_won=won, gifts=won))


def _market(customer: Customer, presses: int = 0, seats: str = "plum apple") -> View:
    return before(customer).does(f"{seats} journey" + " !ok" * presses).view


def _going_to(customer: Customer, words: str = "", seats: str = "plum apple") -> Travellers:
    return before(customer).sets_out(*seats.split()).does(words)


def _with_daylight(left: int) -> View:
    family = _going_to(Customer.GIANT)
    while (journey := family.state.match.journey) and journey.daylight > left:
        family.plays_card("minus")
    return family.view


def _at_rest(family: Travellers) -> View:
    return family.waits_for(lambda view: not view.moving_pieces).view


def _nudged(family: Travellers, event: Event) -> View:
    return family.waits_for(lambda view: view.cue and view.cue.event is event).view


GETTING_READY = {
    "setup-journey": before(Customer.PICNIC).does("plum").points_at("journey").view,
    **{f"market-{customer}": _market(customer) for customer in Customer},
    **{f"market-{step}": _market(Customer.PICNIC, presses) for presses, step in enumerate(FIRST_STEPS, 1)},
    "market-deal-alone": _market(Customer.PICNIC, 4, seats="pear"),
    "market-trays-jam": _market(Customer.JAM, 1),
    "market-trays-pig": _market(Customer.PIG, 1),
    "market-deal-again": _market(Customer.PEPPER, 2),
    "market-deal-crows": _market(Customer.CROWS, 2),
}
ON_THE_ROAD = {
    "journey-start": _going_to(Customer.PICNIC).view,
    "journey-load": _going_to(Customer.PICNIC, "+orange", seats="plum apple pear orange").view,
    "journey-alone": _going_to(Customer.PIG, "+bridge pear", seats="orange").view,
    "journey-snack": _going_to(Customer.PICNIC, "+apple +minus").view,
    "journey-snack-tile": _going_to(Customer.PICNIC, "+minus +minus").view,
    "journey-second-snack": _going_to(Customer.PICNIC, "+minus +minus plum").view,
    "journey-broken": _going_to(Customer.PICNIC, "+bridge broken").view,
    "journey-crow": _going_to(Customer.CROWS, TWO_TILES).view,
    "journey-shoo": _going_to(Customer.CROWS, f"{TWO_TILES} +minus").view,
    "journey-peck": _going_to(Customer.CROWS, f"{TWO_TILES} +apple +orange").view,
    "journey-sneeze": _going_to(Customer.PEPPER, TWO_TILES).view,
    "journey-late-order": _going_to(Customer.OWL, TWO_TILES).view,
    "journey-friend": _going_to(Customer.PICNIC, TWO_TILES).view,
    "journey-repair-and-sneeze": _going_to(Customer.PEPPER, "+bridge broken +bridge plum").view,
    "journey-all-at-once": _going_to(Customer.PARTY, f"{TWO_TILES} +bridge broken +bridge apple").view,
    "journey-whole-bridge": _going_to(Customer.JAM, "+bridge pear " * 9).view,
    "journey-afternoon": _with_daylight(8),
    "journey-three-moves-left": _with_daylight(3),
    "journey-last-move": _with_daylight(1),
    "journey-joker-load": _going_to(Customer.JAM, "+joker").points_at("load").view,
    "journey-joker-shoo": _going_to(Customer.CROWS, f"{TWO_TILES} +joker").points_at("minus").view,
    "journey-nudge": _nudged(_going_to(Customer.CROWS, TWO_TILES), Event.NUDGE),
    "journey-hint": _nudged(_going_to(Customer.PIG, "+apple"), Event.HINT),
    "journey-undo": _going_to(Customer.PICNIC, "+minus !back").view,
    "journey-undone": _going_to(Customer.OWL, f"{TWO_TILES} !back confirm").view,
    "journey-fix": _going_to(Customer.PICNIC, "!ok fix apple").points_at("2").view,
    "journey-fixed": _going_to(Customer.PICNIC, "!ok fix apple 2").view,
    "notice-good-night": _going_to(Customer.PICNIC, "+pear !ok bedtime confirm").view,
}
ENDINGS = {
    "journey-won-orders": _going_to(Customer.SCARECROW).wins().view,
    "journey-won": _at_rest(_going_to(Customer.SCARECROW).wins()),
    "journey-party-orders": _going_to(Customer.PARTY).wins().view,
    "journey-party": _at_rest(_going_to(Customer.PARTY).wins()),
    "sunset-orders": _going_to(Customer.OWL).loses().view,
    "sunset": _at_rest(_going_to(Customer.OWL).loses()),
}
JOURNEY_CHAPTERS = {"Before a journey": GETTING_READY, "On a journey": ON_THE_ROAD, "The end of a journey": ENDINGS}
JOURNEY_ANIMATIONS = (
    *("market-giant", "journey-crow", "journey-shoo", "journey-sneeze"),
    *("journey-won-orders", "journey-party-orders", "sunset-orders"),
)
