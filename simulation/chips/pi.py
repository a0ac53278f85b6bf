"""Runs the installed command in a process of its own, on a board, in real time."""

import json
import os
import pickle
import subprocess
import sys
import threading
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

from simulation.chips.board import Board, picture

COMMAND = Path(sys.executable).with_name("stubborn-donkey")
ROOT = Path(__file__).parents[2]
BOOT = f"import sys; sys.path.append({str(ROOT)!r}); from simulation.chips.boot import main; main()"
PATIENCE_S = 20
SWITCHES = ("press", "hold", "release")  # the program may end before one of these returns


class SimulatedPi:
    """`with SimulatedPi("run", "--json", resting=[uid]) as pi`, where the keywords are those of `Board`.

    Every method of `Board` can be called on it. Once the program has exited, `glass`, `sounding` and `tones` give what
    it left behind. Leaving the `with` block cuts the power.
    """

    def __init__(self, *arguments, program=COMMAND, env=None, stdin=subprocess.DEVNULL, **board):
        (their_orders, orders), (replies, their_replies) = os.pipe(), os.pipe()
        boot = [sys.executable, "-P", "-c", BOOT, their_orders, their_replies, json.dumps(board), program, *arguments]
        self.started_at = time.monotonic()
        self.process = subprocess.Popen(
            [str(word) for word in boot],
            pass_fds=(their_orders, their_replies),
            env=os.environ | (env or {}),
            stdin=stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        os.close(their_orders)
        os.close(their_replies)
        self._orders, self._replies = os.fdopen(orders, "wb", buffering=0), os.fdopen(replies, "rb")
        self._left = {}
        self.output, self.log = [], []  # the lines of standard output and standard error
        self._listeners = [
            threading.Thread(target=lines.extend, args=(stream,), daemon=True)
            for lines, stream in ((self.output, self.process.stdout), (self.log, self.process.stderr))
        ]
        for listener in self._listeners:
            listener.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.wait()
        for stream in (self._orders, self._replies, self.process.stdout, self.process.stderr):
            stream.close()

    def __getattr__(self, name):
        if not hasattr(Board, name):
            raise AttributeError(name)
        return partial(self._order, name)

    @property
    def views(self):
        return [json.loads(line) for line in self.output if line.startswith("{") and line.endswith("\n")]

    def until(self, holds=lambda view: True):
        """Waits until the last view satisfies `holds`, and returns it."""
        return self.wait_for(lambda: next((view for view in self.views[-1:] if holds(view)), None))

    def wait_for(self, condition):
        deadline = time.monotonic() + PATIENCE_S
        while True:
            hope = time.monotonic() < deadline and any(listener.is_alive() for listener in self._listeners)
            if result := condition():
                return result
            assert hope, f"waited in vain, {self._last_words()}"
            time.sleep(0.002)

    def tap(self, uid, until=None, seconds=0.15):
        """With `until` the card stays until the view satisfies it, which no load on the machine can spoil."""
        self.place(uid)
        view = self.until(until) if until else time.sleep(seconds)
        self.lift(uid)
        return view

    def choose(self, option):
        view = self.until(lambda view: option in view["options"])
        for _ in range(
            (view["options"].index(option) - view["options"].index(view["selected"])) % len(view["options"])
        ):
            self.press("right")
        self.until(lambda view: view["selected"] == option)
        self.press("ok")

    def glass(self):
        return picture(self.pages())

    def wait(self):
        """The exit status, once all output is in."""
        status = self.process.wait(PATIENCE_S)
        for listener in self._listeners:
            listener.join()
        return status

    def terminate(self):
        self.process.terminate()
        return self.wait()

    def _order(self, name, *arguments, **keywords):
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

    def _last_words(self):
        return f"status {self.process.poll()}, after:\n{''.join(self.output[-3:] + self.log[-20:])}"
