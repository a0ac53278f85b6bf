"""The buzzer's tunes, and which of them belong to each event.

A note is written as its name and octave, or `-` for a rest, then `:` and its length in half frames.
"""

import math
from collections.abc import Iterable, Iterator
from itertools import takewhile

from companion.dialogue.flows.album import Album, gift_of
from companion.dialogue.flows.card_play import AskTile
from companion.dialogue.flows.set_up import Guide, MarketScreen
from companion.dialogue.view import Cue, Event, View
from companion.game import Arrived, Effect, Flipped, Journey, Laid, Loaded, Pecked, Swap, SwapHand, Tile, Unloaded
from companion.prompts.notices import Tone, remark
from companion.speech.finale_steps import Act
from companion.timing import FIRST_FRAME_S, FRAME_S, antic_times, finale_times, shows_the_map

from .antics import ANTIC_TUNES, PLOP, TA_DA
from .beeps import beep_code
from .gifts import GIFT_TUNES
from .journey import JOURNEY_TUNES, ending_names, journey_move_names

Note = tuple[float, float]  # hertz and seconds

BEAT_S = FRAME_S / 2
SCALE = ("C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B")
TUNES = {
    # The four differ in rhythm and in direction, so a child needs no ear for pitch.
    "apple": "C6:3 -:1 G6:7",  # a leap up
    "pear": "A6:2 F#6:2 D6:6",  # three steps down
    "orange": "E6:1 -:1 E6:1 -:1 E6:1 -:1 E6:4",  # a drum roll on one note
    "plum": "B6:2 D7:2 B6:2 D7:2 G6:4",  # a warble
    "load": "E6:1 G6:1 C7:1 E7:2",
    "minus": "E7:1 C7:1 A6:1 F6:1 D6:1 A#5:2",
    "step": "G6:1 -:1 D6:1 -:1 G6:1 -:1 D6:1",
    "crash": "F7:1 B5:1 D7:1 F5:1 G#6:1 D5:1 G#4:2",
    "bray": "A6:1 B6:3 D5:4 -:1 A6:1 B6:2 C#5:5",
    "repair": "A5:1 -:2 A5:1 -:2 A6:2",
    "swap": "D6:1 A6:1 -:1 A6:1 D6:1",
    "start": "G5:2 C6:2 E6:2 G6:3 E6:1 G6:4",
    "undo": "G6:1 F6:1 E6:1 D6:1 C6:2",
    "tie": "G6:2 -:1 G6:2 -:1 G#6:4",
    "refusal": "E6:3 -:1 C#6:5",
    "notice": "A5:1 -:1 A5:1",
    "question": "D6:2 E6:1 A6:3",
    "tile": "G5:1 -:1 G5:1 -:1 D6:1 G6:4",  # knock, knock, what comes up?
    "accepted": "A6:1 D7:2",
    "click": "C7:0.3",
    "robot": "C7:1 F6:1 D#7:1 G#6:1 -:1 F7:1 C6:1",
    "nudge": "G6:3 E6:5",  # yoo-hoo
    "yawn": "E6:1 A6:4 G6:1 F6:1 D6:1 A5:3",
    "page": "C6:1 F6:1 A6:2",
    "fault": "A#5:4 -:1 E5:4 -:1 A#5:4 -:1 E5:4",
    **GIFT_TUNES,
    **JOURNEY_TUNES,
    "arrival": "C6:1 -:1 G5:1 -:1 E6:1 -:1 G5:1 -:1 G6:1 -:1 G5:1 -:1 E6:1 -:1 G6:1 -:1 A6:1 B6:3 D6:6",
    # The fruit tumbles out, and a clock ticks while the children lay their rows.
    "tipping": "G7:1 E7:1 F7:1 D7:1 E7:1 C7:1 D7:1 B6:1 C7:1 G6:1 E6:1 C6:3 -:10" + " G6:1 -:11 D6:1 -:11" * 4,
    "fanfare": "C7:2 -:1 G6:1 C7:2 E7:3 -:1 D7:2 C7:2 D7:2 -:1 E7:1 G7:8",
    "soft-fanfare": "G6:5 E6:5 G6:5 C7:10",
}
COUNTING = ("C6", "D6", "E6", "F6", "G6", "A6", "B6", "C7", "D7")
EFFECTS = {Loaded: "load", Unloaded: "minus", Flipped: "repair", Laid: "step", Arrived: "arrival"}
BREATH = "-:2"


