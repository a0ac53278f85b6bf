"""The table of all settings: those in the menu, the house rules, and those that the checks of the parts choose.

A setting is one entry of `SETTINGS` and one field of `Settings`, or of `HouseRules`, with the same name.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import field, replace
from enum import StrEnum
from typing import Any

from companion.frozen import frozen
from companion.game.pieces import HOUSE_RULES, HouseRules
from companion.story.gifts import GIFTS_BY_NAME, Gift
from companion.words.languages import LANGUAGES, SOURCE
from companion.words.messages import Caption, Message, Sentence


class FirstStartStep(StrEnum):
    """The steps of a device's first start, in their order."""

    NOT_BEGUN = "not-begun"
    LANGUAGE = "language"
    UPRIGHT = "upright"
    FRAME = "frame"
    BUTTONS = "buttons"
    SOUND = "sound"
    STICKER = "sticker"
    BOX = "box"
    LOCK = "lock"
    DONE = "done"


@frozen
class Value:
    """One value of a setting in the menu, with its picture and its words."""

    name: str  # as an option, and as it is stored
    meaning: bool | int | str
    icon: str
    caption: Message
    sentence: Sentence


class Setting:
    """A setting with the values that it can have. `meanings` leads from each stored name to the field's value."""

    def __init__(self, name: str, meanings: Mapping[str, object]) -> None:
        self.name, self.meanings = name, meanings
        self.attribute = name.replace("-", "_")
        self.is_house_rule = name in HOUSE_RULES


class MenuSetting(Setting):
    """A setting that the settings menu offers."""

    def __init__(self, name: str, icon: str, question: Sentence, *values: Value) -> None:
        super().__init__(name, {value.name: value.meaning for value in values})
        self.icon, self.question = icon, question
        self.values = {value.name: value for value in values}


def _rule(name: str, icon: str, caption: Caption, sentence: Sentence) -> Value:
    return Value(name, name, icon, caption, sentence)


