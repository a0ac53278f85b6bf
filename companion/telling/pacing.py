"""How long a beat takes, and which picture goes with it."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby

from companion.dialogue.beats import Beat, Moment
from companion.dialogue.instructions import Instruction
from companion.words.catalogue import translate
from companion.words.pauses import PAUSE_MARK, PAUSE_MARK_S

LETTERS_A_SECOND = 14
PAUSE_S = 0.2  # after each sentence
PICTURE_S = 1.5  # the least time for the picture of an instruction


def estimate(beat: Beat, language: str) -> float:
    """Return about how many seconds a beat takes, with its sound and its pauses."""
    text = translate(beat.sentence, language) if beat.sentence else ""
    speech_s = len(text) / LETTERS_A_SECOND + text.count(PAUSE_MARK) * PAUSE_MARK_S + PAUSE_S if text else 0
    return max(speech_s + (beat.sound.seconds if beat.sound else 0), beat.least_s)


def paced(beats: Iterable[Beat], language: str) -> list[Beat]:
    """Return the beats with their final pictures, and with enough time for each instruction's."""
    timed = []
    for picture, group in groupby(_without_gaps(_shown_meanwhile(beats, language)), lambda beat: beat.picture):
        run = list(group)
        least_s = PICTURE_S / len(run) if isinstance(picture, Instruction) else 0
        timed += [replace(beat, picture=picture, least_s=max(beat.least_s, least_s)) for beat in run]
    return timed


def _shown_meanwhile(beats: Iterable[Beat], language: str) -> list[Beat]:
    """Give each instruction that is only shown to the next sentences that have no picture, so that it delays none."""
    script: list[Beat] = []
    unsaid: list[Beat] = []
    shared, left_s = None, 0.0  # the picture that the sentences share now, and how much longer it needs
    for beat in beats:
        seconds = estimate(beat, language)  # for each beat, so that a faulty sentence never reaches the clock
        if not beat.sentence and not beat.sound:
            unsaid.append(beat)
        elif isinstance(beat.picture, Moment):  # the pieces come before the story goes on
            script += [*unsaid, beat]
            unsaid, left_s = [], 0
        elif beat.picture:
            script.append(beat)
            left_s = 0
        else:
            if left_s <= 0:
                shared, left_s = (unsaid.pop(0).picture, PICTURE_S) if unsaid else (None, 0)
            script.append(replace(beat, picture=shared))
            left_s -= seconds
    return script + unsaid


def _without_gaps(beats: list[Beat]) -> list[Beat]:
    """Let each picture stay until the next, so that the display rests only after the last.

    If the first picture is an instruction, it is shown from the start.
    """
    pictured = [at for at, beat in enumerate(beats) if beat.picture]
    if not pictured:
        return beats
    first, last = beats[pictured[0]].picture, pictured[-1]
    picture: Instruction | Moment | None = first if isinstance(first, Instruction) else None
    filled = []
    for beat in beats[:last]:
        picture = beat.picture or picture
        filled.append(replace(beat, picture=picture))
    return filled + beats[last:]
