"""Measures that many stored games do not slow the start or a move, and that replay time is linear."""

import sqlite3
import statistics
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from companion.dialogue.state import Memory
from companion.files import LIMIT
from companion.game import read_record
from companion.play.match import Entry, Match
from companion.store.database import NAME
from companion.store.store import Store
from simulation.chips.pi import ROOT, SimulatedPi

from . import speed

GAMES = 10_000
STARTS, MOVES, REPLAYS = 41, 300, 7


def main() -> None:
    """Print how the time to start, to store a move and to replay a line changes with the amount of data."""
    with tempfile.TemporaryDirectory() as none, tempfile.TemporaryDirectory() as many:
        states = [Path(none), Path(many)]
        for state in states:
            speed.teach(state)
        store_games(Path(many))
        starts = [[speed.time_to_start(start_run(state)) for state in states] for _ in range(STARTS)]
        print(f"start with {GAMES} stored games against none: {ratio_of_medians(starts):.2f} (limit 1.2)")
        print(f"storing a move with {GAMES} games against none: {ratio_of_medians(time_moves(states)):.2f} (limit 1.2)")
    replays = [[replay_s_per_byte(size) for size in (LIMIT // 10, LIMIT)] for _ in range(REPLAYS)]
    print(f"replay time per line, 1 MB against 0.1 MB: {ratio_of_medians(replays):.2f}")


def start_run(state: Path) -> SimulatedPi:
    """Start `run` on simulated chips, with this state directory."""
    return SimulatedPi("run", "--json", "--state-dir", state)


def ratio_of_medians(pairs: list[list[float]]) -> float:
    """Return the median of the pairs' second values divided by the median of their first values."""
    small, large = map(statistics.median, zip(*pairs, strict=True))
    return float(large / small)


def example_match() -> Match:
    """Return the finished match of the docs' example record."""
    game = read_record((ROOT / "docs/examples/game.txt").read_text())
    return Match(
        game, entries=tuple(Entry(after.last_move, "04A30000016180") for after in game.history if after.last_move)
    )


def store_games(state: Path) -> None:
    """Fill the database in this state directory with `GAMES` finished games."""
    store = Store(state)
    loaded = store.load()
    store.save(replace(loaded, match=example_match()))
    store.save(replace(loaded, number=1))
    with closing(sqlite3.connect(state / NAME)) as database, database:
        copy = "INSERT INTO games SELECT NULL, status, winners, result, play FROM games WHERE id = 1"
        database.executemany(copy, [()] * (GAMES - 1))


def time_moves(states: list[Path]) -> list[list[float]]:
    """Store a move `MOVES` times in each state directory by turns, and return the seconds that each write took."""

    def timed(store: Store, memory: Memory) -> float:
        began = time.perf_counter()
        assert store.save(replace(memory, match=replace(match)))
        return time.perf_counter() - began

    match, keepers = example_match(), [(store := Store(state), store.load()) for state in states]
    return [[timed(store, memory) for store, memory in keepers] for _ in range(MOVES)]


def replay_s_per_byte(size: int) -> float:
    """Return the seconds per byte that it takes to read a record of this size."""
    round_of_moves = "apple play apple\npear play minus apple\n"
    record = "players apple pear\n" + round_of_moves * (size // len(round_of_moves) - 1)
    began = time.perf_counter()
    read_record(record)
    return (time.perf_counter() - began) / size
