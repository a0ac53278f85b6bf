"""How long a beat takes, and which picture goes with it."""

from collections.abc import Iterable, Iterator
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
    speech_s = len(text) / LETTERS_A_SECOND + text.count(PAUSE_MARK) * PAUSE_MARK_S + PAUSE_S
    return max(speech_s + (beat.sound.seconds if beat.sound else 0), beat.least_s)


def paced(beats: Iterable[Beat], language: str) -> list[Beat]:
    """Return the beats with their final pictures, and with enough time for each instruction's."""
    timed = []
    for picture, group in groupby(_without_gaps(list(_sharing_time(beats, language))), lambda beat: beat.picture):
        run = list(group)
        least_s = PICTURE_S / len(run) if isinstance(picture, Instruction) else 0
        timed += [replace(beat, picture=picture, least_s=max(beat.least_s, least_s)) for beat in run]
    return timed


def _sharing_time(beats: Iterable[Beat], language: str) -> Iterator[Beat]:
    """Show the instructions that are not said during the next sentences that have no picture."""
    unsaid: list[Beat] = []
    shared, left_s = None, 0.0
    for beat in beats:
        if not beat.sentence and not beat.sound:
            unsaid.append(beat)
        elif beat.picture:
            if not isinstance(beat.picture, Instruction):  # the pieces come before the story goes on
                yield from unsaid
                unsaid = []
            left_s = 0
            yield beat
        else:
            if left_s <= 0:
                shared, left_s = (unsaid.pop(0).picture, PICTURE_S) if unsaid else (None, 0)
            left_s -= estimate(beat, language)
            yield replace(beat, picture=shared)
    yield from unsaid


def _without_gaps(beats: list[Beat]) -> Iterator[Beat]:
    """Let each picture stay until the next, so that the display rests only after the last."""
    pictured = [at for at, beat in enumerate(beats) if beat.picture]
    first = beats[pictured[0]].picture if pictured else None
    picture: Instruction | Moment | None = first if isinstance(first, Instruction) else None
    for at, beat in enumerate(beats):
        picture = beat.picture or (picture if pictured and at < pictured[-1] else None)
        yield replace(beat, picture=picture)
