"""How fast `run` answers a tap, and what it costs meanwhile, beside the baseline on the same simulated chips."""

import random
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from simulation.chips.pi import COMMAND, JsonView, SimulatedPi

PLAYERS = ("apple", "pear", "orange", "plum")
# The baseline reads only the first three bytes, so those differ.
CARDS = {f"04{number:02X}5A1B2C6180": PLAYERS[number % 4] for number in range(32)}
BASELINE = Path(__file__).with_name("baseline.py")
STARTS = 5
IDLE_S = 3
TAP_S = 0.25
FRAME_GAP_S = 0.03  # writes closer together than this are one frame; animation begins later


def main() -> None:
    """Print the figures of `run`, with an I2C and an SPI display, beside those of the baseline."""
    on_i2c, on_spi = measure_run("i2c"), measure_run("spi")
    baseline = measure(lambda: SimulatedPi(program=BASELINE), lambda pi: None, lambda pi: None)
    print(f"{'on simulated chips':28}{'baseline':>9}{'product':>9}{'ratio':>7}{'on SPI':>9}{'ratio':>7}")
    for name, base in baseline.items():
        columns = (f"{product[name]:9.2f}{product[name] / base:7.3f}" for product in (on_i2c, on_spi))
        print(f"{name:28}{base:9.2f}{''.join(columns)}")


def measure_run(interface: str) -> dict[str, float]:
    """Measure `run` with its display on this interface, "i2c" or "spi"."""
    with tempfile.TemporaryDirectory() as state:
        teach(Path(state))
        (config := Path(state, "config.toml")).write_text(f'[display]\ninterface = "{interface}"\n')
        arguments = "run", "--json", "--state-dir", state, "--config", config
        return measure(lambda: SimulatedPi(*arguments, interface=interface), seat, all_were_played)


def measure(
    start: Callable[[], SimulatedPi], prepare: Callable[[SimulatedPi], None], verify: Callable[[SimulatedPi], None]
) -> dict[str, float]:
    """Measure the start, idle cost, taps and memory of a program, and return the figures by their titles.

    `prepare` is called before the taps, and `verify` after them.
    """
    start_s = statistics.median(time_to_start(start()) for _ in range(STARTS))
    with start() as pi:
        pi.until()
        prepare(pi)
        idle = cpu_share(pi)
        taps = [1000 * tap_to_glass(pi, uid) for uid in CARDS]
        verify(pi)
        return {
            "tap to glass, median (ms)": statistics.median(taps),
            "tap to glass, p95 (ms)": statistics.quantiles(taps, n=20, method="inclusive")[-1],
            "idle CPU (% of a core)": 100 * idle,
            "start (s)": start_s,
            "resident memory (MB)": pi.usage()["resident_mb"],
        }


def teach(state: Path) -> None:
    """Import the stickers of `CARDS` into this state directory."""
    (file := state / "stickers.csv").write_text(
        "uid,kind\n" + "".join(f"{uid},{kind}\n" for uid, kind in CARDS.items())
    )
    subprocess.run([COMMAND, "cards", "import", file, "--state-dir", state], check=True, capture_output=True)


def seat(pi: SimulatedPi) -> None:
    """Seat four players and start the game."""
    for player in PLAYERS:
        pi.choose(player)
        pi.until(partial(_is_seated, player))
    pi.choose("start")
    pi.until(lambda view: view["screen"] == "turn")


def _is_seated(player: str, view: JsonView) -> bool:
    return player not in view["options"]


def all_were_played(pi: SimulatedPi) -> None:
    """Wait until each of `CARDS` has put a fruit in the basket, and fail if one has not."""
    pi.until(lambda view: sum(view["game"]["basket"].values()) == len(CARDS))


def time_to_start(pi: SimulatedPi) -> float:
    """Return the seconds from the program's start to its first view, and end the program."""
    with pi:
        pi.until()
        return time.monotonic() - pi.started_at


def cpu_share(pi: SimulatedPi) -> float:
    """Return the share of a core that the program uses while nothing happens."""
    wait_until_still(pi)
    began, before = time.monotonic(), pi.usage()["cpu_s"]
    time.sleep(IDLE_S)
    return float(pi.usage()["cpu_s"] - before) / (time.monotonic() - began)


def tap_to_glass(pi: SimulatedPi, uid: str) -> float:
    """Tap a sticker, and return the seconds from its entering the field to the last pixel of the first frame."""
    wait_until_still(pi)
    placed_at: float = pi.place(uid)
    time.sleep(TAP_S)
    changes: Sequence[float] = pi.wait_for(lambda: pi.changes_since(placed_at))
    pi.lift(uid)
    shown_at = changes[0]
    for moment in changes:
        if moment - shown_at < FRAME_GAP_S:
            shown_at = moment
    return shown_at - placed_at


def wait_until_still(pi: SimulatedPi) -> None:
    """Wait until the picture on the display has stopped changing."""
    while True:
        since = time.monotonic()
        time.sleep(random.uniform(0.25, 0.35))  # uneven, so that taps meet every phase of the polling
        if not pi.changes_since(since):
            return


if __name__ == "__main__":
    main()
