"""A parent at a device with no terminal, and the scenes that only such a device has."""

from dataclasses import replace
from typing import Any, Self

from companion.device.config import Config
from companion.device.part_settings import standalone_info
from companion.dialogue.flows.checks import BUTTONS, PATIENCE_S
from companion.dialogue.flows.menu import STARTING_S
from companion.dialogue.flows.startup_errors import Mistake, NewerFormat, WrongConfig
from companion.dialogue.inputs import Health, ReadResult, Reception, StuckButtons, WeakPower
from companion.dialogue.settings import FirstStartStep, Settings
from companion.dialogue.state import Fittings
from companion.play.stickers import Stickers

from .family import Family, sticker

DEFAULT_INFO = standalone_info(Config(), frozenset())
PILES = {"apple": 8, "pear": 8, "orange": 8, "plum": 8, "bridge": 14, "minus": 5, "joker": 4, "tile-apple": 9}
WHOLE_BOX = {sticker(kind, number): kind for kind, count in PILES.items() for number in range(count)}


class Parent(Family):
    """A parent at a device with no terminal, at the given step of its first start.

    `info` are the fields of `StandaloneInfo` that differ from those of the default config.
    """

    def __init__(
        self,
        stage: FirstStartStep = FirstStartStep.LANGUAGE,
        stickers: Stickers | None = None,
        settings: Settings | None = None,
        **info: Any,
    ) -> None:
        fittings = Fittings(can_power_off=True, standalone=replace(DEFAULT_INFO, **info))
        settings = (settings or Settings()).changed("first-start", stage)
        super().__init__(fittings, stickers=stickers or {}, settings=settings)

    def lays_a_sticker(self, verdict: ReadResult, percent: int | None = None) -> Self:
        """Lay a sticker on the reader during its check, with this result and this share of good reads."""
        self.step(Reception(str(self.view.settings_in_use.gain), verdict, percent, self.now))
        return self

    def loses(self, part: str) -> Self:
        """Make this part of the device stop working."""
        self.step(Health(part, False, self.now))
        return self

    def miswires(self, *buttons: str) -> Self:
        """Wire these buttons, and no others, to the wrong leg of their microswitches."""
        self.step(StuckButtons(frozenset(buttons), self.now))
        return self

    def has_weak_power(self) -> Self:
        """Let the voltage of the power supply dip."""
        self.step(WeakPower(self.now))
        return self


def _in_the_menu(words: str) -> Parent:
    return Parent(FirstStartStep.DONE).does(f"menu {words}")


FIRST_START = {
    "first-language": Parent(),
    "check-upright": Parent(FirstStartStep.UPRIGHT),
    "check-frame": Parent(FirstStartStep.FRAME),
    "check-frame-fixed": Parent(FirstStartStep.FRAME, fixed={"controller": "sh1106"}),
    "check-buttons": Parent(FirstStartStep.BUTTONS).does("!left"),
    "check-buttons-crossed": Parent(FirstStartStep.BUTTONS).does("!left !right !back"),
    "no-press": Parent(FirstStartStep.BUTTONS).waits(PATIENCE_S),
    "wrong-leg": Parent(FirstStartStep.BUTTONS).miswires("ok"),
    "wrong-leg-all": Parent(FirstStartStep.BUTTONS).miswires(*BUTTONS),
    "check-sound": Parent(FirstStartStep.SOUND),
    "no-sound": Parent(FirstStartStep.SOUND).does("silent"),
    "check-sticker": Parent(FirstStartStep.STICKER),
    "check-sticker-reading": Parent(FirstStartStep.STICKER).lays_a_sticker(ReadResult.READING),
    "check-sticker-lifted": Parent(FirstStartStep.STICKER).lays_a_sticker(ReadResult.LIFTED),
    "check-sticker-weak": Parent(FirstStartStep.STICKER).lays_a_sticker(ReadResult.WEAK, 62),
    "check-sticker-kit-card": Parent(FirstStartStep.STICKER).lays_a_sticker(ReadResult.NO_STICKER, 98),
    "check-sticker-good": Parent(FirstStartStep.STICKER).lays_a_sticker(ReadResult.GOOD, 100),
    "check-sticker-no-reader": Parent(FirstStartStep.STICKER).loses("reader"),
    "first-box": Parent(FirstStartStep.BOX),
    "first-box-missing": Parent(FirstStartStep.BOX, dict(list(WHOLE_BOX.items())[1:-2])).points_at("done"),
    "first-box-taught": Parent(FirstStartStep.BOX, WHOLE_BOX),
    "first-lock": Parent(FirstStartStep.LOCK, WHOLE_BOX).points_at("on"),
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
