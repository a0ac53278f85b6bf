"""A parent at a device with no terminal, and the scenes that only such a device has."""

from dataclasses import replace

from companion.device.adjusting import build_of
from companion.device.config import Config
from companion.dialogue.adjustments import Stage
from companion.dialogue.checks import PATIENCE_S
from companion.dialogue.inputs import Health, Reception, Verdict
from companion.dialogue.menu import STARTING_S
from companion.dialogue.settings import Settings
from companion.dialogue.state import Fittings
from companion.dialogue.trouble import Mistake, NewerFormat, WrongConfig

from .family import Family, sticker

BUILD = build_of(Config(), frozenset())
PILES = {"apple": 8, "pear": 8, "orange": 8, "plum": 8, "bridge": 14, "minus": 5, "joker": 4, "tile-apple": 9}
WHOLE_BOX = {sticker(kind, number): kind for kind, count in PILES.items() for number in range(count)}


class Parent(Family):
    """At that stage of the first start. The keywords are those of `Build`."""

    def __init__(self, stage=Stage.LANGUAGE, stickers=None, settings=None, **build):
        fittings = Fittings(can_power_off=True, standalone=replace(BUILD, **build))
        settings = (settings or Settings()).changed("first-start", stage)
        super().__init__(fittings, stickers=stickers or {}, settings=settings)

    def lays_a_sticker(self, verdict, percent=None):
        self.step(Reception(self.view.adjustments.gain, verdict, percent, self.now))
        return self

    def loses(self, part):
        self.step(Health(part, False, self.now))
        return self


def _in_the_menu(words):
    return Parent(Stage.DONE).does(f"menu {words}")


FIRST_START = {
    "first-language": Parent(),
    "check-upright": Parent(Stage.UPRIGHT),
    "check-frame": Parent(Stage.FRAME),
    "check-frame-fixed": Parent(Stage.FRAME, fixed={"controller": "sh1106"}),
    "check-buttons": Parent(Stage.BUTTONS).does("!left"),
    "check-buttons-crossed": Parent(Stage.BUTTONS).does("!left !right !back"),
    "no-press": Parent(Stage.BUTTONS).waits(PATIENCE_S),
    "check-sound": Parent(Stage.SOUND),
    "no-sound": Parent(Stage.SOUND).does("silent"),
    "check-sticker": Parent(Stage.STICKER),
    "check-sticker-reading": Parent(Stage.STICKER).lays_a_sticker(Verdict.READING),
    "check-sticker-lifted": Parent(Stage.STICKER).lays_a_sticker(Verdict.LIFTED),
    "check-sticker-weak": Parent(Stage.STICKER).lays_a_sticker(Verdict.WEAK, 62),
    "check-sticker-kit-card": Parent(Stage.STICKER).lays_a_sticker(Verdict.NO_STICKER, 98),
    "check-sticker-good": Parent(Stage.STICKER).lays_a_sticker(Verdict.GOOD, 100),
    "check-sticker-no-reader": Parent(Stage.STICKER).loses("reader"),
    "first-box": Parent(Stage.BOX),
    "first-box-taught": Parent(Stage.BOX, WHOLE_BOX),
    "first-lock": Parent(Stage.LOCK, WHOLE_BOX).points_at("on"),
}
LATER = {
    "menu-checks": _in_the_menu("").points_at("checks"),
    **{f"checks-{part}": _in_the_menu("checks").points_at(part) for part in ("display", "buttons", "sound", "reader")},
    "switch-big-screen": _in_the_menu("big-screen").points_at("on"),
    "await-big-screen": _in_the_menu("big-screen on"),
    "await-big-screen-in-vain": _in_the_menu("big-screen on").waits(STARTING_S),
    "wrong-config": Parent(trouble=WrongConfig(Mistake.WRONG_VALUE, 12, "reader.gain")),
    "wrong-config-quotes": Parent(trouble=WrongConfig(Mistake.NOT_TOML, 2)),
    "wrong-config-unreadable": Parent(trouble=WrongConfig(Mistake.UNREADABLE)),
    "newer-format": Parent(trouble=NewerFormat()),
}
STANDALONE_CHAPTERS = {
    title: {name: parent.view for name, parent in parents.items()}
    for title, parents in (("The first start", FIRST_START), ("With no terminal", LATER))
}
