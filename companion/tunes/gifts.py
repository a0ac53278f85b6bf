"""The sound of each gift, written as in `score.py`. None is longer than the act of the finale that shows it."""

from companion.dialogue.state.album import new_gift
from companion.dialogue.view import View
from companion.play.gifts import Gift

GIFT_TUNES = {
    Gift.PARTY_HAT.icon: "G5:2 -:1 G5:1 C6:5 -:1 G5:1 E6:6",
    Gift.DUCK.icon: "F5:1 D5:2 -:2 F5:1 D5:2 -:2 F5:1 D5:1 -:1 F5:1 D5:3",
    Gift.SUNGLASSES.icon: "C6:3 D#6:1 F6:2 F#6:1 G6:3 -:1 A#6:2 G6:4",
    Gift.BELL.icon: "E7:4 C7:4 -:1 E7:4 C7:5",
    Gift.UNDERPANTS.icon: "G6:3 E6:2 A6:1 G6:3 E6:3 -:2 D4:3",
    Gift.FROG.icon: "C5:1 G5:1 -:3 C5:1 G5:1 -:3 C5:1 E5:1 G5:1 C6:1 G6:2",
    Gift.FLOWER.icon: "E6:2 -:1 G6:2 -:1 B6:4 -:2 G7:1 C6:1 G5:2",
    Gift.MOUSTACHE.icon: "C5:2 -:1 G5:2 -:1 G4:2 -:1 G5:2 -:1 C5:4",
    Gift.HELMET.icon: "A5:2 D6:2 -:1 D6:1 D6:2 F6:2 E6:1 C6:2 D6:4",
    Gift.MOUSE.icon: "G7:1 A7:1 -:2 G7:1 A7:1 -:3 E7:1 F7:1 G7:1 A7:1 B7:2",
    Gift.ICE_CREAM.icon: "C7:2 A6:2 F6:2 A6:2 C7:1 D7:1 C7:1 D7:1 C7:1 D7:1 C7:3",
    Gift.BOW.icon: "F6:1 A6:1 C7:1 F7:2 C7:1 A6:1 F6:1 A6:1 C7:1 F7:5",
    Gift.POT.icon: "F#7:1 C5:3 -:2 F#7:1 C5:3 -:2 E5:1 A5:1 F5:1 B5:1",
    Gift.BUTTERFLY.icon: "C7:1 E7:1 C7:1 E7:1 D7:1 F7:1 D7:1 F7:1 E7:1 G7:1 E7:1 G7:3",
    Gift.UMBRELLA.icon: "E7:1 -:2 B6:1 -:1 G7:1 -:2 D7:1 -:1 A6:1 -:2 E7:1 -:1 G6:1",
    Gift.SNAIL.icon: "C5:6 C#5:6 D5:6",
    Gift.TOP_HAT.icon: "C6:1 D6:1 E6:1 F#6:1 G#6:1 A#6:1 C7:1 D7:1 E7:1 -:3 B6:2 D5:4",
    Gift.CARROT.icon: "D7:1 F5:1 -:2 D7:1 F5:1 -:2 D7:1 F5:1 -:2 A5:2 D6:3",
    Gift.CAT.icon: "E6:1 G6:1 B6:1 C7:3 B6:1 A6:1 G6:1 F6:1 E6:1 D6:3",
    Gift.CAKE.icon: "C6:2 E6:1 G6:2 E6:1 G6:2 A6:1 B6:2 -:1 C7:6",
}


def gift_tune_names(view: View) -> list[str]:
    """Return the name in `TUNES` of the sound of the gift that this game has earned, or no name if it earned none."""
    gift = new_gift(view.memory)
    return [gift.icon] if gift else []
