"""Converts games to and from records."""

import logging
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from msgspec import DecodeError, Raw, Struct, json

from companion.dialogue.state.memory import RESULTS_KEPT, Memory
from companion.dialogue.state.results import ChildTotals, Progress, Result, result_of
from companion.game import Fruit
from companion.play.match import Match

from . import match_json
from .profile import with_real_ids
from .records import GAME, RUNNING, TOTALS, Record, Records, value_of

log = logging.getLogger(__name__)


class StoredGame(Struct):
    """The value of a game's record. All but `play` follows from `play`, and saves replaying it."""

    has_a_move: bool
    children: Mapping[Fruit, str]
    result: Result | None  # None until the game is over
    summary: Raw  # the `game` object of the commands' JSON
    play: Raw


class Totals(Struct):
    """What all games up to a number add up to, so that a start need not read them."""

    up_to: int = 0
    progress: Progress = Progress()
    children: Mapping[str, ChildTotals] = {}


def dump(match: Match) -> str:
    """Return the value of a match's record."""
    summary, play = Raw(json.encode(match.game.summary())), Raw(match_json.dump(match))
    result = next(iter(result_of(match)), None)
    return json.encode(StoredGame(bool(match.moves), match.children, result, summary, play)).decode()


def parse(record: Record) -> StoredGame | None:
    """Return the game in a record, or None if it was dropped or only a later release can read it."""
    try:
        return json.decode(record.value, type=StoredGame) if record.value else None
    except DecodeError as error:
        log.warning("game %d is left out: %.100r", record.number, str(error))
        return None


def parse_totals(records: Records) -> Totals:
    """Return the stored totals, or those of no game if there are none that this release would write alike."""
    text = value_of(records, TOTALS).encode()
    with suppress(DecodeError):
        if json.encode(totals := json.decode(text, type=Totals)) == text:
            return totals
    return Totals()


def played(records: Records) -> list[tuple[Record, StoredGame]]:
    """Return each game that has a move, with its record, in the order of play. The running game is the last."""
    running = value_of(records, RUNNING)
    in_order = sorted(records.values(), key=lambda record: (record.key == running, record.number, record.key))
    parsed = ((record, parse(record)) for record in in_order if record.key.startswith(GAME))
    return [(record, game) for record, game in parsed if game and game.has_a_move]


class RecalledGames:
    """The games that a device starts with. `records` need not hold the games that its totals cover."""

    def __init__(self, records: Records) -> None:
        self._records, self._totals = records, parse_totals(records)
        self.running = records.get(value_of(records, RUNNING))
        self.match = self._replay(self.running)
        put_away = [(record, game) for record, game in played(records) if not (self.match and record is self.running)]
        self.last = put_away[-1][0] if put_away else None
        self._finished = [
            (record.number, replace(game.result, children=with_real_ids(records, game.children)))
            for record, game in put_away
            if game.result
        ]

    def added_to(self, memory: Memory) -> Memory:
        """Return the memory with the running game, the one before it, and all results."""
        previous = None if self.match and self.match.moves else self._replay(self.last)
        memory = replace(memory, match=self.match, previous=previous)
        return self._with_results(memory, [result for _, result in self._finished])

    def new_totals(self) -> Record:
        """Return the record of the totals that the next start can begin from."""
        up_to = self._finished[-RESULTS_KEPT][0] - 1 if len(self._finished) > RESULTS_KEPT else self._totals.up_to
        results = [result for number, result in self._finished if number <= up_to]
        memory = self._with_results(Memory(), results)
        return Record(TOTALS, json.encode(Totals(up_to, memory.progress, memory.child_totals)).decode())

    def _with_results(self, memory: Memory, results: list[Result]) -> Memory:
        memory = replace(memory, older_games=self._totals.progress, older_child_totals=self._totals.children)
        return memory.with_results(tuple(results))

    def _replay(self, record: Record | None) -> Match | None:
        if not record or not (game := parse(record)):
            return None
        try:
            match = match_json.parse(bytes(game.play))
        except ValueError as error:
            log.warning("game %d does not replay and is left as it is: %s", record.number, error)
            return None
        return replace(match, children=with_real_ids(self._records, match.children))
