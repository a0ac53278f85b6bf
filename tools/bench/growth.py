"""Measures that many stored games do not slow the start or a move, and that replay time is linear."""

import shutil
import statistics
import subprocess
import sys
import tempfile
import time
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
MERGE = """
import pathlib, re, sys
from boot_drive import copies, restore
from boot_drive.places import Places
drive, state = map(pathlib.Path, sys.argv[1:])
places = Places(drive=drive, data=state, own=state / "own", config=state / "config.toml", proven=state / "proven")
restore.merge_copies(places)
copies.save(places)
print(re.search(r"VmHWM:\\s*(\\d+)", pathlib.Path("/proc/self/status").read_text())[1])
"""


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
        with tempfile.TemporaryDirectory() as drive:
            print(f"merging {GAMES} more games: {merge_megabytes(Path(drive), Path(many)):.0f} MB (limit 150)")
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
    """Add `GAMES` finished games to the database in this state directory."""
    state.mkdir(exist_ok=True)
    store, match = Store(state), example_match()
    memory = store.load()
    for seed in range(GAMES):
        store.queue(memory := replace(memory.put_away(), match=replace(match, seed=seed)))
    assert store.save(memory.put_away())


def merge_megabytes(drive: Path, state: Path) -> float:
    """Return the peak memory of a start of the Pi that merges as many games again, and renews its copy."""
    store_games(dragged := drive / "dragged")
    shutil.copytree(state, drive / "donkey-copy")
    peak = subprocess.run(
        [sys.executable, "-c", MERGE, drive, state], check=True, capture_output=True, text=True
    ).stdout
    assert not (dragged / NAME).exists()
    return int(peak) / 1024


def time_moves(states: list[Path]) -> list[list[float]]:
    """Store a move `MOVES` times in each state directory by turns, and return the seconds that each write took."""

    def timed(store: Store, memory: Memory) -> float:
        began = time.perf_counter()
        assert store.save(memory)
        return time.perf_counter() - began

    last, stores = example_match(), [(store := Store(state), store.load()) for state in states]
    matches = [last, last.undo()] * (MOVES // 2)
    return [[timed(store, replace(memory, match=match)) for store, memory in stores] for match in matches]


def replay_s_per_byte(size: int) -> float:
    """Return the seconds per byte that it takes to read a record of this size."""
    round_of_moves = "apple play apple\npear play minus apple\n"
    record = "players apple pear\n" + round_of_moves * (size // len(round_of_moves) - 1)
    began = time.perf_counter()
    read_record(record)
    return (time.perf_counter() - began) / size
