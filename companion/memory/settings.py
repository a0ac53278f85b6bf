"""What the menu sets. A setting is one field of `Settings`, which the menu, the store and the outputs all go by."""

from dataclasses import dataclass, field, fields, replace
from typing import Annotated, Any, get_args

from companion.game.pieces import HouseRules
from companion.words.languages import LANGUAGES, SOURCE
from companion.words.messages import Caption, Message, Sentence

from .adjustments import ADJUSTMENTS, Adjustments


@dataclass(frozen=True)
class Value:
    name: str  # as an option, and as it is stored
    means: bool | int | str
    icon: str
    caption: Message
    sentence: Sentence


class Setting:
    def __init__(self, name: str, icon: str, question: Sentence, *values: Value) -> None:
        self.name, self.icon, self.question, self.values = name, icon, question, values

    def value(self, name: str) -> Value:
        return next(value for value in self.values if value.name == name)


def _rule(name: str, icon: str, caption: Caption, sentence: Sentence) -> Value:
    return Value(name, name, icon, caption, sentence)


HOUSE_RULE_SETTINGS = (
    Setting(
        "finish",
        "finish",
        Sentence("What ends the game?"),
        _rule("last-tile", "finish", Caption("The last tile ends it"), Sentence("The last tile ends the game.")),
        _rule("extra-card", "extra-card", Caption("An extra card ends it"), Sentence("An extra card ends the game.")),
    ),
    Setting(
        "repair-tile",
        "hammer",
        Sentence("Does the tile laid by a repair give fruit?"),
        _rule("fruit", "load", Caption("Repair: tile gives fruit"), Sentence("The tile after a repair gives fruit.")),
        _rule("no-fruit", "no-load", Caption("Repair: only the reward"), Sentence("A repair gives only its reward.")),
    ),
    Setting(
        "joker-repair",
        "joker",
        Sentence("What does a joker do on a broken tile?"),
        _rule("full", "hammer", Caption("A joker repairs in full"), Sentence("A joker repairs like a bridge card.")),
        _rule("flip-only", "flip", Caption("A joker only flips"), Sentence("A joker only flips the broken tile.")),
    ),
)


@dataclass(frozen=True)
class Settings:
    sound: Annotated[
        bool,
        Setting(
            "sound",
            "sound",
            Sentence("Sound on or off?"),
            Value("on", True, "sound", Caption("Sound is on"), Sentence("Sound on.")),
            Value("off", False, "silence", Caption("Sound is off"), Sentence("Sound off.")),
        ),
    ] = True
    language: Annotated[
        str,
        Setting(
            "language",
            "language",
            Sentence("Which language?"),
            *(Value(code, code, f"flag-{code}", Message(it.name), it.spoken) for code, it in LANGUAGES.items()),
        ),
    ] = SOURCE
    surprise: Annotated[
        bool,
        Setting(
            "surprise",
            "surprise",
            Sentence("Keep the score secret until the market?"),
            Value("off", False, "eye", Caption("Counts are shown"), Sentence("The score is shown.")),
            Value("on", True, "surprise", Caption("Counts are a surprise"), Sentence("The score is a surprise.")),
        ),
    ] = False
    rules: HouseRules = field(default_factory=HouseRules)  # for the next game
    lock: Annotated[
        bool,
        Setting(
            "lock",
            "lock",
            Sentence("With the lock on, the buttons alone cannot change the game."),
            Value("off", False, "unlock", Caption("The lock is off"), Sentence("Lock off.")),
            Value("on", True, "lock", Caption("Lock: hold both arrows"), Sentence("Lock on.")),
        ),
    ] = False
    volume: Annotated[
        int,
        Setting(
            "volume",
            "volume",
            Sentence("How loud shall I be?"),
            Value("1", 1, "volume-1", Caption("Very quiet"), Sentence("Very quiet.")),
            Value("2", 2, "volume-2", Caption("Quiet"), Sentence("Quiet.")),
            Value("3", 3, "volume-3", Caption("Medium volume"), Sentence("Medium volume.")),
            Value("4", 4, "volume-4", Caption("Loud"), Sentence("Loud.")),
            Value("5", 5, "volume-5", Caption("Very loud"), Sentence("Very loud.")),
        ),
    ] = 3
    adjustments: Adjustments = field(default_factory=Adjustments)  # the checks set them, not the settings menu

    def named(self) -> dict[str, str]:
        """The name of each setting, and that of its value."""
        named = {}
        for name, attribute in _ATTRIBUTES.items():
            named[name] = next(value.name for value in SETTINGS[name].values if value.means == getattr(self, attribute))
        return named | self.rules.named() | self.adjustments.named()

    def current(self, setting: Setting) -> Value:
        return setting.value(self.named()[setting.name])

    def changed(self, name: str, value: str) -> "Settings":
        if value in ADJUSTMENTS.get(name, ()):
            return replace(self, adjustments=self.adjustments.overruled({name: value}))
        if name not in SETTINGS or all(known.name != value for known in SETTINGS[name].values):
            raise ValueError(f"there is no setting {name!r:.40} with the value {value!r:.40}")
        if name not in _ATTRIBUTES:
            return replace(self, rules=self.rules.changed(name, value))
        change: dict[str, Any] = {_ATTRIBUTES[name]: SETTINGS[name].value(value).means}
        return replace(self, **change)


_FIELDS: dict[str, Setting] = {each.name: get_args(each.type)[1] for each in fields(Settings) if get_args(each.type)}
_ATTRIBUTES = {setting.name: attribute for attribute, setting in _FIELDS.items()}
SETTINGS = {setting.name: setting for setting in (*_FIELDS.values(), *HOUSE_RULE_SETTINGS)}
