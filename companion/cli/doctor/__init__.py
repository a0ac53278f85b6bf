"""The `doctor` command, which checks the hardware."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import click

from companion.cli.options import config_option, load_config, state_dir_option
from companion.cli.service_paths import STOP_THE_SERVICE, service_is_running
from companion.device.part_settings import with_stored_settings
from companion.files import printable
from companion.store.spare import stored_settings
from hardware.drivers.pi import PiParts, open_parts
from hardware.parts import PartError
from hardware.wiring import Wiring

from . import automatic, interactive, speech
from .findings import Examination, Finding, Severity, failed

AUTOMATIC: dict[str, Examination] = {
    "reader": automatic.check_reader,
    "display": automatic.check_display,
    "buttons": automatic.check_buttons,
    "buzzer": automatic.check_buzzer,
    "power": automatic.check_power,
    "speaker": speech.speaker,
}
INTERACTIVE: dict[str, Examination] = {
    "display": interactive.try_display,
    "buttons": interactive.try_buttons,
    "buzzer": interactive.try_buzzer,
    "reader": interactive.try_reader,
}


@click.command()
@config_option
@state_dir_option
def doctor(config_file: Path | None, state_dir: Path) -> None:
    """Check each part, and name the likely cause of a fault.

    At a terminal it goes on to try the display, the buttons, the buzzer, a sticker and the speaker with you.
    """
    config = with_stored_settings(*load_config(config_file), stored_settings(state_dir))
    if service_is_running():
        raise click.ClickException(f"the service is using the parts. {STOP_THE_SERVICE}")
    parts = open_parts(config)
    with ExitStack() as stack:
        for part in (parts.reader, parts.display, parts.buttons, parts.buzzer, parts.speaker, parts.power):
            if part:
                stack.callback(part.close)
        to_check = AUTOMATIC | {"voice": partial(speech.voices, state_dir)}
        broken = [name for name, check in to_check.items() if not _passes(name, check, parts, config)]
        if at_a_terminal():
            to_try = {name: trial for name, trial in INTERACTIVE.items() if name not in broken}
            to_try["speaker"] = partial(speech.trial, state_dir)
            broken += [name for name, trial in to_try.items() if not _passes(name, trial, parts, config)]
        else:
            click.echo("\nAt a terminal, the doctor goes on to a test pattern, each button, the sounds and a sticker.")
    if broken:
        raise click.ClickException(f"not working: {', '.join(broken)}")


def at_a_terminal() -> bool:
    """Return whether somebody at a terminal can answer questions."""
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def _passes(name: str, examine: Examination, parts: PiParts, wiring: Wiring) -> bool:
    """Examine one part, print each finding as it is made, and return whether a game can be played with it."""
    severities = []
    for severity, text in _findings(examine, parts, wiring):
        click.echo(f"{name:8} {click.style(f'{severity.name:7}', fg=severity.value)} {printable(text)}")
        severities.append(severity)
    return Severity.FAILED not in severities or name in ("buzzer", "speaker")  # a game needs no sound


def _findings(examine: Examination, parts: PiParts, wiring: Wiring) -> Iterator[Finding]:
    try:
        yield from examine(parts, wiring)
    except PartError as error:
        yield failed(str(error))
