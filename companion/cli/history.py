"""The `history` command, which lists and exports past games."""

import json
from collections import Counter
from pathlib import Path
from typing import Any

import click

from companion.game import Fruit, write_record
from companion.store import archive

from .options import state_dir_option


@click.group(invoke_without_command=True)
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each game.")
@state_dir_option
@click.pass_context
def history(context: click.Context, as_json: bool, state_dir: Path) -> None:
    """List past games and the wins of each fruit."""
    if context.invoked_subcommand:
        return
    results = archive.read_results(state_dir)
    for number, game in results.items():
        click.echo(json.dumps({"id": number, "game": game}) if as_json else _line(number, game))
    if not as_json:
        wins = Counter(winner for game in results.values() if not _is_journey(game) for winner in game["winners"])
        tally = ", ".join(f"{fruit} {wins[fruit]}" for fruit in Fruit)
        click.echo(f"Wins: {tally}" if results else "No game has been played yet.")
        if journeys := [
            game for game in results.values() if _is_journey(game) and (game["winners"] or not game["daylight"])
        ]:
            click.echo(f"Journeys: {sum(bool(game['winners']) for game in journeys)} of {len(journeys)} won")


@history.command()
@click.argument("number", type=click.IntRange(0, 2**63 - 1), required=False, metavar="[ID]")
@state_dir_option
def export(number: int | None, state_dir: Path) -> None:
    """Print the record of a game, by default the last."""
    click.echo(write_record(archive.read_match(state_dir, number).game), nl=False)


def _is_journey(game: dict[str, Any]) -> bool:
    return "daylight" in game


def _line(number: int, game: dict[str, Any]) -> str:
    if _is_journey(game):
        result = "won together" if game["winners"] else "unfinished" if game["daylight"] else "the sun set"
        return f"{number:5}  {'journey of ' + ', '.join(game['players']) + ' ':36}{result}"
    basket = ", ".join(f"{player} {game['basket'][player]}" for player in game["players"])
    result = f"won by {' and '.join(game['winners'])}" if game["winners"] else "unfinished"
    return f"{number:5}  {basket:36}{result}"
