"""Converts a match to and from the JSON in the `play` column."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from companion.game import FixBasket, Fruit, Game, HouseRules
from companion.game.record import read_move
from companion.memory.memory import Result
from companion.play.match import MAX_HEAD_START, Entry, Level, Match

HEAD_START_SIZES = range(1, MAX_HEAD_START + 1)


def dump(match: Match) -> str:
    """Return the match as JSON.

    Defaults are left out, so that an older release opens every game that uses nothing new.
    """
    defaults = HouseRules().named()
    play = {
        "players": match.game.players,
        "rules": {name: value for name, value in match.game.rules.named().items() if value != defaults[name]},
        "robots": dict(match.robots),
        "seed": match.seed,
        "virtual": match.virtual,
        "moves": [[str(entry.move), entry.sticker, entry.tile_sticker, entry.taught] for entry in match.entries],
    }
    optional = {
        "guided": match.guided,
        "head_start": dict(match.head_start),
        "tiles_taught": [at for at, entry in enumerate(match.entries) if entry.tile_taught],
    }
    if match.next_head_start is not None:
        play["next_head_start"] = dict(match.next_head_start)
    return json.dumps(play | {key: value for key, value in optional.items() if value}, separators=(",", ":"))


def parse(text: str) -> Match:
    """Rebuild a match from its JSON by replaying its moves. Raises ValueError if that fails."""
    with _malformed_as_value_error():
        play = json.loads(text)
        rules = HouseRules()
        for name, value in play["rules"].items():
            rules = rules.changed(name, value)
        game, entries, head_start = Game.start(play["players"], rules), _entries(play), _head_start(play)
        for entry in entries:
            game = game.play(entry.move)
        if {entry.move for entry in entries[: len(head_start)]} != {FixBasket(*fix) for fix in head_start.items()}:
            head_start = {}  # the moves are what counts
        guided = bool(play.get("guided"))
        match = Match(game, int(play["seed"]), _robots(play), bool(play["virtual"]), entries, guided, head_start)
        return replace(match, next_head_start=_next_head_start(play)) if "next_head_start" in play else match


def parse_result(winners: str, text: str) -> Result:
    """Return how a stored game ended, without replaying it. Raises ValueError if the row is malformed."""
    with _malformed_as_value_error():
        play = json.loads(text)
        robots = _robots(play)
        seats = {player: robots.get(player) for player in map(Fruit, play["players"])}
        return Result(seats, tuple(map(Fruit, winners.split())), _head_start(play))


def has_a_move(text: str) -> bool:
    """Return whether a stored game has a move after its head start. A damaged game counts as having one."""
    try:
        with _malformed_as_value_error():
            play = json.loads(text)
            return len(play["moves"]) > len(_head_start(play))
    except ValueError:
        return True


def _entries(play: Any) -> tuple[Entry, ...]:
    if not all(isinstance(word, str | None) for move in play["moves"] for word in move):
        raise TypeError("a move holds more than text")
    tiles_taught = set(play.get("tiles_taught", ()))
    return tuple(
        Entry(read_move(line), sticker, tile_sticker, taught, at in tiles_taught)
        for at, (line, sticker, tile_sticker, taught) in enumerate(play["moves"])
    )


def _robots(play: Any) -> dict[Fruit, Level]:
    return {Fruit(fruit): Level(level) for fruit, level in play["robots"].items()}


def _head_start(play: Any) -> dict[Fruit, int]:
    return {Fruit(fruit): int(count) for fruit, count in play.get("head_start", {}).items()}


def _next_head_start(play: Any) -> dict[Fruit, int]:
    """Return the head start for the next game, without entries that it could not use."""
    wanted = play["next_head_start"]
    return {
        Fruit(fruit): int(wanted[fruit])
        for fruit in wanted
        if fruit in play["players"] and wanted[fruit] in HEAD_START_SIZES
    }


@contextmanager
def _malformed_as_value_error() -> Iterator[None]:
    try:
        yield
    except (ArithmeticError, AttributeError, LookupError, TypeError, RecursionError) as error:
        raise ValueError(f"its row is malformed: {error!r:.100}") from error
