"""The doctor's trial of a sticker, for the screen that checks one. It runs on the reader's thread."""

from __future__ import annotations

import time
from collections.abc import Callable

from companion.dialogue.flows.checks import CheckSticker
from companion.dialogue.inputs import Input, ReadResult, Reception
from companion.dialogue.view import View
from hardware.parts import NOT_A_STICKER, AdjustableReader, Reader
from hardware.trials import GOOD_SHARE, LETTING_GO_S, is_a_kits_card, share_of_good_reads

LAST_LOOKS = 5


class StickerTrial:
    def __init__(self, reader: Reader, post: Callable[[Input], None]) -> None:
        self._reader, self._post = reader, post
        self._tried: CheckSticker | None = None
        self._lying: frozenset[str] = frozenset()  # at the end of the last trial

    def offer(self, view: View, lying: frozenset[str], arrived: bool) -> None:
        """After each scan. It takes about two seconds if the view wants what lies there to be tried."""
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
            time.sleep(LETTING_GO_S)
            share = share_of_good_reads(self._reader, uids)
            if share >= GOOD_SHARE:
                verdict, percent = (
                    ReadResult.NO_STICKER if is_a_kits_card(uids) else ReadResult.GOOD,
                    round(100 * share),
                )
            elif any(self._reader.scan().uids & uids for _ in range(LAST_LOOKS)):
                verdict, percent = ReadResult.WEAK, round(100 * share)
        finally:
            self._lying = frozenset() if verdict is ReadResult.LIFTED else uids
            self._post(Reception(gain, verdict, percent, time.monotonic()))
