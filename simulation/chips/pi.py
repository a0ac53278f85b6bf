"""Runs the installed command in a process of its own, on a board, in real time."""

from __future__ import annotations

import json
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeVar

from simulation.chips.board import Board, picture

if TYPE_CHECKING:
    from PIL.Image import Image

COMMAND = Path(sys.executable).with_name("stubborn-donkey")
ROOT = Path(__file__).parents[2]
BOOT = f"import sys; sys.path.append({str(ROOT)!r}); from simulation.chips.boot import main; main()"
PATIENCE_S = 20
SWITCHES = ("press", "hold", "release")  # the program may end before one of these returns

JsonView = dict[str, Any]  # a line of `run --json`
Found = TypeVar("Found")


class SimulatedPi:
    """A program that runs in a process of its own, on a `Board`.

    Use it as `with SimulatedPi("run", "--json", resting=[uid]) as pi`, where the other keywords are those of `Board`.
    Every method of `Board` can be called on it. Once the program has exited, `glass`, `sounding` and `tones` give what
    it left behind. Leaving the `with` block cuts the power.
    """

    def __init__(
        self,
        *arguments: object,
        program: Path = COMMAND,
        env: Mapping[str, str] | None = None,
        stdin: int = subprocess.DEVNULL,
        **board: Any,
    ) -> None:
        (their_orders, orders), (replies, their_replies) = os.pipe(), os.pipe()
        boot = [sys.executable, "-P", "-c", BOOT, their_orders, their_replies, json.dumps(board), program, *arguments]
        self.started_at = time.monotonic()
        self.process = subprocess.Popen(
            [str(word) for word in boot],
            pass_fds=(their_orders, their_replies),
            env={**os.environ, **(env or {})},
            stdin=stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        os.close(their_orders)
        os.close(their_replies)
        self._orders, self._replies = os.fdopen(orders, "wb", buffering=0), os.fdopen(replies, "rb")
        self._left: dict[str, Any] = {}  # the board's state after the program has ended
        self.output: list[str] = []  # the lines of standard output
        self.log: list[str] = []  # the lines of standard error
        assert self.process.stdout
        assert self.process.stderr
        self._streams = self.process.stdout, self.process.stderr
        self._listeners = [
            threading.Thread(target=lines.extend, args=(stream,), daemon=True)
            for lines, stream in zip((self.output, self.log), self._streams, strict=True)
        ]
        for listener in self._listeners:
            listener.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.wait()
        for stream in (self._orders, self._replies, *self._streams):
            stream.close()

    def __getattr__(self, name: str) -> Callable[..., Any]:
        if not hasattr(Board, name):
            raise AttributeError(name)
        return partial(self._order, name)

    @property
    def views(self) -> list[JsonView]:
        """The views that the program has printed as JSON so far."""
        return [json.loads(line) for line in self.output if line.startswith("{") and line.endswith("\n")]

    def until(self, holds: Callable[[JsonView], object] = lambda view: True) -> JsonView:
        """Wait until `holds` is true of the latest view, and return that view."""
        return self.wait_for(lambda: next((view for view in self.views[-1:] if holds(view)), None))

    def wait_for(self, condition: Callable[[], Found | None]) -> Found:
        """Wait until `condition` returns a true value, and return it. Fail if the program ends or time runs out."""
        deadline = time.monotonic() + PATIENCE_S
        while True:
            may_still_come = time.monotonic() < deadline and any(listener.is_alive() for listener in self._listeners)
            if result := condition():
                return result
            assert may_still_come, f"waited in vain, {self._last_words()}"
            time.sleep(0.002)

    def tap(
        self, uid: str, until: Callable[[JsonView], object] | None = None, seconds: float = 0.15
    ) -> JsonView | None:
        """Hold a sticker on the reader for some seconds, or until `until` is true of the view, which is then returned.

        Prefer `until`: it works however busy the machine is.
        """
        self.place(uid)
        view = None
        if until:
            view = self.until(until)
        else:
            time.sleep(seconds)
        self.lift(uid)
        return view

    def choose(self, option: str) -> None:
        """Wait until this option is offered, move the cursor to it and press OK."""
        view = self.until(lambda view: option in view["options"])
        options = view["options"]
        steps = (options.index(option) - options.index(view["selected"])) % len(options)
        for _ in range(steps):
            self.press("right")
        self.until(lambda view: view["selected"] == option)
        self.press("ok")

    def glass(self) -> Image:
        """Return what the display shows, as an image."""
        return picture(self.pages())

    def wait(self) -> int:
        """Wait until the program has ended and all its output is read, and return its exit status."""
        status = self.process.wait(PATIENCE_S)
        for listener in self._listeners:
            listener.join()
        return status

    def terminate(self) -> int:
        """Stop the program with SIGTERM, as systemd does, and return its exit status."""
        self.process.terminate()
        return self.wait()

    def _order(self, name: str, *arguments: object, **keywords: object) -> Any:
        """Call a method of the board in the other process."""
        with suppress(BrokenPipeError):
            self._orders.write(pickle.dumps((name, arguments, keywords)))
        with suppress(EOFError):
            while not self._left:
                kind, value = pickle.load(self._replies)
                if kind == "raised":
                    raise value
                if kind == "returned":
                    return value
                self._left = value
        assert name in self._left or name in SWITCHES, f"the program has ended, {self._last_words()}"
        return self._left.get(name)

    def _last_words(self) -> str:
        return f"status {self.process.poll()}, after:\n{''.join(self.output[-3:] + self.log[-20:])}"