def tune(view: View) -> tuple[Note, ...]:
    """Return the notes to play for the view's cue, as pairs of hertz and seconds. 0 Hz is a rest."""
    played = [note for _, part in score(view) for note in part]
    if played:  # a speaker has these sounds in its sentences instead
        for begins_at, written in *_antic_sounds(view), *_finale_sounds(view):
            played += [(0, max(begins_at - sum(seconds for _, seconds in played), BEAT_S)), *notes(written)]
    return tuple(played)


def score(view: View) -> list[tuple[str, tuple[Note, ...]]]:
    """Return the view's tune in parts named as in `TUNES`, so that a speaker can replace a part with a real sound."""
    if not (view.cue and view.settings.sound):
        return []
    if written := beep_code(view):
        return [("", notes(written))]
    if view.cue.event is Event.MOVED and isinstance(view.game, Journey) and view.game.is_over:
        return [(name, notes(part)) for name, part in _journey_ending(view)]
    return [part for name in _names(view, view.cue) for part in (("", notes(BREATH)), (name, notes(TUNES[name])))][1:]


def notes(written: str) -> tuple[Note, ...]:
    """Parse a written tune, such as "C6:3 -:1", into pairs of hertz and seconds."""
    return tuple((_hertz(name), float(beats) * BEAT_S) for name, beats in (note.split(":") for note in written.split()))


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
        case Event.OPENED if shows_the_map(view) and (market := view.running_match.market):
            return ["step", market.customer.icon]
        case Event.OPENED if isinstance(view.shown, Guide | MarketScreen):
            return ["page"]
        case Event.CURSOR | Event.ACCEPTED if isinstance(view.shown, Album) and (gift := gift_of(view.selected)):
            return [gift.icon]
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
        case Event.MOVED if view.antic:
            return _move(view)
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
    match = view.running_match
    if match.journey:
        # The fruit that the crow or a happening moves has their tune.
        own_effects = takewhile(lambda effect: effect != Pecked(), match.last_positions[0].effects)
        return journey_move_names(view, match.journey, _effects(own_effects)) or ["accepted"]
    is_swap = isinstance(match.last_entry.move, Swap | SwapHand)
    return _effects(match.last_effects) or ["swap" if is_swap else "accepted"]


def _effects(effects: Iterable[Effect]) -> list[str]:
    names = []
    for effect in effects:
        names += [EFFECTS[type(effect)], *(["crash", "bray"] if effect == Laid(Tile.BROKEN) else [])]
    return names


def _finale_sounds(view: View) -> list[tuple[float, str]]:
    """Return the written tunes with which a buzzer tells the finale, each with the age at which it begins."""
    sounds, counted = [], 0
    for begins_at, sentence in finale_times(view):
        step = sentence.step
        if sentence.sound:
            sounds.append((begins_at, TUNES[sentence.sound.name]))
        elif step and step.counted > counted:
            counted = step.counted
            sounds.append((begins_at, f"{COUNTING[counted - 1]}:4"))
        elif step and step.act is Act.PRAISE:
            sounds.append((begins_at, TUNES[str(step.player)]))
        elif not step and counted and view.game and view.game.turn:  # the count has ended in a tie
            return [*sounds, (begins_at, f"{TUNES['tie']} {BREATH} {TUNES[view.game.turn]}")]
    return sounds


def _antic_sounds(view: View) -> list[tuple[float, str]]:
    """Return the tunes of the view's antic and then the next player's, each with the time at which it begins."""
    if not (antic := view.antic):
        return []
    return list(zip(antic_times(view), (PLOP, ANTIC_TUNES[antic], TA_DA, TUNES[view.mover]), strict=True))


def _journey_ending(view: View) -> Iterator[tuple[str, str]]:
    yield "", f"-:{(FIRST_FRAME_S - FRAME_S) / BEAT_S}"  # frame 0 stays a little longer than the others
    for name, frames in ending_names(view):
        yield name, _fitted(TUNES[name], frames)


def _fitted(written: str, frames: int) -> str:
    """Return a written tune that is cut short, or padded with a rest, to last exactly this many frames."""
    left, kept = 2 * frames, []
    for note in [*written.split(), f"-:{left}"]:
        name, beats = note.split(":")
        if length := min(int(beats), left):
            kept.append(f"{name}:{length}")
            left -= length
    return " ".join(kept)
