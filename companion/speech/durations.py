"""How long sentences take, where no speaker measures it."""

from collections.abc import Iterable

from companion.words.catalogue import translate
from companion.words.messages import Sentence

LETTERS_A_SECOND = 14
PAUSE_S = 0.2


def seconds_to_say(sentences: Iterable[Sentence], language: str) -> float:
    return sum(len(translate(sentence, language)) / LETTERS_A_SECOND + PAUSE_S for sentence in sentences)
