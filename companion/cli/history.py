"""The `history` command, which lists and exports past games."""

import json
import logging
import shlex
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from companion.files import printable
from companion.game import Fruit, write_record
from companion.store import archive
from companion.store.database import NAME, StoreError

from .options import state_dir_option, table_state_dir

log = logging.getLogger(__name__)


@click.group(invoke_without_command=True)
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each game.")
@state_dir_option
@click.pass_context
def history(context: click.Context, as_json: bool, state_dir: Path) -> None:
    """List past games and the wins of each fruit and each named child."""
    if context.invoked_subcommand:
        return
    games = archive.read_history(state_dir)
    for number, (game, names) in games.items():
        named = {"names": names} if names else {}
        click.echo(json.dumps({"id": number, "game": game, **named}) if as_json else _line(number, game, names))
    if not as_json:
        click.echo("\n".join(_totals(list(games.values()))) if games else "No game has been played yet.")
    if not games:
        _point_to_the_virtual_table(state_dir)


@history.command()
@click.argument("number", type=click.IntRange(0, 2**63 - 1), required=False, metavar="[ID]")
@state_dir_option
def export(number: int | None, state_dir: Path) -> None:
    """Print the record of a game, by default the last."""
    try:
        click.echo(write_record(archive.read_match(state_dir, number).game), nl=False)
    except StoreError:
        _point_to_the_virtual_table(state_dir)
        raise


def _point_to_the_virtual_table(searched: Path) -> None:
    with suppress(StoreError, OSError):
        table = table_state_dir()
        if table != searched and (table / NAME).exists() and archive.read_history(table):
            log.warning("The virtual table has games. To see them, add --state-dir %s", shlex.quote(str(table)))


def _is_journey(game: dict[str, Any]) -> bool:
    return "daylight" in game


def _line(number: int, game: dict[str, Any], names: dict[str, str]) -> str:
    called = {fruit: printable(names.get(fruit, fruit)) for fruit in Fruit}
    if _is_journey(game):
        players = f"journey of {', '.join(called[player] for player in game['players'])}"
        result = "won together" if game["winners"] else "unfinished" if game["daylight"] else "the sun set"
    else:
        players = ", ".join(f"{called[player]} {game['basket'][player]}" for player in game["players"])
        winners = " and ".join(called[winner] for winner in game["winners"])
        result = f"won by {winners}" if winners else "unfinished"
    return f"{number:5}  {players:35} {result}"


def _totals(games: list[archive.PastGame]) -> Iterator[str]:
    """Yield the lines under the list: the wins of each fruit and of each named child, and the journeys."""
    contests = [past for past in games if not _is_journey(past.game)]
    wins = Counter(winner for game, _ in contests for winner in game["winners"])
    yield f"Wins: {', '.join(f'{fruit} {wins[fruit]}' for fruit in Fruit)}"
    if children := sorted({name for _, names in contests for name in names.values()}, key=str.casefold):
        won = Counter(names.get(winner) for game, names in contests for winner in game["winners"])
        yield f"Wins by name: {', '.join(f'{printable(name)} {won[name]}' for name in children)}"
    if journeys := [game for game, _ in games if _is_journey(game) and (game["winners"] or not game["daylight"])]:
        yield f"Journeys: {sum(bool(game['winners']) for game in journeys)} of {len(journeys)} won"
