"""How long a sentence stays worth saying."""

from collections.abc import Iterable
from enum import IntEnum, auto
from typing import NamedTuple

from companion.game import Fruit
from companion.words.messages import Sentence

from .finale_steps import FinaleStep


class Priority(IntEnum):
    """How much it takes to cut a sentence off. `script.py` has the rule."""

    REMARK = auto()  # a question, a joke or a call; any new event cuts it off
    SCREEN = auto()  # an order of the open screen, such as a step of the guide; it ends with that screen
    GAME = auto()  # the reminder before a game, or the finale; it ends with the next move
    MOVE = auto()  # an order of a move; it is finished even after the next move
    SECRET = auto()  # an order for fruit while the counts are hidden; no count could make up for it


class Sound(NamedTuple):
    """A sound effect that is played just before a sentence. The sentence begins `seconds` after the sound does."""

    name: str  # in `voice.effect_recipes.RECIPES`, or else in `tunes.score.TUNES`
    seconds: float


class Utterance(NamedTuple):
    """A sentence with its priority. An order also has the player whom it is for."""

    sentence: Sentence
    priority: Priority = Priority.REMARK
    addressee: Fruit | None = None
    sound: Sound | None = None
    step: FinaleStep | None = None


def remarks(*sentences: Sentence) -> list[Utterance]:
    """Return these sentences as utterances that any new event cuts off."""
    return with_priority(Priority.REMARK, sentences)


def with_priority(priority: Priority, sentences: Iterable[Sentence]) -> list[Utterance]:
    """Return these sentences as utterances that all have this priority."""
    return [Utterance(sentence, priority) for sentence in sentences]
