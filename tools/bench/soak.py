"""Resident memory over 10,000 random inputs: the real loop, threads, pictures and store, on parts that take no time."""

import queue
import tempfile
import threading
from collections.abc import Callable
from pathlib import Path
from random import Random

from companion.device.loop import Device
from companion.dialogue.state import Fittings, Memory
from companion.dialogue.view import View
from companion.play.dealer import BOX
from companion.store import archive
from companion.store.store import Store
from hardware.parts import Parts, Scan

INPUTS, WARM_UP = 10_000, 5_000
BUTTONS = ("left", "right", "right", "ok", "ok", "back")


class InstantParts:
    """A stand-in for the reader, the display, the buttons and the buzzer at once, which takes no time."""

    def __init__(self) -> None:
        self.scans: queue.SimpleQueue[Scan] = queue.SimpleQueue()

    def scan(self) -> Scan:
        """Return the next queued scan, or an empty one after a short wait."""
        try:
            return self.scans.get(timeout=0.01)
        except queue.Empty:
            return Scan()

    def listen(self, on_press: Callable[[str], None]) -> None:
        """Keep the callback as `press`, for the benchmark to call."""
        self.press = on_press

    def ignore(self, *_: object) -> None:
        """Do nothing."""

    show = refresh = sound = check = close = ignore


def resident_mb() -> float:
    """Return this process's resident memory in megabytes."""
    return int(Path("/proc/self/status").read_text().split("VmRSS:")[1].split()[0]) / 1024


def main() -> None:
    """Give the device random inputs, and print its memory after the warm-up and at the end."""
    part, random, stickers = InstantParts(), Random(1), list(BOX)
    views: queue.SimpleQueue[View] = queue.SimpleQueue()
    with tempfile.TemporaryDirectory() as state:
        device = Device(Parts(part, part, part, part), Store(Path(state)), Memory(BOX), Fittings(), 1, [views.put])
        threading.Thread(target=device.run, daemon=True).start()
        resident = []
        for inputs in WARM_UP, INPUTS:
            for _ in range(inputs):
                views.get(timeout=10)
                if random.random() < 0.3:
                    part.scans.put(Scan(frozenset([random.choice(stickers)])))
                part.press(random.choice(BUTTONS))
                while views.qsize() > 1:
                    views.get()
            resident.append(resident_mb())
        games = len(archive.read_history(Path(state)))
    print(
        f"resident memory before and after {INPUTS} inputs: {resident[0]:.1f} and {resident[1]:.1f} MB ({games} games)"
    )
