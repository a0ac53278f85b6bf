"""Keeps track of the stickers on the RC522.

A sticker is halted once it is read, so a poll hears only newcomers and costs the same however many cards rest.
A presence check finds out whether those are still there.
"""

import math
import time
from contextlib import suppress
from typing import NamedTuple

from gpiozero import Factory
from msgspec.structs import replace

from hardware.drivers import fault_messages, iso14443
from hardware.drivers.iso14443 import Tag
from hardware.drivers.rc522 import Rc522Driver, SetUpLost
from hardware.parts import NOT_A_STICKER, PartError, Scan
from hardware.wiring import Gain, ReaderWiring


class Pace(NamedTuple):
    """How many seconds the reader waits between two polls, two presence checks and two resets."""

    poll: float  # half of it adds to each tap
    poll_over_cards: float  # slower, to pay for the presence checks
    poll_while_garbled: float  # what cannot be read costs many exchanges a poll
    presence_check: float
    reset: float  # an empty reader is reset, because its radio can die with no sign


AWAKE = Pace(poll=0.009, poll_over_cards=0.025, poll_while_garbled=0.04, presence_check=0.11, reset=8)
AT_REST = Pace(poll=0.09, poll_over_cards=0.09, poll_while_garbled=0.2, presence_check=0.8, reset=55)

JUST_LEFT_S = 0.6  # for this long after the last card has left, each poll is a scan, so that a wobble can be timed
SILENCES_IN_DOUBT = 8  # four chances, since a sticker whose answer was lost ignores the next request
FAILURES_IN_A_ROW = 8
ROUNDS = 64
CALLS = 3  # how often a resting card is called before it counts as gone


class Rc522Reader:
    """The driver of the reader. It keeps track of the stickers on it, and restarts the chip after a fault."""

    def __init__(self, wiring: ReaderWiring, gpio: Factory) -> None:
        self._wiring = wiring
        self._gpio = gpio
        self._chip: Rc522Driver | None = None
        self._cards: list[Tag] = []  # those that lie on the reader, the newest last
        self._pace = AWAKE
        self._garbled = False
        self._reset_at = self._called_at = -math.inf
        self._presence_checks = 0
        self._left_at = -math.inf

    def scan(self) -> Scan:
        """Poll for a moment and return all stickers on the reader. Restart the chip if it has failed."""
        if self._chip:
            try:
                self._watch(self._chip)
            except (SetUpLost, OSError):
                self.close()
        if not self._chip:
            self._start()
        return self._found()

    def recount(self) -> Scan:
        """Forget all stickers, and return the result of a single attempt to read one."""
        chip = self._chip or self._start()
        try:
            chip.cycle_field()
            self._cards, self._garbled = [], False
            if iso14443.request(chip):
                self._cards.append(iso14443.read_and_halt(chip)[0])
        except iso14443.Garbled:
            self._garbled = True
        except (SetUpLost, OSError) as error:
            self.close()
            raise PartError(fault_messages.reader_is_unsteady(self._wiring)) from error
        return self._found()

    def rest(self, resting: bool) -> None:
        """Switch between the slow pace and the normal one."""
        self._pace = AT_REST if resting else AWAKE

    def adjust(self, gain: Gain) -> None:
        """Set the gain. If it has changed, the next scan restarts the chip."""
        if gain != self._wiring.gain:
            self._wiring = replace(self._wiring, gain=gain)
            self.close()

    def version(self) -> int:
        """Return the chip's version register, which tells a genuine chip from a clone."""
        return (self._chip or self._start()).version

    def close(self) -> None:
        """Switch the field off and close the bus. The next scan starts the chip again."""
        chip, self._chip = self._chip, None
        if chip:
            with suppress(OSError):
                chip.close()

    def _found(self) -> Scan:
        uids = (tag.uid.hex().upper() if tag.is_a_sticker else NOT_A_STICKER for tag in self._cards)
        return Scan(frozenset(uids), self._garbled)

    def _start(self) -> Rc522Driver:
        try:
            self._chip = Rc522Driver(self._wiring, self._gpio)
            self._count_all(self._chip)
        except (SetUpLost, OSError) as error:
            self.close()
            raise PartError(fault_messages.reader_is_unsteady(self._wiring)) from error
        self._reset_at = self._called_at = time.monotonic()
        return self._chip

    def _watch(self, chip: Rc522Driver) -> None:
        """Poll until a new sticker arrives or the next presence check is done."""
        known = len(self._cards)
        while True:
            self._pause(chip)
            answered = iso14443.request(chip)
            if answered or self._garbled:
                self._collect(chip, answered)
            if len(self._cards) > known:
                return
            if time.monotonic() >= self._called_at + self._pace.presence_check:
                self._check_resting_cards(chip)
                return
            just_left = not self._cards and time.monotonic() < self._left_at + JUST_LEFT_S
            if self._garbled or just_left or self._pace is AT_REST:
                return

    def _pause(self, chip: Rc522Driver) -> None:
        if self._garbled:
            time.sleep(self._pace.poll_while_garbled)
        elif self._cards:  # with the field on, or they would all have to be read again
            time.sleep(self._pace.poll_over_cards)
        elif self._pace is AT_REST:
            chip.cycle_field(off_s=self._pace.poll)
        else:
            time.sleep(self._pace.poll)

    def _check_resting_cards(self, chip: Rc522Driver) -> None:
        """Check that the top card, which is the most likely to leave, and one other card are still there.

        A silent card may have left or been misheard, or the radio may have died. So the chip is closed, and the scan
        resets it and reads all cards again.
        """
        chip.check()
        self._presence_checks += 1
        called, below = self._cards[-1:], self._cards[:-1]
        if below:
            called.append(below[self._presence_checks % len(below)])
        all_there = all(any(iso14443.is_there(chip, tag.uid) for _ in range(CALLS)) for tag in called)
        self._called_at = now = time.monotonic()
        if not all_there:
            self._left_at = now
            self.close()
        elif not self._cards and now >= self._reset_at + self._pace.reset:
            self.close()

    def _count_all(self, chip: Rc522Driver) -> None:
        before, self._cards = self._cards, []
        self._collect(chip, answered=False)
        self._cards.sort(key=lambda tag: before.index(tag) if tag in before else len(before))

    def _collect(self, chip: Rc522Driver, answered: bool) -> None:
        """Read stickers until the field is silent. One silence is enough, unless there was a sign of more stickers."""
        in_doubt, silences, failures = not answered, 0, 0
        for _ in range(ROUNDS):
            if answered:
                silences = 0
                try:
                    tag, crowded = iso14443.read_and_halt(chip)
                except iso14443.Garbled:
                    in_doubt, failures = True, failures + 1
                else:
                    in_doubt, failures = in_doubt or crowded, 0
                    if tag not in self._cards:
                        self._cards.append(tag)
            if failures == FAILURES_IN_A_ROW:
                break
            answered = iso14443.request(chip)
            silences += not answered
            if silences == (SILENCES_IN_DOUBT if in_doubt else 1):
                self._garbled = failures > 0
                return
        self._garbled = True
