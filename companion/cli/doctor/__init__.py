"""Checks the hardware."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import click

from companion.cli.options import config_in, config_option, state_dir_option
from companion.cli.service_paths import STOP_THE_SERVICE, service_is_running
from companion.device.adjusting import adjusted
from companion.files import printable
from companion.store.profile import stored_settings
from hardware.drivers.pi import PiParts, open_parts
from hardware.parts import PartError
from hardware.wiring import Wiring

from . import checks, speech, trials
from .findings import Examination, Finding, Verdict, failed

CHECKS: dict[str, Examination] = {
    "reader": checks.reader,
    "display": checks.display,
    "buttons": checks.buttons,
    "buzzer": checks.buzzer,
    "speaker": speech.speaker,
}
TRIALS: dict[str, Examination] = {
    "display": trials.display,
    "buttons": trials.buttons,
    "buzzer": trials.buzzer,
    "reader": trials.reader,
}


@click.command()
@config_option
@state_dir_option
def doctor(config_file: Path | None, state_dir: Path) -> None:
    """Check each part, and name the likely cause of a fault.

    At a terminal it goes on to try the display, the buttons, the buzzer, a sticker and the speaker with you.
    """
    config = adjusted(*config_in(config_file), stored_settings(state_dir))
    if service_is_running():
        raise click.ClickException(f"the service is using the parts. {STOP_THE_SERVICE}")
    parts = open_parts(config)
    with ExitStack() as stack:
        for part in (parts.reader, parts.display, parts.buttons, parts.buzzer, parts.speaker):
            if part:
                stack.callback(part.close)
        to_check = CHECKS | {"voice": partial(speech.voices, state_dir)}
        broken = [name for name, check in to_check.items() if not _passes(name, check, parts, config)]
        if at_a_terminal():
            to_try = {name: trial for name, trial in TRIALS.items() if name not in broken}
            to_try["speaker"] = partial(speech.trial, state_dir)
            broken += [name for name, trial in to_try.items() if not _passes(name, trial, parts, config)]
        else:
            click.echo("\nAt a terminal, the doctor goes on to a test pattern, each button, the sounds and a sticker.")
    if broken:
        raise click.ClickException(f"not working: {', '.join(broken)}")


def at_a_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def _passes(name: str, examine: Examination, parts: PiParts, wiring: Wiring) -> bool:
    """Prints each finding as it is made."""
    verdicts = []
    for verdict, text in _findings(examine, parts, wiring):
        click.echo(f"{name:8} {click.style(f'{verdict.name:7}', fg=verdict.value)} {printable(text)}")
        verdicts.append(verdict)
    return Verdict.FAILED not in verdicts or name in ("buzzer", "speaker")  # a game needs no sound


def _findings(examine: Examination, parts: PiParts, wiring: Wiring) -> Iterator[Finding]:
    try:
        yield from examine(parts, wiring)
    except PartError as error:
        yield failed(str(error))
