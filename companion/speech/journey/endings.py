"""What is said when a journey ends: at the market, at the party, or at sunset."""

from collections.abc import Iterator

from companion.dialogue.view import View
from companion.game import Journey
from companion.game.pieces import BRIDGE_LENGTH
from companion.play.character import pick
from companion.play.markets import MARKETS, Customer
from companion.prompts.customers import STORIES
from companion.prompts.journey import SUN_HAS_SET, WE_MADE_IT
from companion.prompts.turns import what_next
from companion.words.messages import Sentence

from ..gifts import gift_sentences

FALLING_ASLEEP = (
    Sentence("I will count carrots until I fall asleep. One carrot, two carrots, good night."),
    Sentence("The basket is my pillow. Oh, it is a bit lumpy."),
    Sentence("I will fold my ears over my eyes, and dream of you."),
)
CAMPING = Sentence("We will camp here, and try again tomorrow.")
ALMOST = 2  # tiles or pieces of fruit


def ending(view: View, journey: Journey) -> Iterator[Sentence]:
    """Yield all that is said once the last move's orders are given."""
    yield from _at_the_market(view, journey) if journey.arrived else _at_sunset(view, journey)
    yield what_next(view)


def _at_the_market(view: View, journey: Journey) -> Iterator[Sentence]:
    yield WE_MADE_IT
    if not journey.daylight:
        yield Sentence("And with the very last ray of sun!")
    if not (market := view.running_match.market):
        return
    yield STORIES[market.customer].thanks
    yield from gift_sentences(view)
    if market.customer is Customer.PARTY:
        yield Sentence("Teddy dances with the giant, and the scarecrow dances with a crow!")
        yield Sentence("You have been to all ten markets. Everybody dance with me!")
    elif market is MARKETS[-2]:
        yield Sentence("Next on our map is the big party!")
    else:
        yield Sentence("That was market number {count} on our map.", count=market.number)


def _at_sunset(view: View, journey: Journey) -> Iterator[Sentence]:
    yield SUN_HAS_SET
    tiles = BRIDGE_LENGTH - len(journey.tiles) or int(journey.stuck)
    fruit = sum(journey.trays.values())
    if tiles == 1 and not fruit:
        yield Sentence("Just one tile was missing!")
    elif fruit == 1 and not tiles:
        yield Sentence("Just one fruit was missing!")
    elif max(tiles, fruit) <= ALMOST:
        yield Sentence("We were so close!")
    else:
        yield Sentence("Thank you for walking with me.")
    if gift := gift_sentences(view):
        yield Sentence("Here comes Hedgehog with a thank you for trying.")
        yield from gift
    yield CAMPING
    yield pick(view.running_match, "falling asleep", FALLING_ASLEEP)
