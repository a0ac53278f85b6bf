"""The command line, with one module for each command. Only this package connects the drivers to the device."""

from __future__ import annotations

import importlib
import io
import logging
import sys

import click

from companion.files import printable
from companion.store.database import StoreError
from hardware.parts import PartError

from .output import PrintableFormatter, printable_lines, write_or_give_up

COMMANDS = ("table", "run", "doctor", "voice", "cards", "history", "replay")


class Commands(click.Group):
    """The group of all commands. It imports a command only when needed, so that each one starts quickly."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(importlib.import_module(f"{__name__}.{cmd_name}"), cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> object:
        """Run a command, and turn a fault of the store, a part or the system into a one-line error."""
        try:
            return super().invoke(ctx)
        except click.ClickException as error:
            error.message = printable_lines(error.message)  # type: ignore[misc]
            raise
        except (StoreError, PartError) as error:
            raise click.ClickException(printable_lines(str(error))) from None
        except BrokenPipeError:  # as into `head`; click ends that quietly
            raise
        except OSError as error:
            write_or_give_up("")
            cause = error.strerror or str(error)
            raise click.ClickException(printable(f"{error.filename}: {cause}" if error.filename else cause)) from None


@click.group(cls=Commands, name="stubborn-donkey", context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="stubborn-donkey")
def main() -> None:
    """Run the companion of the board game The Stubborn Donkey."""
    handler = logging.StreamHandler()
    handler.setFormatter(PrintableFormatter())
    logging.basicConfig(handlers=[handler], level=logging.WARNING)
    logging.getLogger("companion").setLevel(logging.INFO)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a file's name need not fit the terminal's encoding
