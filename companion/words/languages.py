"""The languages that the device speaks. Each but English has a catalogue under locale/."""

from companion.frozen import frozen

from .messages import Sentence


@frozen
class Language:
    """A language that the device speaks, with its names, voices and time zones."""

    code: str
    name: str  # in the language itself
    english_name: str
    spoken: Sentence
    piper_voice: str
    espeak_voice: str
    time_zones: tuple[str, ...] = ()  # where a new device offers it first


DANISH_ZONES = ("Europe/Copenhagen", "Atlantic/Faroe", "Atlantic/Faeroe", "America/Nuuk", "America/Godthab")
GERMAN_ZONES = ("Europe/Berlin", "Europe/Busingen", "Europe/Vienna", "Europe/Zurich", "Europe/Vaduz")

SOURCE = "en"
LANGUAGES = {
    language.code: language
    for language in (
        Language("da", "Dansk", "Danish", Sentence("Danish."), "da_DK-talesyntese-medium", "da", DANISH_ZONES),
        Language("en", "English", "English", Sentence("English."), "en_US-ljspeech-medium", "en-gb"),
        Language("de", "Deutsch", "German", Sentence("German."), "de_DE-thorsten-medium", "de", GERMAN_ZONES),
    )
}
