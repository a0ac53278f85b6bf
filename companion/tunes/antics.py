"""The buzzer's tunes for the antics, written as in `score.py`. The donkey plays one as it joins in."""

from companion.play.antics import Antic

PLOP = "G6:1 C6:1 F5:1 A4:2"
TA_DA = "G6:2 -:1 C7:5"


def _repeat(written: str, times: int) -> str:
    return " ".join([written] * times)


ANTIC_TUNES = {
    Antic.FLY: f"{_repeat('A5:1 A#5:1', 6)} {_repeat('D6:1 D#6:1', 5)} {_repeat('F#5:1 G5:1', 6)} -:4 E7:1",
    Antic.COUNT: "D5:3 -:2 D5:3 -:2 A4:4",
    Antic.HEN: f"{_repeat('E6:1 -:3', 4)} E6:1 -:1 E6:1 -:1 C7:6 A6:2 -:8 C5:1 G6:1",
    Antic.SOCK: "C7:1 D7:1 -:4 C7:1 D7:1 -:8 A6:3 G#6:3 G6:3 F#6:3 F6:3 E6:9",
    Antic.LION: f"{_repeat('A4:1 D5:1', 4)} {_repeat('C5:1 F5:1', 6)} {_repeat('G4:1 C5:1', 4)} -:6 G7:1 -:1 G7:2",
    Antic.SNEEZE: "C6:3 D6:3 -:5 E6:3 F#6:3 -:5 G#6:3 B6:4 -:4 G7:2 C6:1 F5:1 A4:3",
    Antic.TUMMY: f"{_repeat('G4:2 C5:1 A4:2 -:1', 3)} -:8 {_repeat('A#4:0.5 -:0.5', 10)} D5:1 G5:2",
    Antic.KISS: "G5:4 C7:1 -:6 A5:4 D7:1 -:4 C7:1 E7:1 G7:1 E7:1 G7:1 -:5 A4:2 E5:2 -:2 A4:2 E5:2",
    Antic.HIDE: "C6:1 -:5 E6:1 -:5 C6:1 -:5 E6:1 -:11 G6:4 -:1 E6:7",
    Antic.MOO: "A4:3 C5:12 B4:3 A4:4 -:8 A6:1 B6:4 D5:7",
    Antic.GUM: "C5:3 D5:3 E5:3 -:4 E5:3 F#5:3 G#5:3 A#5:3 C6:3 D6:3 -:4 G7:1 C6:1",
    Antic.LEGS: "G4:7 -:1 E6:2 D6:2 C6:2 -:4 C6:1 G6:1 -:3 D6:1 A6:1 -:3 E6:1 B6:1",
    Antic.RAIN: f"{_repeat('F7:0.5 -:5.5', 5)} E7:2 C7:2 A6:2 E7:2 C7:4",
    Antic.GRUMPY: f"C5:4 -:6 A6:1 -:5 {_repeat('D7:1 B6:1 -:1', 4)} {_repeat('A6:1 F#6:1 -:1', 4)}",
    Antic.MOTOR: f"{_repeat('A4:1 -:2', 5)} -:3 C5:2 D5:2 F5:2 A5:2 C6:2 E6:4 -:3 A6:2 -:1 A6:4",
    Antic.HICCUPS: "A5:1 E7:1 -:9 A5:1 E7:1 -:9 F5:3 D5:7 -:8 D6:1 G7:1",
    Antic.PANCAKE: "C5:4 E5:4 -:4 G5:4 C6:4 -:4 E6:4 G6:4 C7:4 E7:6",
}
