"""Converts a match to and from JSON."""

import json
from typing import Any

from companion.game import FixBasket, Fruit, Game, HouseRules
from companion.game.record import read_move, read_wish, write_wish
from companion.play.match import MAX_HEAD_START, Entry, Level, Match
from companion.story.markets import MARKETS

TOGETHER = "together"
HEAD_START_SIZES = range(1, MAX_HEAD_START + 1)


def dump(match: Match) -> str:
    """Return the match as JSON, without what is at its default."""
    defaults = HouseRules().named()
    rules = {name: value for name, value in match.game.rules.named().items() if value != defaults[name]}
    play = {
        "players": match.game.players,
        "rules": {TOGETHER: write_wish(match.journey)} if match.journey else rules,
        "robots": dict(match.robots),
        "seed": match.seed,
        "virtual": match.virtual,
        "moves": [[str(entry.move), entry.sticker, entry.tile_sticker, entry.taught] for entry in match.entries],
    }
    optional = {
        "guided": match.guided,
        "market": match.market and match.market.number,
        "round": match.market and match.round,
        "children": dict(match.children),
        "head_start": dict(match.head_start),
        "tiles_taught": [at for at, entry in enumerate(match.entries) if entry.tile_taught],
    }
    if match.set_up_step is not None:
        play["set_up_step"] = match.set_up_step
    if match.next_head_start is not None:
        play["next_head_start"] = dict(match.next_head_start)
    return json.dumps(play | {key: value for key, value in optional.items() if value}, separators=(",", ":"))


def parse(text: str | bytes) -> Match:
    """Rebuild a match from its JSON by replaying its moves. Raises ValueError if that fails."""
    try:
        return _replay(json.loads(text))
    except (ArithmeticError, AttributeError, LookupError, TypeError, RecursionError) as error:
        raise ValueError(f"it is malformed: {error!r:.100}") from error


def _replay(play: Any) -> Match:
    game, entries, head_start = _first_position(play), _entries(play), _counts(play.get("head_start", {}))
    for entry in entries:
        game = game.play(entry.move)
    if {entry.move for entry in entries[: len(head_start)]} != {FixBasket(*fix) for fix in head_start.items()}:
        head_start = {}  # the moves are what counts
    return Match(
        game,
        seed=int(play["seed"]),
        robots={Fruit(fruit): Level(level) for fruit, level in play["robots"].items()},
        virtual=bool(play["virtual"]),
        entries=entries,
        guided=bool(play.get("guided")),
        head_start=head_start,
        next_head_start=_next_head_start(play) if "next_head_start" in play else None,
        market=MARKETS[range(1, len(MARKETS) + 1).index(play["market"])] if TOGETHER in play["rules"] else None,
        children={fruit: str(play["children"][fruit]) for fruit in game.players if fruit in play.get("children", {})},
        set_up_step=play.get("set_up_step"),
        round=int(play.get("round", 1)),
    )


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


def _counts(by_fruit: Any) -> dict[Fruit, int]:
    return {Fruit(fruit): int(count) for fruit, count in by_fruit.items()}


def _next_head_start(play: Any) -> dict[Fruit, int]:
    """Return the head start for the next game, without entries that it could not use."""
    wanted = _counts(play["next_head_start"])
    return {fruit: count for fruit, count in wanted.items() if fruit in play["players"] and count in HEAD_START_SIZES}
