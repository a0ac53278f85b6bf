"""An estimate of how long speech takes, for a device with no speaker that could measure it."""

from collections.abc import Iterable

from companion.words.catalogue import translate
from companion.words.pauses import PAUSE_MARK, PAUSE_MARK_S

from .priority import Sound, Utterance

LETTERS_A_SECOND = 14
PAUSE_S = 0.2  # after each sentence


def seconds_to_say(utterances: Iterable[Utterance], language: str) -> float:
    """Return about how many seconds these utterances take, with their sounds and pauses."""
    return sum(seconds_for_text(translate(each.sentence, language), each.sound) for each in utterances)


def seconds_for_text(text: str, sound: Sound | None = None) -> float:
    """Return about how many seconds one sentence takes, with its pauses and the sound that comes before it."""
    speech_s = len(text) / LETTERS_A_SECOND + text.count(PAUSE_MARK) * PAUSE_MARK_S + PAUSE_S
    return speech_s + (sound.seconds if sound else 0)
