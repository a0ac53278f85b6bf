"""What the big screen's watchers cost a tap, and what four of them cost in memory."""

import socket
import statistics
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from simulation.chips.pi import SimulatedPi
from simulation.visitor import HOST, free_port, not_reading, request
from tools.bench.speed import CARDS, all_were_played, seat, tap_to_glass, teach

ROUNDS = 3
CROWD = 20
LIMIT_RATIO = 1.1
LIMIT_MB = 60


def main() -> None:
    """Print the time of a tap with and without watchers, and the memory with four. Fail if one is over its limit."""
    taps: dict[int, list[float]] = {0: [], CROWD: []}
    for _ in range(ROUNDS):
        with playing() as (pi, port):
            uids = list(CARDS)
            # By turns, so that a change in the machine's load meets both alike.
            for at, watchers in enumerate([0, CROWD, CROWD, 0]):
                with watching(port, watchers):
                    taps[watchers] += [1000 * tap_to_glass(pi, uid) for uid in uids[8 * at : 8 * at + 8]]
            all_were_played(pi)
    with playing() as (pi, port), watching(port, 4):
        for uid in CARDS:
            tap_to_glass(pi, uid)
        resident_mb = pi.usage()["resident_mb"]

    alone, watched = (statistics.median(times) for times in taps.values())
    print(f"{'on simulated chips':44}{'measured':>9}{'limit':>7}")
    print(f"{'tap to glass, no watcher (ms)':44}{alone:9.2f}")
    print(f"{f'tap to glass, {CROWD} watchers, 1 not reading (ms)':44}{watched:9.2f}")
    print(f"{f'ratio of the medians of {len(taps[0])} taps':44}{watched / alone:9.2f}{LIMIT_RATIO:7}")
    print(f"{'resident memory, 4 watchers (MB)':44}{resident_mb:9.2f}{LIMIT_MB:7}")
    if watched / alone > LIMIT_RATIO or resident_mb > LIMIT_MB:
        sys.exit("over the limit")


@contextmanager
def playing() -> Iterator[tuple[SimulatedPi, int]]:
    """Start `run` with a big screen, begin a game, and yield the Pi and the big screen's port."""
    port = free_port()
    with tempfile.TemporaryDirectory() as state:
        teach(Path(state))
        with SimulatedPi("run", "--json", "--state-dir", state, "--watch", f"{HOST}:{port}") as pi:
            seat(pi)
            yield pi, port


@contextmanager
def watching(port: int, watchers: int) -> Iterator[None]:
    """Keep this many watchers connected. The first never reads, and the others read all that comes."""
    with ExitStack() as stack:
        for number in range(watchers):
            assert request(port)[0] == 200
            stack.enter_context(reading(port) if number else not_reading(port))
        yield


@contextmanager
def reading(port: int) -> Iterator[None]:
    """Keep one watcher connected that reads all events, and fail if it was sent no move."""
    received = bytearray()

    def read() -> None:
        with suppress(OSError):
            while data := page.recv(65536):
                received.extend(data)

    with socket.create_connection((HOST, port)) as page:
        page.sendall(f"GET /events HTTP/1.1\r\nHost: {HOST}\r\n\r\n".encode())
        reader = threading.Thread(target=read, daemon=True)
        reader.start()
        yield
        page.shutdown(socket.SHUT_RDWR)
        reader.join()
    assert received.count(b"event: scene") > 1, "a watcher was sent no move"


if __name__ == "__main__":
    main()
