import pytest

from companion.device.taps import TapFilter
from hardware.parts import Scan


class Reader:
    def __init__(self, resting=""):
        self.filter, self.now = TapFilter(), 100.0
        assert self.sees(resting, 0.2) == []

    def sees(self, uids, seconds, garbled=False):
        """One letter a sticker. Returns the taps."""
        taps = []
        for _ in range(round(seconds / 0.01)):
            self.now += 0.01
            taps.append("".join(sorted(self.filter.arrivals(Scan(frozenset(uids), garbled), self.now))))
        return list(filter(None, taps))


@pytest.mark.parametrize(("gap_s", "again"), [(0.03, []), (0.49, []), (0.55, ["A"])])
def test_a_sticker_arrives_anew_after_half_a_second(gap_s, again):
    reader = Reader()
    assert reader.sees("A", 3) == ["A"]
    for _ in range(3):
        assert reader.sees("", gap_s) + reader.sees("A", 0.1) == again


def test_a_card_on_a_pile_is_one_tap_and_two_together_are_told_as_such():
    reader = Reader()
    assert reader.sees("A", 1) + reader.sees("AB", 1) + reader.sees("ABCD", 1) == ["A", "B", "CD"]
    assert reader.sees("D", 1) == []


def test_what_lies_there_at_the_start_is_no_tap_until_it_has_left():
    reader = Reader(resting="A")
    assert reader.sees("A", 1) == []
    assert reader.sees("", 1) + reader.sees("A", 0.1) == ["A"]


def test_noise_and_stalls_are_no_removal():
    reader = Reader(resting="A")
    reader.sees("", 5, garbled=True)
    assert reader.sees("A", 0.1) == []
    reader.sees("", 0.01)
    reader.now += 30
    assert reader.sees("", 0.01) + reader.sees("A", 0.1) == []


def test_what_was_laid_down_during_a_fault_is_no_tap():
    reader = Reader()
    reader.filter.ignore_next_scan()
    assert reader.sees("", 0.03, garbled=True) + reader.sees("A", 1) + reader.sees("AB", 0.1) == ["B"]


def test_something_unreadable_that_lies_there_from_the_start_blocks_no_card():
    reader = Reader()
    reader.filter.ignore_next_scan()
    assert reader.sees("", 1, garbled=True) + reader.sees("A", 0.1, garbled=True) == ["A"]
