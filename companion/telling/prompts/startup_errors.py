"""Prompts for errors at start-up: a wrong config file, and stored data of a newer format."""

from companion.dialogue.flows.startup_errors import ErrorScreen, Mistake, NewerFormat, WrongConfig
from companion.words.messages import LINES, Caption, Sentence

from .model import Hint, Prompt

MISTAKES = {
    Mistake.UNREADABLE: (Caption("Not readable as plain text"), Sentence("I cannot read it as plain text.")),
    Mistake.TOO_LONG: (Caption("Far too long"), Sentence("Something there is far too long.")),
    Mistake.NOT_TOML: (
        Caption("Check quotes and brackets"),
        Sentence("It is wrongly written, so look at the quotes and the brackets."),
    ),
    Mistake.UNKNOWN_KEY: (Caption("Unknown name"), Sentence("There is a name that I do not know.")),
    Mistake.WRONG_SECTION: (Caption("Under the wrong heading"), Sentence("A setting is under the wrong heading.")),
    Mistake.WRONG_VALUE: (Caption("Wrong value"), Sentence("A setting has a value that it cannot have.")),
    Mistake.PIN_USED_TWICE: (Caption("A pin is used twice"), Sentence("A pin is used twice.")),
}


def prompt(shown: ErrorScreen) -> Prompt:
    """Return the prompt that explains why the device cannot start."""
    match shown:
        case WrongConfig(mistake, line):
            caption, cause = MISTAKES[mistake]
            where = [Sentence("Line {line}.", line=line)] if line in LINES else []
            how = [*where, cause, Sentence("Mend the file, and switch me on again.")]
            return Prompt("adult", caption, Sentence("There is a mistake in my config file."), Hint(), how=how)
        case NewerFormat():
            question = Sentence("My stickers and games were saved by a newer version of me.")
            how = [Sentence("I have not touched them."), Sentence("Install the newest version, and they will be back.")]
            return Prompt("adult", Caption("Saved by a newer version"), question, Hint(), how=how)
