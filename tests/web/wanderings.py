"""Every screen of the table, as somebody reaches it who looks into the corners of the menu and clicks on anything."""

from functools import cache
from random import Random

from companion.dialogue import machine
from companion.dialogue.settings import SETTINGS
from companion.web.table.clicks import Choose, Press, Tap, TurnUp, may_tap
from tests.web.sitting import Sitting

SEATINGS = [("apple", "pear"), ("plum", "clever orange", "apple"), ("gentle pear", "apple", "orange", "plum")]
CORNERS = [("fix", "turn"), ("fix", "apple"), ("power-off", "confirm"), *(("settings", name) for name in SETTINGS)]


@cache
def wandered_states():
    """One for each screen, options, notice and event."""
    sittings = [*map(_in_a_corner, CORNERS), *map(_clicking_on_anything, range(12))]
    return list(
        {
            (view.screen, view.options, view.notice, view.cue and view.cue.event): state
            for sitting in sittings
            for state, view in zip(sitting.states, sitting.views, strict=True)
        }.values()
    )


@cache
def wanderings():
    return [machine.view(state) for state in wandered_states()]


def fullest_states():
    """One for each screen: that with the most options, and then the most to do with the pieces."""

    def fullness(pair):
        _, view = pair
        return len(view.options), len(view.game.effects) if view.game else 0

    pairs = sorted(zip(wandered_states(), wanderings(), strict=True), key=fullness)
    return list({view.screen: state for state, view in pairs}.values())


def _in_a_corner(path):
    sitting = Sitting("apple", "pear")
    sitting.choose(*path)
    return sitting


def _clicking_on_anything(seed):
    random, sitting = Random(seed), Sitting(*SEATINGS[seed % 3] if seed > 2 else (), seed=seed)
    for _ in range(400):
        view = sitting.view
        clicks = [*map(Tap, may_tap(view)), TurnUp(), *map(Press, ("ok", "back", "left"))]
        clicks += [Choose(view.screen, option) for option in view.options]
        if view.screen in ("turn", "tile", "joker") and random.random() < 0.7:
            sitting.follow_the_hint()
        else:
            sitting.click(random.choice(clicks))
    return sitting
