"""An estimate of how long speech takes, for a device with no speaker that could measure it."""

from collections.abc import Iterable

from companion.words.catalogue import translate
from companion.words.messages import Sentence

LETTERS_A_SECOND = 14
PAUSE_S = 0.2


def seconds_to_say(sentences: Iterable[Sentence], language: str) -> float:
    """Return about how many seconds these sentences take to say."""
    return sum(len(translate(sentence, language)) / LETTERS_A_SECOND + PAUSE_S for sentence in sentences)
