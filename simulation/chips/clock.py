"""A real and a fake clock for the chip models. On both, sending over a wire takes time."""

import time
from collections.abc import Callable


class RealClock:
    """The computer's own clock, with the same methods as `FakeClock`."""

    monotonic = staticmethod(time.monotonic)
    sleep = staticmethod(time.sleep)

    @staticmethod
    def spin_until(moment: float) -> None:
        """Wait until this moment in a busy loop, which is more exact than sleeping."""
        while RealClock.monotonic() < moment:
            pass


class FakeClock:
    """A clock whose time passes only when somebody waits. It can replace the `time` module."""

    def __init__(self) -> None:
        self.now = 1000.0
        self._plans: list[tuple[float, Callable[[], object]]] = []

    def monotonic(self) -> float:
        """Return the simulated time in seconds."""
        return self.now

    def sleep(self, seconds: float) -> None:
        """Let this many seconds pass, and a little more."""
        assert seconds >= 0
        self.spin_until(self.now + seconds + 0.000_08)  # as Linux oversleeps

    def spin_until(self, moment: float) -> None:
        """Move the time on to this moment, and run each planned action on the way."""
        while self._plans and self._plans[0][0] <= moment:
            at, action = self._plans.pop(0)
            self.now = max(self.now, at)
            action()
        self.now = max(self.now, moment)

    def after(self, seconds: float, action: Callable[[], object]) -> None:
        """Plan an action for later, so that it can happen in the middle of a driver's call."""
        self._plans.append((self.now + seconds, action))
        self._plans.sort(key=lambda plan: plan[0])


Clock = RealClock | FakeClock


class FakeTimer:
    """A replacement for `threading.Timer` that runs on a fake clock."""

    def __init__(self, clock: FakeClock, seconds: float, action: Callable[[], object]) -> None:
        self._clock, self._seconds, self._action = clock, seconds, action

    def start(self) -> None:
        """Begin to count down to the action."""
        self._clock.after(self._seconds, lambda: self._action())

    def cancel(self) -> None:
        """Keep the action from being run."""
        self._action = lambda: None