_OFF_OR_ON = {"off": False, "on": True}
_TABLE = (
    MenuSetting(
        "sound",
        "sound",
        Sentence("Sound on or off?"),
        Value("on", True, "sound", Caption("Sound is on"), Sentence("Sound on.")),
        Value("off", False, "silence", Caption("Sound is off"), Sentence("Sound off.")),
    ),
    MenuSetting(
        "language",
        "language",
        Sentence("Which language?"),
        *(Value(code, code, f"flag-{code}", Message(it.name), it.spoken) for code, it in LANGUAGES.items()),
    ),
    MenuSetting(
        "surprise",
        "surprise",
        Sentence("Keep the score secret until the market?"),
        Value("off", False, "eye", Caption("Counts are shown"), Sentence("The score is shown.")),
        Value("on", True, "surprise", Caption("Counts are a surprise"), Sentence("The score is a surprise.")),
    ),
    MenuSetting(
        "lock",
        "lock",
        Sentence("With the lock on, the buttons alone cannot change the game."),
        Value("off", False, "unlock", Caption("The lock is off"), Sentence("Lock off.")),
        Value("on", True, "lock", Caption("Lock: hold both arrows"), Sentence("Lock on.")),
    ),
    MenuSetting(
        "volume",
        "volume",
        Sentence("How loud shall I be?"),
        Value("1", 1, "volume-1", Caption("Very quiet"), Sentence("Very quiet.")),
        Value("2", 2, "volume-2", Caption("Quiet"), Sentence("Quiet.")),
        Value("3", 3, "volume-3", Caption("Medium volume"), Sentence("Medium volume.")),
        Value("4", 4, "volume-4", Caption("Loud"), Sentence("Loud.")),
        Value("5", 5, "volume-5", Caption("Very loud"), Sentence("Very loud.")),
    ),
    MenuSetting(
        "talk",
        "talk",
        Sentence("How much shall I talk?"),
        Value(
            "auto", "auto", "talk", Caption("Less talk after 3 games"), Sentence("I talk less once you know the game.")
        ),
        Value("all", "all", "talk-all", Caption("Say everything"), Sentence("I say everything.")),
        Value("little", "little", "talk-little", Caption("Say little"), Sentence("I say little.")),
    ),
    MenuSetting(
        "antics",
        "antics",
        Sentence("Shall I be stubborn once in each game?"),
        Value("on", True, "antics", Caption("Antics are on"), Sentence("I get up to mischief.")),
        Value("off", False, "no-antics", Caption("Antics are off"), Sentence("I behave myself.")),
    ),
    MenuSetting(
        "finish",
        "finish",
        Sentence("What ends the game?"),
        _rule("last-tile", "finish", Caption("The last tile ends it"), Sentence("The last tile ends the game.")),
        _rule("extra-card", "extra-card", Caption("An extra card ends it"), Sentence("An extra card ends the game.")),
    ),
    MenuSetting(
        "repair-tile",
        "hammer",
        Sentence("Does the tile laid by a repair give fruit?"),
        _rule("fruit", "load", Caption("Repair: tile gives fruit"), Sentence("The tile after a repair gives fruit.")),
        _rule("no-fruit", "no-load", Caption("Repair: only the reward"), Sentence("A repair gives only its reward.")),
    ),
    MenuSetting(
        "joker-repair",
        "joker",
        Sentence("What does a joker do on a broken tile?"),
        _rule("full", "hammer", Caption("A joker repairs in full"), Sentence("A joker repairs like a bridge card.")),
        _rule("flip-only", "flip", Caption("A joker only flips"), Sentence("A joker only flips the broken tile.")),
    ),
    Setting("wears", {"nothing": None} | GIFTS_BY_NAME),
    Setting("upside-down", _OFF_OR_ON),
    Setting("controller", {name: name for name in ("ssd1306", "sh1106")}),
    Setting("gain", {str(gain): gain for gain in (18, 23, 33, 38, 43, 48)}),
    Setting("big-screen", _OFF_OR_ON),
    Setting("first-start", {step.value: step for step in FirstStartStep}),
)
SETTINGS = {setting.name: setting for setting in _TABLE}
MENU_SETTINGS = {setting.name: setting for setting in _TABLE if isinstance(setting, MenuSetting)}


@frozen
class Settings:
    """The current value of every setting. Those for the parts have the same defaults as the config."""

    sound: bool = True
    language: str = SOURCE
    surprise: bool = False
    rules: HouseRules = field(default_factory=HouseRules)  # for the next game
    lock: bool = False
    volume: int = 3
    talk: str = "auto"
    wears: Gift | None = None  # chosen in the album
    upside_down: bool = False
    controller: str = "ssd1306"
    gain: int = 33
    big_screen: bool = False
    first_start: FirstStartStep = FirstStartStep.NOT_BEGUN
    antics: bool = True

    def value_name(self, name: str) -> str:
        """Return the stored name of the value that this setting has, such as "on"."""
        setting = SETTINGS[name]
        current = getattr(self.rules if setting.is_house_rule else self, setting.attribute)
        return next(value for value, meaning in setting.meanings.items() if meaning == current)

    def named(self) -> dict[str, str]:
        """Return the name of each setting with the name of its value, as they are stored."""
        return {name: self.value_name(name) for name in SETTINGS}

    def current(self, setting: MenuSetting) -> Value:
        """Return the value that this setting has, with its picture and its words."""
        return setting.values[self.value_name(setting.name)]

    def changed(self, name: str, value: str) -> Settings:
        """Return these settings with one changed, by the stored names. Raises ValueError for an unknown name."""
        setting = SETTINGS.get(name)
        if not setting or value not in setting.meanings:
            raise ValueError(f"there is no setting {name!r:.40} with the value {value!r:.40}")
        if setting.is_house_rule:
            return replace(self, rules=self.rules.changed(name, value))
        change: dict[str, Any] = {setting.attribute: setting.meanings[value]}
        return replace(self, **change)

    def overridden(self, values: Mapping[str, str]) -> Settings:
        """Return these settings with several changed, by the stored names."""
        settings = self
        for name, value in values.items():
            settings = settings.changed(name, value)
        return settings
