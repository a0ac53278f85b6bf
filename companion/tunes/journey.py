"""The journey's tunes, written as in score.py. A speaker plays the effect of the same name, if there is one."""

from companion.dialogue.incidents import incidents
from companion.dialogue.view import View
from companion.game import Journey, Loaded
from companion.game.journey import LAST_MOVES
from companion.timing import JourneyAct, journey_acts

from .gifts import gift_tune_names

JOURNEY_TUNES = {
    "snack": "E5:1 C5:1 -:1 E5:1 C5:1 -:1 G5:2",  # munch, munch, yum
    "crow": "D#6:1 D6:1 B5:2 -:2 D#6:1 D6:1 B5:2",
    "shoo": "B5:1 D#6:1 C6:1 F6:1 D6:1 G#6:1 F6:1 C7:2",  # it flutters up and away
    "peck": "F7:1 -:2 F7:1 -:2 D6:1 A#5:2",
    "sneeze": "E6:2 -:1 G6:2 -:1 A#6:3 -:1 G7:1 C6:1 F5:2",
    "late-order": "E7:2 -:1 E7:2 -:1 C7:4",  # a shop's bell
    "friend": "G6:1 A6:1 G6:1 E6:1 G6:2 C7:3",
    # The last three moves have three, two and one stroke of the evening bell.
    "daylight-3": "F6:2 -:1 F6:2 -:1 F6:2",
    "daylight-2": "D#6:3 -:1 D#6:3",
    "daylight-1": "A#5:7",
    "sunset": "G6:6 E6:6 F6:6 D6:6 E6:4 D6:4 C6:12",
    "thank-you": "E6:2 G6:2 C7:3 -:1 A6:2 C7:2 E7:3 -:1 D7:2 B6:2 C7:8",
    "party": "C6:2 E6:2 G6:2 E6:2 A6:2 A6:2 G6:4 F6:2 A6:2 C7:2 A6:2 D7:2 D7:2 C7:4 G6:2 C7:2 E7:2 G7:4 E7:2 G7:8",
    "customer-picnic": "C6:3 E6:1 G6:3 E6:1 C6:4",
    "customer-pepper": "A6:0.5 -:1 A6:0.5 -:1 A6:0.5 -:1 A#6:2 A6:2 F6:3",
    "customer-scarecrow": "E6:1 F6:1 E6:1 F6:1 E6:1 F6:1 E6:1 B5:4",
    "customer-owl": "A5:4 -:2 F5:2 -:1 F5:6",
    "customer-jam": "E7:1 G7:1 -:1 E7:1 G7:1 -:1 C7:3",
    "customer-giant": "C5:4 -:2 G4:4 -:2 C5:3 G4:5",
    "customer-pig": "F5:1 A#5:2 -:2 F5:1 A#5:2 -:1 F6:2",
    "customer-crows": "A5:1 F5:3 -:1 E6:1 C6:2 -:1 A6:1 F6:1",
    "customer-stairs": "C6:3 D6:3 E6:3 F6:3 G6:5",
    "customer-party": "G6:1 -:1 G6:1 C7:3 G6:1 C7:1 E7:5",
}


def journey_move_names(view: View, journey: Journey, effects: list[str]) -> list[str]:
    """Return the names of the tunes for a move, given those of its effects on the pieces.

    A snack or a shooing comes before them. The crow, a happening and the evening bell come after.
    """
    happened = incidents(view)
    before: list[str] = [incident for incident in happened if incident.is_played]
    after: list[str] = [incident for incident in happened if not incident.is_played]
    if journey.daylight <= LAST_MOVES and not view.correction:
        after.append(f"daylight-{journey.daylight}")
    return [*before, *effects, *after]


def ending_names(view: View) -> list[tuple[str, int]]:
    """Return the name of the tune for each act that ends a journey, with the act's number of frames."""
    match = view.running_match
    names = {
        JourneyAct.LAST_MOVE: "load" if Loaded in map(type, match.last_effects) else "step",
        JourneyAct.ARRIVAL: "arrival",
        JourneyAct.THANKS: "thank-you",
        JourneyAct.PARTY: "party",
        JourneyAct.SUNSET: "sunset",
        JourneyAct.GIFT: gift_tune_names(view)[0],
    }
    if incidents(view) and not match.last_effects:
        names[JourneyAct.LAST_MOVE] = incidents(view)[0]
    return [(names[act], frames) for act, frames in journey_acts(match).items()]
