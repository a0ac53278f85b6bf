"""The sound effects that come just before a sentence of a journey."""

from collections.abc import Iterable, Iterator

from companion.play.markets import Customer
from companion.prompts.customers import STORIES

from ..priority import Sound, Utterance
from . import events
from .endings import CAMPING

SOUNDS = {
    **dict.fromkeys(events.CROW_LANDS, Sound("caws", 0.6)),
    **dict.fromkeys(events.CROW_PECKS, Sound("pecks", 0.5)),
    **dict.fromkeys(events.SNEEZES, Sound("atishoo", 0.8)),
    **dict.fromkeys(events.LATE_ORDERS, Sound("shop-bell", 0.6)),
    **dict.fromkeys(events.RIDDLES.values(), Sound(Customer.OWL.icon, 0.7)),
    **dict.fromkeys(events.FRIEND_HELPS, Sound("hedgehog", 0.5)),
    **{STORIES[customer].thanks: Sound(customer.icon, 0.85) for customer in Customer},
    STORIES[Customer.PARTY].thanks: Sound("cheers", 2.1),
    CAMPING: Sound("lullaby", 2.1),
}


def with_sounds(utterances: Iterable[Utterance]) -> Iterator[Utterance]:
    """Yield the utterances, each with its sentence's sound if it has one."""
    return (each._replace(sound=SOUNDS.get(each.sentence, each.sound)) for each in utterances)
