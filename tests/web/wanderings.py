"""Every screen of the table, as somebody reaches it who looks into the corners of the menu and clicks on anything."""

from functools import cache
from random import Random

from companion.dialogue import machine
from companion.dialogue.settings import MENU_SETTINGS
from companion.dialogue.state.children import MOST_CHILDREN
from companion.dialogue.state.results import Progress
from companion.dialogue.view import Event
from companion.game import Card
from companion.play.dealer import BOX
from companion.web.table.clicks import (
    ButtonClick,
    CardClick,
    OptionClick,
    StackClick,
    TypedName,
    clickable_cards,
    own_cards,
)
from companion.words.names import LETTERS
from tests.web.sitting import Sitting

SEATINGS = [("apple", "pear"), ("plum", "clever orange", "apple"), ("gentle pear", "apple", "orange", "plum")]
CORNERS = [("fix", "turn"), ("fix", "apple"), ("power-off", "confirm"), *(("settings", name) for name in MENU_SETTINGS)]


@cache
def wandered_states():
    """One for each screen, options, notice and event."""
    sittings = [
        *map(_in_a_corner, CORNERS),
        *map(_clicking_on_anything, range(12)),
        *_led(),
        _with_names(),
        *map(on_a_journey, (0, 6)),
    ]
    return list(
        {
            (_kind(view), view.options, view.notice, view.cue.event): state
            for sitting in sittings
            for state, view in zip(sitting.states, sitting.views, strict=True)
        }.values()
    )


@cache
def wanderings():
    return [machine.view(state) for state in wandered_states()]


def fullest_states():
    """One for each screen, step of the guide and nudge: that with the most options, and then the most instructions."""

    def fullness(pair):
        _, view = pair
        return len(view.options), len(view.instructions)

    pairs = sorted(zip(wandered_states(), wanderings(), strict=True), key=fullness)
    return list({_kind(view): state for state, view in pairs}.values())


def _kind(view):
    return (
        view.screen,
        view.locked and not view.options,
        view.nudge and view.cue.event,
        getattr(view.shown, "step", None),
        view.screen in ("turn", "winner") and bool(view.match.journey),
    )


def _in_a_corner(path):
    sitting = Sitting("apple", "pear")
    sitting.choose(*path)
    return sitting


def on_a_journey(markets_won):
    """A journey on which a child plays every card that does not help."""
    sitting = Sitting()
    sitting.state = sitting.state.remember(older_games=Progress(journeys=markets_won, markets_won=markets_won))
    sitting.choose("apple", "journey")
    while not sitting.view.game.is_over:
        if sitting.view.screen != "turn":
            sitting.click(ButtonClick("ok"))
            continue
        hand = clickable_cards(sitting.view)
        sitting.click(CardClick(min(hand, key=lambda uid: sitting.view.game.can_play(Card(BOX[uid])))))
    return sitting


def _led():
    """Through the guide with a head start, and under the lock to both nudges and an undo."""
    guided = Sitting()
    guided.choose("apple", "pear", "plum", "orange", "head-start", "apple", "3", "guide")
    guided.play_until(lambda view: view.game and view.game.tiles)
    locked = Sitting("apple", "pear", seed=3, lock=True).play_until(lambda view: view.game.tiles).wait_for(Event.HINT)
    locked.press("back")
    return guided, locked


def _with_names():
    """As many children as there can be, each with a long name, and four of them at the table."""
    sitting = Sitting()
    sitting.choose("menu", "children")
    for letter in LETTERS[:MOST_CHILDREN]:
        sitting.choose("add")
        sitting.click(TypedName(f"{letter}nne-Sophie"))
    sitting.choose("child-1", "remove", "cancel", "cancel", "cancel")
    while cards := own_cards(sitting.view):
        sitting.click(CardClick(min(cards)))
    sitting.choose("start")
    return sitting.play_until()


def _clicking_on_anything(seed):
    random, sitting = Random(seed), Sitting(*SEATINGS[seed % 3] if seed > 2 else (), seed=seed)
    for _ in range(400):
        view = sitting.view
        clicks = [*map(CardClick, clickable_cards(view)), StackClick(), *map(ButtonClick, ("ok", "back", "left"))]
        clicks += [OptionClick(view.screen, option) for option in view.options]
        if view.screen in ("turn", "tile", "joker") and random.random() < 0.7:
            sitting.follow_the_hint()
        else:
            sitting.click(random.choice(clicks))
    return sitting
