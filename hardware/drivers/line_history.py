"""Tells a button that is being pressed from one whose line is closed while nobody touches it."""

import math


class LineHistory:
    """Whether a button's line is normally closed, judged by the last level that it kept for `settle_s`.

    The level at the start counts as kept. Any thread may ask while another one records.
    """

    def __init__(self, closed: bool, settle_s: float) -> None:
        self._settle_s = settle_s
        self._levels = closed, closed, -math.inf  # the settled level, the current one, and when that began

    def record(self, closed: bool, now: float) -> None:
        """Note that the line has just changed to this level."""
        self._levels = self.is_normally_closed(now), closed, now

    def is_normally_closed(self, now: float) -> bool:
        """Return whether the last level that lasted `settle_s` was closed."""
        settled, current, since = self._levels
        return current if now - since >= self._settle_s else settled
