"""Time for the models. The wires take their time on either clock."""

import time


class RealClock:
    monotonic = staticmethod(time.monotonic)
    sleep = staticmethod(time.sleep)

    @staticmethod
    def spin_until(moment):
        while time.monotonic() < moment:
            pass


class FakeClock:
    """Stands in for the `time` module too, and passes only when somebody waits."""

    def __init__(self):
        self.now = 1000.0
        self._plans = []

    def monotonic(self):
        return self.now

    def sleep(self, seconds):
        assert seconds >= 0
        self.spin_until(self.now + seconds + 0.000_08)  # as Linux oversleeps

    def spin_until(self, moment):
        while self._plans and self._plans[0][0] <= moment:
            at, action = self._plans.pop(0)
            self.now = max(self.now, at)
            action()
        self.now = max(self.now, moment)

    def after(self, seconds, action):
        """Makes something happen in the middle of a driver's call."""
        self._plans.append((self.now + seconds, action))
        self._plans.sort(key=lambda plan: plan[0])


class FakeTimer:
    """Stands in for `threading.Timer`, on a fake clock."""

    def __init__(self, clock, seconds, action):
        self._clock, self._seconds, self._action = clock, seconds, action

    def start(self):
        self._clock.after(self._seconds, lambda: self._action())

    def cancel(self):
        self._action = lambda: None
