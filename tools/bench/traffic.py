"""Measures the reader driver's use of SPI and radio. The clock is simulated, so no load can disturb a figure."""

import importlib
import random
import statistics
from functools import partial

from hardware.drivers.pi import open_parts
from hardware.parts import Reader
from hardware.wiring import Wiring
from simulation.chips.board import Board
from simulation.chips.clock import FakeClock
from simulation.chips.kernel import connect

STICKER = "04A30000006180"
TAPS = 300
WATCHED_S = 120


def main() -> None:
    """Print the reader's SPI transfers, the share of time with its field on, and its time to read a sticker."""
    board = Board(FakeClock())
    connect(board)
    for name in ("rc522", "reader"):
        vars(importlib.import_module(f"hardware.drivers.{name}"))["time"] = board.clock
    reader = open_parts(Wiring()).reader
    print(f"{'':24}{'SPI transfers a second':>24}{'field on':>10}")
    for cards, on_the_reader in ((), "empty"), ((STICKER,), "a card"):
        board.place(*cards)
        for resting in (False, True):
            reader.rest(resting)
            transfers, field_on = measure_waiting(board, reader)
            print(f"{on_the_reader:12}{'at rest' if resting else 'awake':12}{transfers:24.0f}{field_on:10.0%}")
        board.lift(*cards)
    reader.rest(False)
    chance = random.Random(1)
    reads = [time_to_read(board, reader, chance.uniform(0, 0.1)) for _ in range(TAPS)]
    print(f"from entering the field to the scan, median of {TAPS}: {1000 * statistics.median(reads):.1f} ms")


def scan_for(board: Board, reader: Reader, seconds: float) -> None:
    """Let the reader scan for this many simulated seconds."""
    end = board.clock.monotonic() + seconds
    while board.clock.monotonic() < end:
        reader.scan()


def measure_waiting(board: Board, reader: Reader) -> tuple[float, float]:
    """Return the SPI transfers a second and the share of time with the field on, while nothing changes."""
    scan_for(board, reader, 1)
    board.reader.transfers = board.reader.dark_s = 0
    scan_for(board, reader, WATCHED_S)
    return board.reader.transfers / WATCHED_S, 1 - board.reader.dark_s / WATCHED_S


def time_to_read(board: Board, reader: Reader, delay_s: float) -> float:
    """Place a sticker after this delay, and return the seconds until a scan reports it."""
    scan_for(board, reader, 1)
    placed_at = board.clock.monotonic() + delay_s
    assert isinstance(board.clock, FakeClock)
    board.clock.after(delay_s, partial(board.place, STICKER))
    while not reader.scan().uids:
        pass
    board.lift(STICKER)
    return board.clock.monotonic() - placed_at


if __name__ == "__main__":
    main()
