"""The tunes that belong to no record.

A note is written as its name and octave, or `-` for a rest, then `:` and its length in 24ths of a second.
"""

from typing import NamedTuple


class Sound(NamedTuple):
    """What is heard as a beat begins. A buzzer plays the tune.

    A speaker plays the effect, or else the tune, for so many seconds before the sentence.
    """

    tune: str
    effect: str = ""
    seconds: float = 0.0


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
    "plop": "G6:1 C6:1 F5:1 A4:2",
    "ta-da": "G6:2 -:1 C7:5",
    # The last three moves of a journey have three, two and one stroke of the evening bell.
    "daylight-3": "F6:2 -:1 F6:2 -:1 F6:2",
    "daylight-2": "D#6:3 -:1 D#6:3",
    "daylight-1": "A#5:7",
    "sunset": "G6:6 E6:6 F6:6 D6:6 E6:4 D6:4 C6:12",
    "thank-you": "E6:2 G6:2 C7:3 -:1 A6:2 C7:2 E7:3 -:1 D7:2 B6:2 C7:8",
    "party": "C6:2 E6:2 G6:2 E6:2 A6:2 A6:2 G6:4 F6:2 A6:2 C7:2 A6:2 D7:2 D7:2 C7:4 G6:2 C7:2 E7:2 G7:4 E7:2 G7:8",
    "arrival": "C6:1 -:1 G5:1 -:1 E6:1 -:1 G5:1 -:1 G6:1 -:1 G5:1 -:1 E6:1 -:1 G6:1 -:1 A6:1 B6:3 D6:6",
    # The fruit tumbles out, and a clock ticks while the children lay their rows.
    "tipping": "G7:1 E7:1 F7:1 D7:1 E7:1 C7:1 D7:1 B6:1 C7:1 G6:1 E6:1 C6:3 -:10" + " G6:1 -:11 D6:1 -:11" * 4,
    "fanfare": "C7:2 -:1 G6:1 C7:2 E7:3 -:1 D7:2 C7:2 D7:2 -:1 E7:1 G7:8",
    "soft-fanfare": "G6:5 E6:5 G6:5 C7:10",
}
COUNTING = ("C6", "D6", "E6", "F6", "G6", "A6", "B6", "C7", "D7")
