"""The doctor's checks of the speaker and the voices. A game needs neither."""

import shutil
from collections.abc import Iterator
from pathlib import Path

import click

from companion.store import archive
from companion.voice import espeak
from companion.voice.aloud import say
from companion.voice.clips import Clips
from companion.words.catalogue import translate
from companion.words.languages import LANGUAGES
from companion.words.messages import Sentence
from companion.words.sentences import every_clip
from companion.words.system_language import system_language
from hardware.drivers.pi import PiParts
from hardware.wiring import Wiring

from .findings import Finding, note, ok

GREETING = Sentence("Hello! Can you hear me?")


def speaker(parts: PiParts, wiring: Wiring) -> Iterator[Finding]:
    """Report which speaker takes sound, if any."""
    if not parts.speaker:
        yield ok("There is none, by the config.")
    elif parts.speaker.check():
        yield ok(f"{parts.speaker.name} takes sound.")
    else:
        yield note("No USB speaker is plugged in, so nothing is spoken. For another, set 'device' under [speaker].")


def voices(state_dir: Path, parts: PiParts, wiring: Wiring) -> Iterator[Finding]:
    """Report how many sentences of each language have a clip."""
    if not parts.speaker:
        return
    meanwhile = (
        "espeak-ng speaks the rest"
        if shutil.which(espeak.PROGRAM)
        else f"the rest is not spoken until you run 'sudo apt install {espeak.PROGRAM}'"
    )
    for code, language in LANGUAGES.items():
        sentences = every_clip(code)
        ready = len(sentences) - len(Clips(state_dir, code).find_missing(sentences))
        state = f"{language.english_name}: {ready} of {len(sentences)} sentences are ready"
        advice = f"'stubborn-donkey voice prepare {code}' renders them."
        yield ok(f"{state}.") if ready == len(sentences) else note(f"{state}, and {meanwhile}. {advice}")


def trial(state_dir: Path, parts: PiParts, wiring: Wiring) -> Iterator[Finding]:
    """Speak a greeting, and ask the user whether it was heard."""
    if not (parts.speaker and parts.speaker.check()):
        return
    language = archive.read_language(state_dir) or system_language()
    click.echo("\nListen.")
    if not say(parts.speaker, [greeting := translate(GREETING, language)], language, state_dir):
        yield note("There is no voice to speak with.")
    elif click.confirm(f"Did you hear '{greeting}'", default=True):
        yield ok("It speaks.")
    else:
        yield note("If the speaker has a knob of its own, turn it up. 'alsamixer' shows whether its card is muted.")
