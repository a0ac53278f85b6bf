"""Converts a match to and from the JSON in the `play` column."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from companion.dialogue.state.results import Result
from companion.game import FixBasket, Fruit, Game, HouseRules
from companion.game.record import read_move, read_wish, write_wish
from companion.play.match import MAX_HEAD_START, Entry, Level, Match
from companion.story.markets import MARKETS

TOGETHER = "together"
HEAD_START_SIZES = range(1, MAX_HEAD_START + 1)


def dump(match: Match) -> str:
    """Return the match as JSON.

    Defaults are left out, so that an older release opens every game that uses nothing new.
    """
    defaults = HouseRules().named()
    rules = {name: value for name, value in match.game.rules.named().items() if value != defaults[name]}
    if match.journey:  # a release without journeys knows no such rule, and so sets the row aside
        rules = {TOGETHER: write_wish(match.journey)}
    play = {
        "players": match.game.players,
        "rules": rules,
        "robots": dict(match.robots),
        "seed": match.seed,
        "virtual": match.virtual,
        "moves": [[str(entry.move), entry.sticker, entry.tile_sticker, entry.taught] for entry in match.entries],
    }
    optional = {
        "guided": match.guided,
        "market": match.market and match.market.number,
        "children": dict(match.children),
        "head_start": dict(match.head_start),
        "tiles_taught": [at for at, entry in enumerate(match.entries) if entry.tile_taught],
    }
    if match.set_up_step is not None:
        play["set_up_step"] = match.set_up_step
    if match.next_head_start is not None:
        play["next_head_start"] = dict(match.next_head_start)
    return json.dumps(play | {key: value for key, value in optional.items() if value}, separators=(",", ":"))


def parse(text: str) -> Match:
    """Rebuild a match from its JSON by replaying its moves. Raises ValueError if that fails."""
    with _malformed_as_value_error():
        play = json.loads(text)
        game, entries, head_start = _first_position(play), _entries(play), _head_start(play)
        for entry in entries:
            game = game.play(entry.move)
        if {entry.move for entry in entries[: len(head_start)]} != {FixBasket(*fix) for fix in head_start.items()}:
            head_start = {}  # the moves are what counts
        guided = bool(play.get("guided"))
        match = Match(game, int(play["seed"]), _robots(play), bool(play["virtual"]), entries, guided, head_start)
        match = replace(match, children=_children(play), set_up_step=play.get("set_up_step"))
        if match.journey:
            return replace(match, robots={}, market=MARKETS[range(1, len(MARKETS) + 1).index(play["market"])])
        return replace(match, next_head_start=_next_head_start(play)) if "next_head_start" in play else match


def with_seats(result: Result, text: str) -> Result:
    """Return the result with the seats and the head start of its stored game. Raises ValueError if it is damaged."""
    with _malformed_as_value_error():
        play = json.loads(text)
        robots = _robots(play)
        seats = {player: robots.get(player) for player in map(Fruit, play["players"])}
        return replace(result, seats=seats, head_start=_head_start(play), children=_children(play))


def replays(text: str) -> bool:
    """Return whether this release can replay a stored game."""
    try:
        parse(text)
    except ValueError:
        return False
    return True


def parse_children(text: str) -> dict[Fruit, str]:
    """Return the id of each named player of a stored game, without replaying it. A malformed row has none."""
    try:
        with _malformed_as_value_error():
            return _children(json.loads(text))
    except ValueError:
        return {}


def has_a_move(text: str) -> bool:
    """Return whether a stored game has a move after its head start. A damaged game counts as having one."""
    try:
        with _malformed_as_value_error():
            play = json.loads(text)
            return len(play["moves"]) > len(_head_start(play))
    except ValueError:
        return True


def _first_position(play: Any) -> Game:
    if TOGETHER in play["rules"]:
        return read_wish(play["players"], play["rules"][TOGETHER])
    rules = HouseRules()
    for name, value in play["rules"].items():
        rules = rules.changed(name, value)
    return Game.start(play["players"], rules)


def _entries(play: Any) -> tuple[Entry, ...]:
    if not all(isinstance(word, str | None) for move in play["moves"] for word in move):
        raise TypeError("a move holds more than text")
    tiles_taught = set(play.get("tiles_taught", ()))
    return tuple(
        Entry(read_move(line, TOGETHER in play["rules"]), sticker, tile_sticker, taught, at in tiles_taught)
        for at, (line, sticker, tile_sticker, taught) in enumerate(play["moves"])
    )


def _robots(play: Any) -> dict[Fruit, Level]:
    return {Fruit(fruit): Level(level) for fruit, level in play["robots"].items()}


def _children(play: Any) -> dict[Fruit, str]:
    """Return the id of each named player. A damaged entry costs the name, and not the game."""
    children = play.get("children", {})
    return {Fruit(fruit): str(children[fruit]) for fruit in play["players"] if fruit in children}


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
