"""The `replay` command, which checks game records against the rules."""

import json
from pathlib import Path

import click

from companion.files import FileError, printable, read_text
from companion.game import Game, Journey, RecordError, read_record

from .options import PATH


@click.command()
@click.argument("files", nargs=-1, required=True, type=PATH, metavar="FILE...")
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each file.")
@click.option("--gif", type=PATH, metavar="OUT", help="Film the game as the display showed it.")
def replay(files: tuple[Path, ...], as_json: bool, gif: Path | None) -> None:
    """Referee game records."""
    if gif and len(files) > 1:
        raise click.UsageError("--gif films one record at a time")
    failed = False
    for path in files:
        try:
            game = _read(path)
        except RecordError as error:
            failed = True
            if as_json:
                click.echo(json.dumps({"error": str(error), "line": error.line}))
            else:
                click.echo(_complaint(path, error), err=True)
            continue
        if len(files) > 1 and not as_json:
            click.echo(f"# {printable(path)}")
        click.echo(json.dumps(game.summary()) if as_json else _story(game))
        if gif:
            _film(game, gif)
    if failed:
        raise click.exceptions.Exit(1)


def _read(path: Path) -> Game:
    try:
        return read_record(read_text(path))
    except FileError as error:
        raise RecordError(f"the file {error}", 0) from None


def _complaint(path: Path, error: RecordError) -> str:
    place = f"{path}, line {error.line}" if error.line else path
    legal = f". Legal here: {', '.join(map(str, error.legal))}" if error.legal else ""
    return printable(f"Error: {place}: {error}{legal}")


def _story(game: Game) -> str:
    moves = [f"{after.last_move!s:34}{', '.join(map(str, after.effects))}".rstrip() for after in game.history]
    basket = ", ".join(f"{player} {count}" for player, count in game.basket.items())
    if isinstance(game, Journey) and game.is_over:
        result = f"won together, with {game.daylight} of the daylight left" if game.winners else "the sun has set"
    elif game.is_over:
        how = " on the tie-break" if game.held and len(game.winners) == 1 else ""
        result = f"{' and '.join(game.winners)} {'share the win' if len(game.winners) > 1 else 'wins'}{how}"
    else:
        result = f"unfinished, {game.turn} to {'count cards' if game.arrived else 'move'}"
    return "\n".join([*moves, f"Basket: {basket}", f"Result: {result}"])


def _film(game: Game, out: Path) -> None:
    from companion.screens.film import film
    from companion.words.system_language import system_language

    try:
        if out.is_file():
            with out.open("rb") as old:
                if old.read(3) not in (b"", b"GIF"):  # as after `replay --gif *.txt`
                    raise ValueError("it exists and is no GIF, so it is left as it is")
        film(game, out, system_language())
    except (OSError, ValueError) as error:
        raise click.ClickException(
            f"{printable(out)} cannot be made: {getattr(error, 'strerror', None) or error}"
        ) from None
