"""Turns the reader's scans into taps."""

from hardware.parts import Scan

GONE_S = 0.5
SETTLING_SCANS = 8  # the most scans that are ignored; the first clear scan is the last one
LONGEST_GAP_S = 0.25


class TapFilter:
    """A filter that reports each sticker once, when it arrives. It can arrive again after `GONE_S` off the reader."""

    def __init__(self) -> None:
        self._absent_s: dict[str, float] = {}  # for each sticker that counts as lying on the reader
        self._unsettled = SETTLING_SCANS
        self._scanned_at = 0.0
        self._missed: frozenset[str] = frozenset()

    @property
    def settled(self) -> bool:
        """Whether the filter knows what lies on the reader, so that a new sticker counts as a tap."""
        return not self._unsettled

    def ignore_next_scan(self) -> None:
        """Count nothing in the next clear scan as a tap, since it was laid down while the reader was not working."""
        self._unsettled = SETTLING_SCANS

    def arrivals(self, scan: Scan, now: float) -> frozenset[str]:
        """Record a scan, and return the UIDs that have just arrived."""
        # Only time between two clear scans that both missed a sticker counts: a fault or a stall is not a removal.
        watched_s = 0 if scan.garbled else min(now - self._scanned_at, LONGEST_GAP_S)
        arrived = scan.uids - self._absent_s.keys()
        absent_s = {uid: s + watched_s if uid in self._missed else s for uid, s in self._absent_s.items()}
        self._absent_s = {uid: s for uid, s in absent_s.items() if s < GONE_S} | dict.fromkeys(scan.uids, 0.0)
        self._scanned_at, self._missed = now, frozenset(self._absent_s.keys() - scan.uids)
        if self._unsettled:
            self._unsettled = self._unsettled - 1 if scan.garbled else 0
            return frozenset()
        return frozenset(arrived)
