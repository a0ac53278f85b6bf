"""Measures how well a sticker is read, for the screen `check-sticker`. It runs on the reader's thread."""

from __future__ import annotations

import time
from collections.abc import Callable

from companion.dialogue.flows.checks import CheckSticker
from companion.dialogue.inputs import Input, ReadResult, Reception
from companion.dialogue.view import View
from hardware.parts import NOT_A_STICKER, AdjustableReader, Reader
from hardware.self_tests import GOOD_SHARE, HAND_AWAY_S, is_kit_card, share_of_good_reads

LAST_LOOKS = 5  # scans that tell a weak sticker from one that was lifted


class StickerChecker:
    """The test of a sticker's reception, which posts its result as a `Reception`."""

    def __init__(self, reader: Reader, post: Callable[[Input], None]) -> None:
        self._reader, self._post = reader, post
        self._tried: CheckSticker | None = None
        self._lying: frozenset[str] = frozenset()  # at the end of the last check

    def check_if_wanted(self, view: View, lying: frozenset[str], arrived: bool) -> None:
        """Test the sticker on the reader if the open screen asks for that. Call it after each scan.

        A test takes about two seconds.
        """
        shown = view.shown
        if not isinstance(shown, CheckSticker) or len(lying) != 1 or NOT_A_STICKER in lying:
            return
        if arrived or lying != self._lying or (not shown.reception and shown is not self._tried):
            self._tried = shown
            self._try(str(view.settings_in_use.gain), lying)

    def _try(self, gain: str, uids: frozenset[str]) -> None:
        if not isinstance(self._reader, AdjustableReader):
            return
        self._post(Reception(gain, ReadResult.READING, None, time.monotonic()))
        verdict, percent = ReadResult.LIFTED, None
        try:
            time.sleep(HAND_AWAY_S)
            share = share_of_good_reads(self._reader, uids)
            if share >= GOOD_SHARE:
                verdict, percent = (
                    ReadResult.NO_STICKER if is_kit_card(uids) else ReadResult.GOOD,
                    round(100 * share),
                )
            elif any(self._reader.scan().uids & uids for _ in range(LAST_LOOKS)):
                verdict, percent = ReadResult.WEAK, round(100 * share)
        finally:
            self._lying = frozenset() if verdict is ReadResult.LIFTED else uids
            self._post(Reception(gain, verdict, percent, time.monotonic()))
