"""The buzzer's tunes: one for each cue, and one for each beat that has a sound."""

import math
from itertools import takewhile

from companion.dialogue.beats import Beat
from companion.dialogue.flows.album import Album, gift_of
from companion.dialogue.flows.card_play import AskTile
from companion.dialogue.flows.set_up import SetUpScreen
from companion.dialogue.view import Cue, Event, View
from companion.game import Arrived, Flipped, Laid, Loaded, Pecked, Swap, SwapHand, Tile, Unloaded
from companion.story.tunes import TUNES
from companion.telling.beats import beats
from companion.telling.pacing import estimate
from companion.telling.prompts.notices import Tone, remark

from .beeps import beep_code

Note = tuple[float, float]  # hertz and seconds

UNIT_S = 1 / 24
SCALE = ("C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B")
EFFECTS = {Loaded: "load", Unloaded: "minus", Flipped: "repair", Laid: "step", Arrived: "arrival"}
BREATH = "-:2"


def tune(view: View) -> tuple[Note, ...]:
    """Return the notes to play for the view's cue, as pairs of hertz and seconds. 0 Hz is a rest.

    Unless a clock has given the view its beats, their tunes follow at the estimated times.
    """
    played = [note for _, part in score(view) for note in part]
    begins_at = 0.0
    for beat in beats(view) if view.beats is None else ():
        if own := beat_tune(view, beat):
            played += [(0, max(begins_at - sum(seconds for _, seconds in played), UNIT_S)), *own]
        begins_at += estimate(beat, view.settings.language)
    return tuple(played)


def beat_tune(view: View, beat: Beat) -> tuple[Note, ...]:
    """Return the notes to play as a beat begins."""
    return notes(beat.sound.tune) if beat.sound and view.settings.sound else ()


def score(view: View) -> list[tuple[str, tuple[Note, ...]]]:
    """Return the cue's tune in parts named as in `TUNES`, so that a speaker can replace a part with a real sound."""
    if not (view.cue and view.settings.sound):
        return []
    if written := beep_code(view):
        return [("", notes(written))]
    if (
        isinstance(view.shown, Album)
        and view.cue.event in (Event.CURSOR, Event.ACCEPTED)
        and (gift := gift_of(view.selected))
    ):
        return [("", notes(gift.tune))]
    return [part for name in _names(view, view.cue) for part in (("", notes(BREATH)), (name, notes(TUNES[name])))][1:]


def notes(written: str) -> tuple[Note, ...]:
    """Parse a written tune, such as "C6:3 -:1", into pairs of hertz and seconds."""
    return tuple(
        (_hertz(name), float(length) * UNIT_S) for name, length in (note.split(":") for note in written.split())
    )


def _hertz(name: str) -> float:
    if name == "-":
        return 0
    above_a4 = SCALE.index(name[:-1]) - SCALE.index("A") + 12 * (int(name[-1]) - 4)
    return round(440 * math.pow(2, above_a4 / 12), 1)


def _names(view: View, cue: Cue) -> list[str]:
    turn = [view.game.turn] if view.game and view.game.turn else []
    match cue.event:
        case Event.RESUMED:
            return [*turn] or ["question"]
        case Event.NUDGE:
            return ["nudge", *turn]
        case Event.HINT:
            return ["yawn", *turn]
        case Event.OPENED if isinstance(view.shown, SetUpScreen):
            return ["page"]
        case Event.CURSOR | Event.OPENED | Event.REPEATED | Event.DROPPED:
            return ["click"]
        case Event.QUESTION if isinstance(view.shown, AskTile):
            return ["tile"]
        case Event.QUESTION:
            return ["question"]
        case Event.ACCEPTED | Event.MENDED:
            return ["accepted"]
        case Event.SEATED:
            return [str(fruit) for fruit in view.seats][-1:]
        case Event.STARTED:
            return ["start", *turn]
        case Event.UNDONE:
            return ["undo", *turn]
        case Event.MOVED if Arrived() in view.running_match.last_effects:
            return _move(view)  # the rest is in the finale
        case Event.MOVED:
            return [*_move(view), *turn]
        case Event.NOTICE:
            assert cue.notice
            return [_in_the_tone(remark(view, cue.notice).tone)]
        case Event.FAULT:
            return ["fault"]


def _in_the_tone(tone: Tone) -> str:
    match tone:
        case Tone.GLAD | Tone.MILD | Tone.SLEEPY:
            return "notice"
        case Tone.REFUSAL:
            return "refusal"
        case Tone.ROBOT:
            return "robot"


def _move(view: View) -> list[str]:
    """Return the tunes for what a move does to the pieces. What the crow or a happening does has its own beat."""
    match, names = view.running_match, []
    for effect in takewhile(lambda effect: effect != Pecked(), match.last_positions[0].effects):
        names += [EFFECTS[type(effect)], *(["crash", "bray"] if effect == Laid(Tile.BROKEN) else [])]
    return names or ["swap" if isinstance(match.last_entry.move, Swap | SwapHand) else "accepted"]
