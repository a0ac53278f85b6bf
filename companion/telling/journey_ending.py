"""The end of a journey: at the market, at the party, or at sunset."""

from collections.abc import Iterator

from companion.dialogue.beats import Act, Beat, Moment, Priority, Secret
from companion.dialogue.view import View
from companion.game import Journey
from companion.game.pieces import BRIDGE_LENGTH
from companion.play.character import pick
from companion.story.markets import MARKETS, PARTY
from companion.story.tunes import TUNES, Sound
from companion.words.messages import Sentence

from .finale import part, unwrapping
from .prompts.journey import SUN_HAS_SET, WE_MADE_IT
from .prompts.turns import what_next

FALLING_ASLEEP = (
    Sentence("I will count carrots until I fall asleep. One carrot, two carrots, good night."),
    Sentence("The basket is my pillow. Oh, it is a bit lumpy."),
    Sentence("I will fold my ears over my eyes, and dream of you."),
)
CAMPING = Sentence("We will camp here, and try again tomorrow.")
ALMOST = 2  # tiles or pieces of fruit


def journey_ending(view: View, journey: Journey) -> Iterator[Beat]:
    """Yield all that follows the last move's instructions."""
    yield from _at_the_market(view, journey) if journey.arrived else _at_sunset(view, journey)
    yield Beat(what_next(view), Priority.GAME)


def _at_the_market(view: View, journey: Journey) -> Iterator[Beat]:
    yield part(WE_MADE_IT, Moment(Act.ARRIVAL), reveals=Secret.VERDICT)
    if not journey.daylight:
        yield part(Sentence("And with the very last ray of sun!"), Moment(Act.ARRIVAL))
    market = view.running_match.market
    if market is PARTY:
        yield part(market.thanks, Moment(Act.PARTY), Sound(TUNES["party"], "cheers", 2.1))
        yield from unwrapping(view)
        yield part(
            Sentence("Teddy dances with the giant, and the scarecrow dances with a crow!"), Moment(Act.PARTY, count=1)
        )
        yield part(Sentence("You have been to all ten markets. Everybody dance with me!"), Moment(Act.PARTY, count=2))
    elif market:
        yield part(market.thanks, Moment(Act.THANKS), Sound(TUNES["thank-you"], market.icon, 0.85))
        yield from unwrapping(view)
        so_far = Sentence("That was market number {count} on our map.", count=market.number)
        yield Beat(Sentence("Next on our map is the big party!") if market is MARKETS[-2] else so_far, Priority.GAME)


def _at_sunset(view: View, journey: Journey) -> Iterator[Beat]:
    yield part(SUN_HAS_SET, Moment(Act.SUNSET), Sound(TUNES["sunset"], seconds=1.9), Secret.VERDICT)
    yield part(_how_close(journey), Moment(Act.SUNSET))
    yield part(Sentence("Here comes Hedgehog with a thank you for trying."), Moment(Act.CAMP))
    yield from unwrapping(view)
    yield Beat(CAMPING, Priority.GAME, sound=Sound("", "lullaby", 2.1))
    yield Beat(pick(view.running_match, "falling asleep", FALLING_ASLEEP), Priority.GAME)


def _how_close(journey: Journey) -> Sentence:
    tiles = BRIDGE_LENGTH - len(journey.tiles) or int(journey.stuck)
    fruit = sum(journey.trays.values())
    if tiles == 1 and not fruit:
        return Sentence("Just one tile was missing!")
    if fruit == 1 and not tiles:
        return Sentence("Just one fruit was missing!")
    return Sentence("We were so close!") if max(tiles, fruit) <= ALMOST else Sentence("Thank you for walking with me.")
