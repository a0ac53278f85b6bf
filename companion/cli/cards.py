"""The `cards` command, which imports and exports stickers."""

import os
from dataclasses import replace
from pathlib import Path

import click

from companion.files import FileError, printable, read_text
from companion.store import archive
from companion.store.sticker_list import ListError, read_stickers, write_stickers
from companion.store.store import Store

from .options import PATH, lock_state_dir, state_dir_option


@click.group()
@state_dir_option
def cards(state_dir: Path) -> None:
    """Import and export stickers as CSV."""


@cards.command("import")
@click.argument("file", type=PATH)
@state_dir_option
def import_(file: Path, state_dir: Path) -> None:
    """Add the stickers in FILE, overwriting known ones. One wrong line, and none is added."""
    try:
        stickers = read_stickers(read_text(file))
    except FileError as error:
        raise click.ClickException(f"{printable(file)} {error}") from None
    except ListError as error:
        raise click.ClickException(f"{printable(file)}, line {error.line}: {error}") from None
    with lock_state_dir(state_dir):
        if not os.access(state_dir, os.W_OK):
            raise click.ClickException(f"no permission to write in {state_dir}; put sudo before the command")
        store = Store(state_dir)
        memory = store.load()
        known = {**memory.stickers, **stickers}
        if not store.save(replace(memory, stickers=known)):
            raise click.ClickException(str(store.last_error))
    click.echo(f"Stickers imported: {len(stickers)}. Known in all: {len(known)}.", err=True)


@cards.command()
@state_dir_option
def export(state_dir: Path) -> None:
    """Print the known stickers."""
    click.echo(write_stickers(archive.read_stickers(state_dir)), nl=False)
